//! The level-complete panel, and the short celebration before it.

use bevy::prelude::*;

use super::hud::over;
use super::levels::browse_current;
use super::replay::watch;
use crate::game::play::{Grid, LevelRequested, Outcome, play_level};
use crate::game::ui::{Block, Effect, Item, Layout, Menu, Page, PagesApp, View};
use crate::puzzle::Score;
use crate::store::Rating;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Complete, page);
}

fn page(In(view): In<View>, grid: Res<Grid>, outcome: Res<Outcome>) -> Page {
    let at = &grid.at;
    let is_last = at.onwards().next().is_none_or(|next| next.index <= at.index);
    let onwards =
        if is_last { Effect::open(Menu::PackEnd) } else { Effect::send(LevelRequested::Next) };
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
            Item::button(if is_last { "Finish" } else { "Next level" }, onwards),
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
