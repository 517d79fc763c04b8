//! Asks an X server, or XWayland, what the letter keys type. winit tells only of keys as they are
//! pressed, and by then a prompt may have named the wrong one.

use bevy::prelude::*;
use x11rb::protocol::xproto::ConnectionExt;

use crate::game::platform::{Job, JobName, KeysType};
use crate::text::tr;

/// The rows of letter keys: the X key code of the first, and where QWERTY has each letter.
const ROWS: [(u8, &str); 3] = [(24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM")];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, ask);
}

fn ask(mut commands: Commands) {
    let work = || KeysType(read_keymap().unwrap_or_default());
    commands.spawn((JobName(tr!("job-reading-the-keyboards-layout")), Job::new(work)));
}

fn read_keymap() -> Option<Vec<(String, char)>> {
    let (server, _) = x11rb::connect(None).ok()?;
    let mut keys = Vec::new();
    for (first, letters) in ROWS {
        let row = server.get_keyboard_mapping(first, letters.len() as u8).ok()?.reply().ok()?;
        let symbols = row.keysyms.chunks(usize::from(row.keysyms_per_keycode).max(1));
        for (letter, symbols) in letters.chars().zip(symbols) {
            // X numbers the ASCII symbols as ASCII does.
            if let Some(symbol) = char::from_u32(symbols[0]).filter(char::is_ascii_graphic) {
                keys.push((format!("Key{letter}"), symbol));
            }
        }
    }
    Some(keys)
}
