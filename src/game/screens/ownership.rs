//! Asks whether the solutions in a pack are the player's own.

use std::sync::Arc;

use bevy::prelude::*;

use super::question::{AskInTurn, Question, Refusal};
use crate::formats::Pack;
use crate::game::packs::{SettleOwner, UnclaimedFound};
use crate::store::has_own_titles;
use crate::text::{Phrase, pack_title, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

/// `what` begins the text. An export of this game is most likely the player's, but may be a friend's.
pub(super) fn question(what: Phrase, pack: Arc<Pack>) -> Question {
    Question {
        heading: tr!("ownership-are-these-solutions-yours"),
        text: Phrase::sentences([what, tr!("ownership-text")]),
        answer: tr!("ownership-they-are-mine"),
        refusal: Refusal::Answer {
            label: tr!("ownership-not-mine"),
            has_focus: !pack.entries.iter().any(has_own_titles),
            event: SettleOwner { pack: pack.clone(), is_players: false }.into(),
        },
        event: SettleOwner { pack, is_players: true }.into(),
    }
}

fn ask(found: On<UnclaimedFound>, mut commands: Commands) {
    let what = tr!(
        "ownership-found",
        pack = pack_title(found.pack.label()).short(),
        levels = found.levels
    );
    commands.trigger(AskInTurn(question(what, found.pack.clone())));
}
