//! An item's value in words, where the screen has a picture of it.

use super::keys::Keys;
use crate::game::ui::{Card, CardStatus, DayCell, Item, Value};
use crate::store::{Rating, Tally};
use crate::text::{Phrase, ToPhrase, tr};

pub(super) fn value(item: &Item, keys: &Keys) -> Phrase {
    match &item.value {
        Value::None | Value::Poster(_) | Value::Badge => Phrase::NONE,
        Value::Text(words) | Value::Choice(words) | Value::Slider(_, words) => words.clone(),
        Value::Score(score) => score.to_phrase(),
        Value::Toggle(true) => tr!("widget-on"),
        Value::Toggle(false) => tr!("widget-off"),
        Value::Tally(levels) => tally(*levels),
        Value::MapWorld(world) => stars(world.tally),
        Value::Controls(action) => match Phrase::list(keys.all(*action)) {
            none if none.is_empty() => tr!("heard-unbound"),
            some => some,
        },
        Value::Card(shown) => card(shown),
        Value::Day(DayCell { rating: won, is_today, .. }) => {
            Phrase::list(is_today.then(|| tr!("heard-today")).into_iter().chain(won.map(rating)))
        }
    }
}

/// A card's detail is its note in signs, and a note may begin with the item's own name.
pub(super) fn details(item: &Item) -> [Phrase; 2] {
    let detail = if let Value::Card(_) = item.value { &Phrase::NONE } else { &item.detail };
    [detail.clone(), item.note.without_fact(&item.label)]
}

fn card(card: &Card) -> Phrase {
    let standing = match card.status {
        CardStatus::Solved(won) => rating(won),
        CardStatus::Unsolved { .. } => tr!("find-unsolved"),
        CardStatus::Unplayable | CardStatus::Line { .. } => Phrase::NONE,
    };
    let marks = [(card.has_medal, tr!("heard-medal")), (card.is_in_progress, tr!("in-progress"))];
    let marks = marks.into_iter().filter_map(|(has_it, mark)| has_it.then_some(mark));
    Phrase::list([standing].into_iter().chain(marks))
}

pub(super) fn rating(rating: Rating) -> Phrase {
    match rating {
        Rating::Tick => tr!("solved"),
        Rating::Stars { .. } => stars(Tally::of_level(Some(rating), true, false)),
    }
}

pub(super) fn tally(tally: Tally) -> Phrase {
    Phrase::list([tr!("tally", solved = tally.solved, levels = tally.levels), stars(tally)])
}

fn stars(Tally { own_stars, helped_stars, possible_stars, .. }: Tally) -> Phrase {
    let won = (possible_stars > 0)
        .then(|| tr!("heard-stars", stars = own_stars + helped_stars, total = possible_stars));
    let hollow = (helped_stars > 0).then(|| tr!("heard-hollow-stars", stars = helped_stars));
    Phrase::list(won.into_iter().chain(hollow))
}
