//! Names the level in the window's title.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::language::Language;
use crate::game::packs::Sequence;
use crate::game::play::CurrentLevel;
use crate::game::states::FrameSystems;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    let has_changed =
        resource_changed_or_removed::<CurrentLevel>.or_eager(resource_changed::<Language>);
    app.add_systems(Update, name_level.run_if(has_changed).in_set(FrameSystems::Follow));
}

fn name_level(
    current: Option<Res<CurrentLevel>>,
    language: Res<Language>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    window.title =
        language.say(&current.map_or(tr!("game-name"), |level| Sequence::window_title(&level)));
}
