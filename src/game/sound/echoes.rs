//! For a player who goes by ear: short sounds that say at once what lies where.
//!
//! A crate ticks, a free goal chimes and a wall thuds, from the left or the right. What lies up the
//! board sounds higher, and what lies down it lower.

use bevy::prelude::*;

use super::effects::{Sound, SoundFrom};
use crate::game::input::Aim;
use crate::game::menus::Menu;
use crate::game::platform::{Pan, ScreenReader};
use crate::game::play::{Grid, GridChanged};
use crate::game::states::{FrameSystems, Mode};
use crate::puzzle::Direction;
use crate::text::{BoardInWords, Thing};

pub(super) fn plugin(app: &mut App) {
    let follow_cursor =
        follow_cursor.run_if(in_state(Menu::Cursor).and_then(resource_changed::<Aim>));
    let is_wanted = resource_exists::<ScreenReader>.and_then(resource_exists::<Grid>);
    app.add_systems(
        Update,
        (follow_man, follow_cursor).run_if(is_wanted).in_set(FrameSystems::Draw),
    );
}

fn sound_of(thing: Thing) -> Option<Sound> {
    match thing {
        Thing::Crate | Thing::StoredCrate => Some(Sound::MenuMove),
        Thing::Goal => Some(Sound::Confirm),
        _ => None,
    }
}

/// `across` and `down` are from -1 to 1.
fn echo(sound: Sound, across: f32, down: f32) -> SoundFrom {
    SoundFrom { sound, pan: Pan(across), speed: 1.5_f32.powf(-down) }
}

fn echo_from(sound: Sound, direction: Direction) -> SoundFrom {
    match direction {
        Direction::Left => echo(sound, -1.0, 0.0),
        Direction::Right => echo(sound, 1.0, 0.0),
        Direction::Up => echo(sound, 0.0, -1.0),
        Direction::Down => echo(sound, 0.0, 1.0),
    }
}

fn follow_man(
    mut changes: MessageReader<GridChanged>,
    grid: Res<Grid>,
    mode: Res<State<Mode>>,
    reader: Res<ScreenReader>,
    mut commands: Commands,
) {
    let Some(&change) = changes.read().last() else { return };
    if !mode.is_played() || grid.is_solved() || reader.is_added() {
        return;
    }
    if let GridChanged::Blocked(direction) = change {
        return commands.trigger(echo_from(Sound::Bump, direction));
    }
    for direction in Direction::ALL {
        let thing = BoardInWords::of(&grid).thing(grid.position().man().step(direction));
        if let Some(sound) = sound_of(thing) {
            commands.trigger(echo_from(sound, direction));
        }
    }
}

fn follow_cursor(aim: Res<Aim>, grid: Res<Grid>, mut commands: Commands) {
    let Some(square) = aim.square else { return };
    let share = |at: i16, size: u16| (2.0 * f32::from(at) + 1.0) / f32::from(size) - 1.0;
    let sound = match BoardInWords::of(&grid).thing(square) {
        Thing::Wall => Sound::Bump,
        thing => sound_of(thing).unwrap_or(Sound::Step),
    };
    let (width, height) = (grid.level().width(), grid.level().height());
    commands.trigger(echo(sound, share(square.column, width), share(square.row, height)));
}
