use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::game::notice::Notice;
use crate::game::platform::{CopyText, PasteRequested, Pasted};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste);
}

fn copy(request: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    commands.trigger(match clipboard.set_text(&request.text) {
        Ok(()) => Notice::info(request.what.news()),
        Err(error) => Notice::warning(tr!("cannot-copy", cause = error.to_string())),
    });
}

fn paste(_: On<PasteRequested>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.trigger(Pasted(text.unwrap_or_default()));
}
