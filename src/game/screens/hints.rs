//! What hints and warnings say above the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::backward::{make_the_shifts, rewind_question, wrong_side};
use crate::game::help::{HintStep, Hints, Warnings};
use crate::game::play::{Grid, Helped};
use crate::game::preferences::Preferences;
use crate::game::ui::Icon;
use crate::solver::{Loss, Rewind, RewindPlace};
use crate::text::{Phrase, ToPhrase, cause_of_loss, tr};

#[derive(SystemParam)]
pub(super) struct HelpWords<'w> {
    hints: Res<'w, Hints>,
    warnings: Res<'w, Warnings>,
    helped: Res<'w, Helped>,
    preferences: Res<'w, Preferences>,
}

impl HelpWords<'_> {
    /// What the next press of the hint's button does.
    pub(super) fn prompt(&self, grid: &Grid) -> Phrase {
        match self.hints.step() {
            None => tr!("play-hint"),
            Some(HintStep::Nudge(..) | HintStep::Crate(_)) => tr!("hint-more"),
            Some(HintStep::Route(_)) => make_the_shifts(grid),
            Some(HintStep::Lost(_, None)) => tr!("done"),
            Some(HintStep::Lost(..) | HintStep::OffTrack(_)) => tr!("hint-rewind"),
        }
    }

    pub(super) fn status(&self, grid: &Grid) -> Option<(Icon, Phrase)> {
        let offer = |rewind: &Rewind| {
            let moves = grid.position().moves().saturating_sub(rewind.keep);
            let pushes = grid.moves().rev().take(moves).filter(|made| made.is_push).count();
            let question = rewind_question(grid, pushes);
            match rewind.place {
                RewindPlace::Winnable => question,
                RewindPlace::Undecided => {
                    Phrase::sentences([question, tr!("hint-rewind-undecided")])
                }
                RewindPlace::KnownLine => {
                    Phrase::sentences([question, tr!("hint-rewind-known-line")])
                }
            }
        };
        if self.hints.step().is_none()
            && let Some(words) = wrong_side(grid)
        {
            return Some((Icon::Warning, words));
        }
        Some(match self.hints.step() {
            Some(HintStep::Nudge(nudge, _)) => {
                let fact = nudge.as_ref().map_or(tr!("hint-winnable"), ToPhrase::to_phrase);
                let warning = (!self.helped.0).then(|| tr!("hint-next-is-help"));
                (Icon::Circle, Phrase::sentences([fact].into_iter().chain(warning)))
            }
            Some(HintStep::Crate(_)) => (Icon::Helped, tr!("hint-this-crate")),
            Some(HintStep::Route(_)) => return None,
            Some(HintStep::Lost(Loss { culprits, cause, .. }, rewind)) => {
                let then = rewind.as_ref().map_or(tr!("hint-impossible"), offer);
                (
                    Icon::Warning,
                    tr!("hint-lost", cause = cause_of_loss(*cause, culprits.len()), then = then),
                )
            }
            Some(HintStep::OffTrack(rewind)) => (
                Icon::Warning,
                tr!("hint-lost", cause = tr!("no-answer-yet"), then = offer(rewind)),
            ),
            None if !self.warnings.is_lost || !self.preferences.warn_when_lost => return None,
            None => (
                Icon::Warning,
                match &self.warnings.culprits {
                    Some((cause, crates)) => {
                        tr!("play-lost-because", cause = cause_of_loss(*cause, crates.len()))
                    }
                    None => tr!("play-lost"),
                },
            ),
        })
    }
}
