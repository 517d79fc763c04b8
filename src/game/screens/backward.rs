//! What the screens say differently while a level is played backward.

use crate::game::play::{Grid, PullingDisabled};
use crate::game::ui::Stat;
use crate::puzzle::{Line, walk_to};
use crate::text::{Phrase, ToPhrase, tr};

/// The count of pushes or pulls, for the header.
pub(super) fn shifts_stat(grid: &Grid) -> Stat {
    Stat::new(
        if grid.is_backward() { tr!("backward-pulls") } else { tr!("heading-pushes") },
        grid.position().pushes(),
    )
}

/// The moves of a whole line, and its pushes or pulls.
pub(super) fn counts(line: &Line) -> Phrase {
    let score = line.score();
    match line.start.is_backward() {
        true => tr!("score-backward", moves = score.moves, pulls = score.pushes),
        false => score.to_phrase(),
    }
}

/// For the cursor, once a crate is picked.
pub(super) fn bring_here(grid: &Grid) -> Phrase {
    if grid.is_backward() { tr!("backward-pull-it-here") } else { tr!("backward-push-it-here") }
}

/// For the last step of a hint.
pub(super) fn make_the_shifts(grid: &Grid) -> Phrase {
    if grid.is_backward() { tr!("hint-pull-it") } else { tr!("play-push-it") }
}

pub(super) fn rewind_question(grid: &Grid, shifts: usize) -> Phrase {
    if grid.is_backward() {
        tr!("hint-rewind-pulls", pulls = shifts)
    } else {
        tr!("hint-rewind-pushes", pushes = shifts)
    }
}

/// The name of the direction that is not on the board, for a prompt.
pub(super) fn other_way(grid: &Grid) -> Phrase {
    if grid.is_backward() { tr!("forward") } else { tr!("backward") }
}

/// Likewise, for a menu.
pub(super) fn play_other_way(grid: &Grid) -> Phrase {
    if grid.is_backward() { tr!("backward-play-forward") } else { tr!("backward-play-backward") }
}

/// What backward play adds round the board. Bests and pars do not apply to it.
pub(super) struct Pulling {
    pub tip: Phrase,
    /// The prompt that lets go, or takes hold again.
    pub grip: Phrase,
}

impl Pulling {
    pub(super) fn of(grid: &Grid, disabled: &PullingDisabled) -> Option<Self> {
        let tip = match grid.position().may_jump() {
            _ if !grid.is_backward() => return None,
            _ if disabled.0 => tr!("backward-tip-let-go"),
            true => tr!("backward-tip-hop"),
            false => tr!("backward-tip"),
        };
        Some(Self { tip, grip: if disabled.0 { tr!("backward-pull") } else { tr!("let-go") } })
    }
}

/// Backward play ends only where the man can reach his own square.
pub(super) fn wrong_side(grid: &Grid) -> Option<Phrase> {
    let position = grid.position();
    let is_shut_out = grid.is_backward()
        && position.pushes() > 0
        && position.stored() == position.crates().len()
        && walk_to(grid.level(), position, grid.home()).is_none();
    is_shut_out.then(|| tr!("backward-wrong-side"))
}
