//! Where a win leads, and what else it celebrates: a streak, or the end of a shift.

use chrono::Weekday;

use super::win::Win;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::packs::{Campaign, Days, SHIFT, Sequence, ShareDay};
use crate::game::play::{CurrentLevel, LevelRequested};
use crate::game::screens::journey::Journey;
use crate::game::screens::scene::ShowScene;
use crate::game::ui::{Aside, Item, Outcome, Token};
use crate::generator::Day;
use crate::store::Tally;
use crate::text::{ToPhrase, short_weekdays, tr};

/// The buttons of the strip, but for More. The first is the obvious one.
pub(super) fn buttons(
    win: &Win,
    current: &CurrentLevel,
    today: Day,
    campaign: &mut Campaign,
    outcome: &mut Outcome,
) -> Vec<Item> {
    let sequence = Sequence::of(&current.address.pack);
    if let Some(day) = sequence.day(&current.entry) {
        celebrate_streak(day, today, campaign, outcome);
        let picker = sequence.picker().map(|(label, menu)| Item::button(label, OpenMenu(menu)));
        return [Item::button(tr!("share"), ShareDay(day))].into_iter().chain(picker).collect();
    }
    if !sequence.has_end() && current.number().is_multiple_of(SHIFT) {
        tally_shift(current, campaign, outcome);
        return vec![Item::button(tr!("win-next-shift"), LevelRequested::Next)];
    }
    vec![way_on(win, current, campaign)]
}

/// A pack, and the campaign, end with their last level, or with the last one that was unsolved.
fn way_on(win: &Win, current: &CurrentLevel, campaign: &mut Campaign) -> Item {
    let (address, is_lesson) = (&current.address, current.entry.is_lesson());
    let is_completed = |tally: Tally| {
        win.is_first() && tally.left() == 0 && (!is_lesson || tally.lessons_left == 0)
    };
    let of_pack = campaign.packs.tally(&address.pack, &mut campaign.progress);
    let completes_pack = Sequence::of(&address.pack).has_end() && of_pack.is_some_and(is_completed);
    if campaign.is_finale(address) || (address.pack.is_bundled() && is_completed(campaign.tally()))
    {
        return Item::button(tr!("win-finish"), ShowScene::Ending);
    }
    if !completes_pack && !campaign.ends_pack(address) {
        return Item::button(tr!("next-level"), LevelRequested::Next);
    }
    let Some(from) = address.pack.world() else {
        return Item::button(tr!("win-finish"), OpenMenu(Menu::PackEnd));
    };
    match campaign.next_unsolved(Some(&address.pack)) {
        Some(to) if to.pack != address.pack => Item::button(
            tr!("next-world"),
            Journey { from, to, restores: completes_pack && !is_lesson },
        ),
        Some(_) => Item::button(tr!("next-unsolved"), LevelRequested::NextUnsolved),
        None => Item::button(tr!("map"), OpenMenu(Menu::Map)),
    }
}

fn celebrate_streak(day: Day, today: Day, campaign: &Campaign, outcome: &mut Outcome) {
    let days = Days::new(&campaign.packs, &campaign.progress);
    let week = day.0.week(Weekday::Mon).first_day().iter_days().map(Day).zip(short_weekdays());
    let token = |(other, label)| Token {
        label,
        rating: days.get(other).and_then(|played| played.rating),
        is_current: other == day,
    };
    outcome.aside = Aside::Week(week.map(token).collect());
    if let streak @ 1.. = days.streak(today) {
        outcome.heading = tr!("win-streak", days = streak);
    }
}

fn tally_shift(
    current: &CurrentLevel,
    Campaign { packs, progress }: &Campaign,
    outcome: &mut Outcome,
) {
    let Some(pack) = packs.get(&current.address.pack) else { return };
    let first = current.number() - SHIFT;
    let token = |index: usize| Token {
        label: (index - first + 1).to_phrase(),
        rating: pack
            .entries
            .get(index)
            .and_then(|entry| progress.rating(entry.level.as_ref().ok()?, pack.par(index))),
        is_current: index == current.address.index,
    };
    let levels: Vec<_> = (first..current.number()).map(token).collect();
    let tally: Tally = levels.iter().map(|level| Tally::of_level(level.rating, true, false)).sum();
    outcome.heading = tr!(
        "win-shift-over",
        shift = current.number() / SHIFT,
        stars = tally.own_stars + tally.helped_stars,
        total = tally.possible_stars
    );
    outcome.aside = Aside::Shift(levels);
}
