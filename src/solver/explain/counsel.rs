//! All that a hint or a warning needs to know of an attempt, in either direction.

use serde::{Deserialize, Serialize};

use super::backward::{self, Pulls, along, reversed};
use super::culprits::{self, Loss, judge};
use super::nudge::Nudge;
use super::proofs::nudges;
use crate::puzzle::{Attempt, Direction, Level, Position, Push, Replay, play_pushes};
use crate::solver::advice::{Advice, KnownSolution, advise};
use crate::solver::clock::Deadline;
use crate::solver::floor::Floor;
use crate::solver::{Options, Verdict};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Counsel {
    Winnable {
        /// From the start of the level to its end, through the position.
        solution: Vec<Direction>,
        /// The pushes or the pulls that are left.
        shifts: Vec<Push>,
        nudges: Vec<Nudge>,
    },
    /// There is no rewind if the level is lost from its start.
    Lost(Loss, Option<Rewind>),
    Unknown(Option<Rewind>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Rewind {
    /// How many moves stay.
    pub keep: usize,
    pub place: RewindPlace,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum RewindPlace {
    Winnable,
    /// It is not known to be lost.
    Undecided,
    /// A known solution passes through it.
    KnownLine,
}

impl Rewind {
    fn from_loss(keep: usize, is_sure_win: bool) -> Self {
        Self {
            keep,
            place: if is_sure_win { RewindPlace::Winnable } else { RewindPlace::Undecided },
        }
    }
}

/// `solutions` lead from the start of the level, the one to prefer first. The search has the limits of
/// `solving`, and the nudges or the culprits then have those of `explaining`.
pub(crate) fn counsel(
    level: &Level,
    attempt: &Attempt,
    solutions: &[Vec<Direction>],
    solving: &Options,
    explaining: &Options,
) -> Counsel {
    if attempt.level().is_backward() {
        return counsel_backward(level, attempt, solutions, solving, explaining);
    }
    let (start, position) = (Position::start(level), attempt.position());
    let known: Vec<_> =
        solutions.iter().map(|moves| KnownSolution::new(level, &start, moves)).collect();
    let played: Vec<_> = attempt.moves().map(|made| made.direction).collect();
    let lost = |rewind| Counsel::Lost(culprits::of_pushes(level, position, explaining), rewind);
    match advise(level, &played, &known, solving) {
        Advice::Solution(rest) => Counsel::Winnable {
            shifts: Push::all_in(
                position.man(),
                &Replay::from_position(level, position.clone(), &rest).moves,
            ),
            nudges: nudges(level, position, &rest, explaining),
            solution: [played, rest].concat(),
        },
        Advice::Lost { keep, is_sure_win } => lost(Some(Rewind::from_loss(keep, is_sure_win))),
        Advice::Impossible => lost(None),
        Advice::OffTrack { keep } => {
            Counsel::Unknown(Some(Rewind { keep, place: RewindPlace::KnownLine }))
        }
        Advice::Unknown => Counsel::Unknown(None),
    }
}

fn counsel_backward(
    level: &Level,
    attempt: &Attempt,
    solutions: &[Vec<Direction>],
    solving: &Options,
    explaining: &Options,
) -> Counsel {
    let (deadline, floor) =
        (Deadline::after(solving.time_limit), Floor::new(level, &Position::start(level)));
    let known =
        |pulled: &Position| solutions.iter().find_map(|solution| along(solution, level, pulled));
    let find = |pulled: &Position, time_limit| {
        known(pulled).map_or_else(
            || backward::search(level, &floor, pulled, &Options { time_limit, ..solving.clone() }),
            Pulls::Found,
        )
    };
    let moves: Vec<_> = attempt.moves().collect();
    // The moments before each pull.
    let stops: Vec<_> = (0..moves.len()).filter(|&at| moves[at].is_push).collect();
    match find(attempt.position(), solving.time_limit) {
        Pulls::Found(shifts) => {
            let pushes = reversed(&[attempt.shifts(), shifts.clone()].concat());
            match play_pushes(level, &mut Position::start(level), pushes) {
                Some(solution) => Counsel::Winnable { solution, shifts, nudges: Vec::new() },
                None => Counsel::Unknown(None),
            }
        }
        Pulls::None => {
            // Once lost is always lost, so the turning point can be found by halving.
            let (mut low, mut high, mut rewind) = (0, stops.len(), None);
            while low < high {
                let middle = (low + high) / 2;
                match find(&attempt.position_at(stops[middle]), deadline.time_left() / 3) {
                    Pulls::None => high = middle,
                    pulls => {
                        low = middle + 1;
                        rewind = Some(Rewind::from_loss(
                            stops[middle],
                            matches!(pulls, Pulls::Found(_)),
                        ));
                    }
                }
            }
            Counsel::Lost(culprits::of_pulls(&floor, attempt.position(), explaining), rewind)
        }
        Pulls::Unknown => {
            let mut earlier = stops.into_iter().rev().take_while(|_| !solving.control.is_stopped());
            let keep = earlier.find(|&at| known(&attempt.position_at(at)).is_some());
            Counsel::Unknown(keep.map(|keep| Rewind { keep, place: RewindPlace::KnownLine }))
        }
    }
}

/// Why the attempt is lost, if that is proved. The proof and the culprits each have the time limit.
pub(crate) fn diagnose(level: &Level, attempt: &Attempt, options: &Options) -> Option<Loss> {
    let position = attempt.position();
    if !attempt.level().is_backward() {
        return (judge(level, position, options) == Verdict::Unsolvable)
            .then(|| culprits::of_pushes(level, position, options));
    }
    let floor = Floor::new(level, &Position::start(level));
    matches!(backward::search(level, &floor, position, options), Pulls::None)
        .then(|| culprits::of_pulls(&floor, position, options))
}
