//! The offer to rewind, where a hint has no push to show.

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::game::help::{RewindAdvised, RewindPlace};
use crate::game::play::{Grid, HistoryRequested};
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer);
}

fn offer(advice: On<RewindAdvised>, grid: Res<Grid>, mut commands: Commands) {
    let (heading, place) = match advice.place {
        RewindPlace::Winnable => {
            ("This position is lost", "the last position that could still be won")
        }
        RewindPlace::Undecided => {
            ("This position is lost", "the last position that is not known to be lost")
        }
        RewindPlace::KnownLine => ("No answer yet", "where a known solution goes on"),
    };
    let pushes = grid.moves().skip(advice.keep).filter(|made| made.is_push).count();
    commands.trigger(Question {
        heading,
        text: format!("Rewind {}, to {place}?", count(pushes, "push")),
        answer: "Rewind",
        refusal: Refusal::Harmless,
        event: HistoryRequested::RewindTo(advice.keep).into(),
    });
}
