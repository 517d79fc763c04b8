//! A friend's challenge as it arrives, and what the player can do about it.

use bevy::prelude::*;

use super::duel::{Duel, name_of};
use super::hud::Hud;
use super::share::SendChallenge;
use super::side_by_side::WatchBoth;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::packs::ChallengeArrived;
use crate::game::play::CurrentLevel;
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Challenge, page).add_observer(
        |_: On<ChallengeArrived>, mut stack: ResMut<MenuStack>| stack.open(Menu::Challenge),
    );
}

pub(super) fn duel_buttons(duel: &Duel, level: &CurrentLevel) -> [Item; 2] {
    [
        Item::button(tr!("challenge-side-by-side"), WatchBoth(level.level.clone(), duel.clone())),
        Item::button(tr!("challenge-answer"), SendChallenge(level.clone())),
    ]
}

fn page(view: ListView, hud: Hud, current: Res<CurrentLevel>, progress: Res<Progress>) -> Page {
    let mut page = hud.page(Layout::Panel, &progress).with_back();
    let mut items = vec![Item::button(tr!("play"), GoBack)];
    let known = progress.of(&current.level);
    if let Some(duel) = known.and_then(Duel::of_best) {
        let scores = [duel.own.score(), duel.theirs.solution.score()].map(Some);
        page = page
            .block(Block::Heading(duel.verdict()))
            .block(Block::scores(duel.names().into_iter().zip(scores)));
        items.extend(duel_buttons(&duel, &current));
    } else if let Some(theirs) = known.and_then(|known| known.challenge.as_ref()) {
        page = page
            .block(Block::Heading(tr!("challenge-heading")))
            .block(Block::scores([(name_of(theirs), Some(theirs.solution.score()))]))
            .block(Block::Text(tr!("challenge-rules")));
    }
    page.items(&view, items)
}
