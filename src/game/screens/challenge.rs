//! A friend's challenge as it arrives, and what is said of it wherever it shows.

use std::cmp::Ordering;
use std::sync::Arc;

use bevy::prelude::*;

use super::hud::Hud;
use super::share::SendChallenge;
use super::side_by_side::WatchBoth;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::packs::ChallengeArrived;
use crate::game::play::CurrentLevel;
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::puzzle::Solution;
use crate::store::{Challenge, LevelProgress};
use crate::text::{Phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Challenge, page).add_observer(
        |_: On<ChallengeArrived>, mut stack: ResMut<MenuStack>| stack.open(Menu::Challenge),
    );
}

/// A solution of the player's, against the friend's.
#[derive(Clone)]
pub(super) struct Duel {
    pub own: Arc<Solution>,
    pub is_helped: bool,
    pub theirs: Challenge,
}

impl Duel {
    /// `None` until the player has solved the level, so that the friend's moves give nothing away.
    pub(super) fn of_best(known: &LevelProgress) -> Option<Self> {
        let (own, is_helped) = known.best_to_show()?;
        Some(Self { own, is_helped, theirs: known.challenge.clone()? })
    }

    /// Pushes count first, as they do for stars.
    pub(super) fn verdict(&self) -> Phrase {
        let (own, theirs) = (self.own.score(), self.theirs.solution.score());
        match (own.pushes.cmp(&theirs.pushes), own.moves.cmp(&theirs.moves)) {
            (Ordering::Less, _) => tr!("challenge-won-on-pushes"),
            (Ordering::Greater, _) => tr!("challenge-lost-on-pushes"),
            (Ordering::Equal, Ordering::Less) => tr!("challenge-won-on-moves"),
            (Ordering::Equal, Ordering::Greater) => tr!("challenge-lost-on-moves"),
            (Ordering::Equal, Ordering::Equal) => tr!("challenge-tied"),
        }
    }

    /// The player's, and then the friend's.
    pub(super) fn names(&self) -> [Phrase; 2] {
        let own = if self.is_helped { tr!("challenge-you-helped") } else { tr!("challenge-you") };
        [own, name_of(&self.theirs)]
    }

    pub(super) fn lines(&self) -> [Phrase; 2] {
        let [own, theirs] = self.names();
        [(own, &self.own), (theirs, &self.theirs.solution)]
            .map(|(name, solution)| tr!("challenge-result", name = name, score = solution.score()))
    }

    pub(super) fn buttons(&self, level: &CurrentLevel) -> [Item; 2] {
        [
            Item::button(
                tr!("challenge-side-by-side"),
                WatchBoth(level.level.clone(), self.clone()),
            ),
            Item::button(tr!("challenge-answer"), SendChallenge(level.clone())),
        ]
    }
}

fn name_of(challenge: &Challenge) -> Phrase {
    if challenge.is_helped { tr!("challenge-friend-helped") } else { tr!("challenge-friend") }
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
        items.extend(duel.buttons(&current));
    } else if let Some(theirs) = known.and_then(|known| known.challenge.as_ref()) {
        page = page
            .block(Block::Heading(tr!("challenge-heading")))
            .block(Block::scores([(name_of(theirs), Some(theirs.solution.score()))]))
            .block(Block::Text(tr!("challenge-rules")));
    }
    page.items(&view, items)
}
