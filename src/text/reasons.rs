//! Nudges, and the causes of a loss. The squares that they speak of are lit on the board.

use super::{Phrase, ToPhrase, tr};
use crate::solver::{Cause, Nudge, NudgeKind};

/// Only what is proved says "must".
impl ToPhrase for Nudge {
    fn to_phrase(&self) -> Phrase {
        match (self.kind, self.is_proved) {
            (NudgeKind::LeaveGoal, true) => tr!("nudge-leave-goal"),
            (NudgeKind::LeaveGoal, false) => tr!("nudge-may-leave-goal"),
            (NudgeKind::ComeBack, true) => tr!("nudge-come-back"),
            (NudgeKind::ComeBack, false) => tr!("nudge-may-come-back"),
            (NudgeKind::Visit, true) => tr!("nudge-visit"),
            (NudgeKind::Visit, false) => tr!("nudge-may-visit"),
            (NudgeKind::Park, true) => tr!("nudge-park"),
            (NudgeKind::Park, false) => tr!("nudge-may-park"),
            (NudgeKind::FillLast, true) => tr!("nudge-fill-last"),
            (NudgeKind::FillLast, false) => tr!("nudge-may-fill-last"),
            (NudgeKind::KeepOpen, _) => tr!("nudge-keep-open"),
            (NudgeKind::FillBefore, _) => tr!("nudge-fill-before"),
            (NudgeKind::FillOrder, _) => tr!("nudge-may-fill-first"),
        }
    }
}

/// A sentence without its full stop.
pub(crate) fn cause_of_loss(cause: Cause, crates: usize) -> Phrase {
    match cause {
        Cause::Corner => tr!("loss-corner"),
        Cause::WallWithoutGoal => tr!("loss-wall"),
        Cause::Frozen => tr!("loss-frozen"),
        Cause::TooFewGoals => tr!("loss-too-few-goals"),
        Cause::ShutOut => tr!("loss-shut-out", crates = crates),
        Cause::NoRoute => tr!("loss-no-route"),
        Cause::InTheWay => tr!("loss-in-the-way"),
        Cause::NoWayBack => tr!("loss-no-way-back", crates = crates),
    }
}
