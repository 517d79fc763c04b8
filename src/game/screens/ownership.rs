//! Asks whether the solutions in a pack are the player's own.

use std::sync::Arc;

use bevy::prelude::*;

use super::question::{AskInTurn, Question, Refusal};
use crate::formats::Pack;
use crate::game::packs::{SettleOwner, UnclaimedFound};
use crate::store::has_own_titles;
use crate::wording::{count, short_name};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

/// `what` begins the text. An export of this game is most likely the player's, but may be a friend's.
pub(super) fn question(what: &str, pack: Arc<Pack>) -> Question {
    Question {
        heading: "Are these solutions yours?",
        text: format!(
            "{what} If they are yours, they count as your own bests and lines. If not, they are there to watch, and set the par."
        ),
        answer: "They are mine",
        refusal: Refusal::Answer {
            label: "Not mine",
            has_focus: !pack.entries.iter().any(has_own_titles),
            event: SettleOwner { pack: pack.clone(), is_players: false }.into(),
        },
        event: SettleOwner { pack, is_players: true }.into(),
    }
}

fn ask(found: On<UnclaimedFound>, mut commands: Commands) {
    let (name, levels) = (short_name(found.pack.label()), count(found.levels, "level"));
    let what = format!("{name} has solutions or saved games for {levels}.");
    commands.trigger(AskInTurn(question(&what, found.pack.clone())));
}
