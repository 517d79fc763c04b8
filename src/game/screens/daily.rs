//! The calendar of daily puzzles, the wait for one, and sharing a result.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::formats::Link;
use crate::game::menus::{Menu, MenuStack};
use crate::game::packs::{Days, OpenDay, Packs, wait_for_pack};
use crate::game::platform::{Clock, CopyText, OwnAddress, Today};
use crate::game::preferences::Preferences;
use crate::game::saving::Progress;
use crate::game::ui::{
    Block, DayCell, Header, Item, Layout, ListView, Page, PagesApp, Stat, Value,
};
use crate::generator::Day;
use crate::store::Rating;
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::wording::{count, score};

/// Six weeks hold any month.
const DAYS_SHOWN: usize = 42;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Daily, calendar)
        .add_page(Menu::MakingDaily, wait)
        .add_observer(show_day)
        .add_observer(share)
        .add_systems(OnEnter(Menu::Daily), start_on_today);
}

/// Turns to its month, and gives it the focus. As a resource, it is a day of the month in view.
#[derive(Event, Resource, Clone, Copy)]
struct ShowDay(NaiveDate);

/// Copies the result and a link, but not the solution.
#[derive(Event, Clone, Copy)]
pub(super) struct ShareDay(pub Day);

fn start_on_today(today: Res<Today>, mut commands: Commands) {
    wait_for_pack(PackId::Daily, &mut commands);
    commands.trigger(ShowDay(today.0().0));
}

/// From the Monday on or before the first of the month.
fn days_round(date: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    let first = date.with_day(1).unwrap_or(date);
    first.week(chrono::Weekday::Mon).first_day().iter_days().take(DAYS_SHOWN)
}

fn show_day(day: On<ShowDay>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    stack.focus(days_round(day.0).position(|date| date == day.0).unwrap_or(0));
    commands.insert_resource(*day);
}

fn calendar(
    view: ListView,
    shown: Res<ShowDay>,
    today: Res<Today>,
    packs: Packs,
    progress: Res<Progress>,
) -> Page {
    let (today, days) = (today.0(), Days::new(&packs, &progress));
    let item = |date: NaiveDate| {
        let (day, is_open) = (Day(date), date <= today.0);
        let rating = days.get(day).and_then(|played| played.rating);
        let cell = DayCell {
            number: date.day(),
            rating,
            is_today: day == today,
            is_dimmed: !is_open || date.month() != shown.0.month(),
        };
        let standing = match (is_open, rating) {
            (false, _) => "still to come",
            (_, Some(_)) => "solved",
            _ => day.difficulty().name(),
        };
        let mut item = Item::new(day.in_words())
            .value(Value::Day(cell))
            .note(format!("{}  ·  {standing}", day.in_words()));
        if is_open {
            item = item.on(Action::Confirm, "Play", OpenDay(day));
        }
        if rating.is_some() { item.on(Action::Extra, "Share", ShareDay(day)) } else { item }
    };
    let stat = |label, value: usize| Stat { label, value: value.to_string(), aside: String::new() };
    let header = Header {
        caption: "Daily puzzle".into(),
        title: Day(shown.0).month_in_words(),
        stats: vec![stat("Streak", days.streak(today)), stat("Solved", days.solved())],
        tally: None,
    };
    let mut page = Page::new(Layout::Calendar)
        .header(header)
        .items(&view, days_round(shown.0).map(item).collect())
        .with_back();
    if let Some(earlier) = shown.0.checked_sub_months(Months::new(1)) {
        page = page.on(Action::Previous, "Earlier", ShowDay(earlier));
    }
    match shown
        .0
        .checked_add_months(Months::new(1))
        .filter(|later| later.with_day(1) <= Some(today.0))
    {
        Some(later) => page.on(Action::Next, "Later", ShowDay(later.min(today.0))),
        None => page,
    }
}

fn wait(awaited: Res<OpenDay>, mut clock: ResMut<Clock>) -> Page {
    Page::new(Layout::Panel)
        .block(Block::Heading(awaited.0.in_words()))
        .block(Block::busy(&mut clock))
        .block(Block::Text(
            "The level is being made from its date. Late in the week, that takes a few seconds."
                .into(),
        ))
        .with_back()
}

fn share(
    request: On<ShareDay>,
    packs: Packs,
    progress: Res<Progress>,
    today: Res<Today>,
    preferences: Res<Preferences>,
    own_address: Option<Res<OwnAddress>>,
    mut commands: Commands,
) {
    let (day, days) = (request.0, Days::new(&packs, &progress));
    let Some((played, pack)) = days.get(day).zip(packs.get(&PackId::Daily)) else { return };
    let Some(known) =
        pack.entries[played.index].level.as_ref().ok().and_then(|level| progress.of(level))
    else {
        return;
    };
    let Some(best) = known.own.by_pushes.as_ref().or(known.helped.by_pushes.as_ref()) else {
        return;
    };
    let par = pack.par(played.index).map(|par| par.pushes);
    let stars = match Rating::of(best.score().pushes, par) {
        Rating::Stars(stars) => {
            (0..Rating::MOST_STARS).map(|star| if star < stars { '★' } else { '☆' }).collect()
        }
        Rating::Tick => String::new(),
    };
    let mut text = format!("Sokoban, {}\n{stars} {}", day.in_words(), score(best.score()));
    text.extend(par.map(|par| format!(" (par {par})")));
    text.extend(known.is_only_helped().then_some(", with help"));
    if let streak @ 2.. = days.streak(today.0()) {
        text += &format!("\n{} in a row", count(streak, "day"));
    }
    let site = own_address.as_ref().map_or(&preferences.site_address, |own| &own.0);
    commands.trigger(CopyText {
        what: "result",
        text: format!("{text}\n{site}{}", Link::to_daily(day)),
    });
}
