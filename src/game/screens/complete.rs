//! The level-complete panel, and the short celebration before it.

use bevy::prelude::*;

use super::ending::go_to_ending;
use super::hud::over;
use super::levels::browse_current;
use super::replay::watch;
use crate::game::packs::Campaign;
use crate::game::play::{Grid, LevelRef, LevelRequested, Outcome, play_level};
use crate::game::saving::Tally;
use crate::game::ui::{Block, Effect, Item, Layout, Menu, Page, PagesApp, View};
use crate::puzzle::Score;
use crate::store::Rating;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Complete, page);
}

fn page(
    In(view): In<View>,
    grid: Res<Grid>,
    outcome: Res<Outcome>,
    mut campaign: Campaign,
) -> Page {
    let at = &grid.at;
    let onwards = way_on(at, outcome.earlier.is_none(), &mut campaign);
    let retry = Effect::new(play_level(at.clone()));

    let page = if outcome.celebrating_until.is_some() {
        let skip = Effect::new(|world| world.resource_mut::<Outcome>().celebrating_until = None);
        over(&grid, Layout::Board)
            .on(Action::Confirm, "Continue", skip.clone())
            .on(Action::Back, "", skip.clone())
            .on(Action::Menu, "", skip)
    } else {
        let (score, par) = (outcome.solution.score(), grid.par);
        let items = vec![
            onwards,
            Item::button("Retry", retry.clone()),
            Item::button("Replay", watch(at.clone(), outcome.solution.clone())),
            Item::button("Levels", browse_current()),
        ];
        over(&grid, Layout::Panel)
            .block(Block::Rating(Rating::of(score.pushes, par.map(|par| par.pushes))))
            .block(Block::Heading("Level complete".into()))
            .block(Block::Table(comparison(&outcome, par)))
            .block(Block::Text(remark(&outcome, par)))
            .items(view, items)
            .on(Action::Back, "See the board", Effect::back())
    };
    page.on(Action::Extra, "", retry)
        .on(Action::Previous, "", Effect::send(LevelRequested::Previous))
        .on(Action::PageUp, "", Effect::send(LevelRequested::Previous))
        .on(Action::Next, "", Effect::send(LevelRequested::Next))
        .on(Action::PageDown, "", Effect::send(LevelRequested::Next))
        .on(Action::NextUnsolved, "", Effect::send(LevelRequested::NextUnsolved))
}

/// A pack, and the campaign, end with their last level, or with the last one that was unsolved.
fn way_on(at: &LevelRef, is_first_win: bool, campaign: &mut Campaign) -> Item {
    let is_completed = |tally: Tally| is_first_win && tally.solved == tally.levels;
    if campaign.is_finale(at) || (at.id.is_bundled() && is_completed(campaign.tally())) {
        Item::button("Finish", go_to_ending())
    } else if at.is_last()
        || (at.total().is_some() && is_completed(campaign.progress.tally(&at.id, &at.pack)))
    {
        Item::button("Finish", Effect::open(Menu::PackEnd))
    } else {
        Item::button("Next level", Effect::send(LevelRequested::Next))
    }
}

fn comparison(outcome: &Outcome, par: Option<Score>) -> Vec<Vec<String>> {
    let best = outcome
        .earlier
        .map(|(by_moves, by_pushes)| Score { moves: by_moves.moves, pushes: by_pushes.pushes });
    let columns =
        [("This time", Some(outcome.solution.score())), ("Best before", best), ("Par", par)];
    let mut rows = vec![vec![String::new()], vec!["Moves".to_owned()], vec!["Pushes".to_owned()]];
    for (name, score) in columns.into_iter().filter_map(|(name, score)| Some((name, score?))) {
        for (row, cell) in rows.iter_mut().zip([
            name.to_owned(),
            score.moves.to_string(),
            score.pushes.to_string(),
        ]) {
            row.push(cell);
        }
    }
    rows
}

fn remark(outcome: &Outcome, par: Option<Score>) -> String {
    let Score { moves, pushes } = outcome.solution.score();
    let best = outcome.earlier.and_then(|(by_moves, by_pushes)| {
        match (moves < by_moves.moves, pushes < by_pushes.pushes) {
            (true, true) => Some("A new best in moves and in pushes."),
            (true, false) => Some("A new best in moves."),
            (false, true) => Some("A new best in pushes."),
            (false, false) => None,
        }
    });
    let against_par = par.map(|par| match pushes.cmp(&par.pushes) {
        std::cmp::Ordering::Less => "Under par!".to_owned(),
        std::cmp::Ordering::Equal => "Right on par.".to_owned(),
        std::cmp::Ordering::Greater => {
            format!("{} over par.", crate::wording::count(pushes - par.pushes, "push"))
        }
    });
    let parts: Vec<_> =
        [best, against_par.as_deref(), outcome.helped.then_some("Solved with help.")]
            .into_iter()
            .flatten()
            .collect();
    if parts.is_empty() { "Every crate is stored.".to_owned() } else { parts.join(" ") }
}
