//! Names the level in the window's title.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::play::CurrentLevel;
use crate::game::states::FrameSystems;
use crate::wording::shorten;

const MOST_LETTERS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed_or_removed::<CurrentLevel>;
    app.add_systems(Update, name_level.run_if(has_changed).in_set(FrameSystems::Follow));
}

fn name_level(
    current: Option<Res<CurrentLevel>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let Some(current) = current else {
        window.title = "Sokoban".into();
        return;
    };
    let pack = shorten(&current.pack_label, MOST_LETTERS);
    let (level, number) = (shorten(&current.title(), MOST_LETTERS), current.number());
    window.title = match current.total {
        Some(total) => format!("{pack} {number}/{total}: {level} - Sokoban"),
        None if current.day().is_some() => format!("{pack}: {level} - Sokoban"),
        None => format!("{pack}, level {number}: {level} - Sokoban"),
    };
}
