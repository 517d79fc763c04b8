//! What is heard and felt.

mod echoes;
mod effects;
mod music;
mod rumble;

use bevy::prelude::*;

use crate::game::assets::{ActiveTheme, DEFAULT_THEME, PackTheme, WorldName};
use crate::game::states::FrameSystems;
use crate::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((effects::plugin, echoes::plugin, music::plugin, rumble::plugin)).add_systems(
        Update,
        follow_theme.run_if(resource_exists::<ActiveTheme>).in_set(FrameSystems::Describe),
    );
}

/// It exists from the first picture on, which no download of sound may hold up.
#[derive(Resource, Clone, Copy, PartialEq)]
struct WorldInEarshot(WorldName);

/// A plain theme sounds as the pack's own would.
fn follow_theme(
    theme: Res<ActiveTheme>,
    of_pack: Res<PackTheme>,
    now: Option<Res<WorldInEarshot>>,
    mut commands: Commands,
) {
    let wanted = theme
        .world
        .or_else(|| WorldName::of(of_pack.0.unwrap_or(DEFAULT_THEME)))
        .map(WorldInEarshot);
    if let Some(wanted) = wanted.filter(|wanted| now.as_deref() != Some(wanted)) {
        commands.insert_resource(wanted);
    }
}

/// Loudness is heard roughly as the square root of amplitude.
fn amplitude(settings: &Settings, percent: u16) -> f32 {
    if settings.muted { 0.0 } else { (f32::from(percent) / 100.0).powi(2) }
}
