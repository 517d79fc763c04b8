use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::game::notice::Notice;
use crate::game::platform::{CopyText, PasteRequested, Pasted};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste);
}

fn copy(request: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    commands.trigger(match clipboard.set_text(&request.text) {
        Ok(()) => Notice::info(format!("Copied the {}", request.what)),
        Err(error) => Notice::warning(format!("Cannot copy: {error}")),
    });
}

fn paste(_: On<PasteRequested>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    commands.trigger(Pasted(text.unwrap_or_default()));
}
