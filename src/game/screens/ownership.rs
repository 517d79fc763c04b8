//! Asks whether the solutions in a pack are the player's own.

use std::sync::Arc;

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::formats::Pack;
use crate::game::packs::{ClaimSolutions, UnclaimedFound};
use crate::game::play::{CurrentLevel, GridReplaced};
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pending>()
        .add_observer(|found: On<UnclaimedFound>, mut pending: ResMut<Pending>| {
            pending.0 = Some(found.clone());
        })
        .add_observer(ask_when_open);
}

/// It waits for its pack to open, which closes every menu.
#[derive(Resource, Default)]
struct Pending(Option<UnclaimedFound>);

/// `what` begins the text.
pub(super) fn question(what: &str, pack: Arc<Pack>) -> Question {
    Question {
        heading: "Are these solutions yours?",
        text: format!(
            "{what} If they are yours, they count as your own bests and lines. If not, they are there to watch, and set the par."
        ),
        answer: "They are mine",
        refusal: Refusal::Focused("Not mine"),
        event: ClaimSolutions(pack).into(),
    }
}

fn ask_when_open(
    _: On<GridReplaced>,
    mut pending: ResMut<Pending>,
    current: If<Res<CurrentLevel>>,
    mut commands: Commands,
) {
    if let Some(found) = pending.0.take().filter(|found| found.id == current.address.pack) {
        let what =
            format!("The file has solutions or saved games for {}.", count(found.levels, "level"));
        commands.trigger(question(&what, found.pack));
    }
}
