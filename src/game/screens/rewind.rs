//! The offer to rewind, where a hint has no push to show.

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::game::help::{RewindAdvised, RewindPlace};
use crate::game::play::{Grid, HistoryRequested};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer);
}

fn offer(advice: On<RewindAdvised>, grid: Res<Grid>, mut commands: Commands) {
    let pushes = grid.moves().skip(advice.keep).filter(|made| made.is_push).count();
    let (heading, text) = match advice.place {
        RewindPlace::Winnable => (tr!("rewind-lost"), tr!("rewind-to-winnable", pushes = pushes)),
        RewindPlace::Undecided => (tr!("rewind-lost"), tr!("rewind-to-undecided", pushes = pushes)),
        RewindPlace::KnownLine => {
            (tr!("no-answer-yet"), tr!("rewind-to-known-line", pushes = pushes))
        }
    };
    commands.trigger(Question {
        heading,
        text,
        answer: tr!("rewind-rewind"),
        refusal: Refusal::Harmless,
        event: HistoryRequested::RewindTo(advice.keep).into(),
    });
}
