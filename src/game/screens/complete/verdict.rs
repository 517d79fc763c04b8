//! What the strip says of a win.

use std::cmp::Ordering;

use super::win::Win;
use crate::game::play::CurrentLevel;
use crate::game::saving::Progress;
use crate::game::ui::{Aside, Block, Medal, Outcome};
use crate::puzzle::Score;
use crate::store::Rating;
use crate::text::{Phrase, tr};

pub(super) fn outcome(win: &Win, current: &CurrentLevel, progress: &Progress) -> Outcome {
    let (Score { moves, pushes }, level) = (win.solution.score(), &current.level);
    let par = progress.par(level, current.pack_par).map(|par| par.pushes);
    let of_pushes = match par.map(|par| (pushes.cmp(&par), par)) {
        None => tr!("win-pushes", pushes = pushes),
        Some((Ordering::Less, _)) => tr!("win-under-par", pushes = pushes),
        Some((Ordering::Equal, _)) => tr!("win-right-on-par", pushes = pushes),
        Some((Ordering::Greater, par)) => tr!("win-over-par", pushes = pushes, over = pushes - par),
    };
    let has_medal = progress.has_medal(level, current.pack_par);
    let (medal, of_moves) = match progress.moves_for_medal(level, current.pack_par) {
        _ if win.helped => (None, tr!("win-moves-with-help", moves = moves)),
        None => (None, tr!("win-moves", moves = moves)),
        Some(fewest) if moves <= fewest => {
            (Some(Medal::Won), tr!("win-fewest-moves", moves = moves))
        }
        Some(_) if has_medal => (None, tr!("win-moves", moves = moves)),
        Some(fewest) => {
            (Some(Medal::Offered), tr!("win-medal-offer", moves = moves, fewest = fewest))
        }
    };
    Outcome {
        rating: Some(Rating::of(pushes, (!win.helped).then_some(pushes), par)),
        medal,
        heading: heading(win),
        lines: [of_pushes, of_moves],
        aside: Aside::None,
    }
}

fn heading(win: &Win) -> Phrase {
    let (now, best) = (win.solution.score(), if win.helped { None } else { win.own_before });
    match best.map(|best| (now.moves < best.moves, now.pushes < best.pushes)) {
        _ if win.is_joined => tr!("win-your-two-lines-met"),
        Some((true, true)) => tr!("win-a-new-best-in-both"),
        Some((true, false)) => tr!("win-a-new-best-in-moves"),
        Some((false, true)) => tr!("win-a-new-best-in-pushes"),
        Some((false, false)) | None => tr!("win-solved"),
    }
}

/// The table that waits behind More.
pub(super) fn comparison(win: &Win, par: Option<Score>) -> Block {
    Block::scores([
        (tr!("win-this-time"), Some(win.solution.score())),
        (tr!("win-best-before"), win.own_before),
        (tr!("win-with-help"), win.helped_before),
        (tr!("win-par"), par),
    ])
}
