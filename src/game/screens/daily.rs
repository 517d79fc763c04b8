//! The calendar of daily puzzles, the wait for one, and sharing a result.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::formats::Link;
use crate::game::language::Language;
use crate::game::menus::{Menu, MenuStack};
use crate::game::packs::{Days, OpenDay, Packs, ShareDay, wait_for_pack};
use crate::game::platform::{Clock, Copied, CopyText, OwnAddress, Today};
use crate::game::preferences::Preferences;
use crate::game::saving::Progress;
use crate::game::ui::{
    Block, DayCell, Header, Item, Layout, ListView, Page, PagesApp, Stat, Value,
};
use crate::generator::Day;
use crate::store::Rating;
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::text::{Phrase, ToPhrase, month_and_year, tr};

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
            (false, _) => tr!("daily-to-come"),
            (_, Some(_)) => tr!("daily-is-solved"),
            _ => tr!("daily-step-note", step = day.step_in_week()),
        };
        let mut item = Item::new(day.to_phrase())
            .value(Value::Day(cell))
            .note(Phrase::facts([day.to_phrase(), standing]));
        if is_open {
            item = item.on(Action::Confirm, tr!("play"), OpenDay(day));
        }
        if rating.is_some() { item.on(Action::Extra, tr!("share"), ShareDay(day)) } else { item }
    };

    let header = Header {
        caption: tr!("daily-puzzle"),
        title: month_and_year(Day(shown.0)),
        stats: vec![
            Stat::new(tr!("daily-streak"), days.streak(today)),
            Stat::new(tr!("solved"), days.solved()),
        ],
        ..default()
    };
    let mut page = Page::new(Layout::Calendar)
        .header(header)
        .items(&view, days_round(shown.0).map(item).collect())
        .with_back();
    if let Some(earlier) = shown.0.checked_sub_months(Months::new(1)) {
        page = page.on(Action::Previous, tr!("daily-earlier"), ShowDay(earlier));
    }
    match shown
        .0
        .checked_add_months(Months::new(1))
        .filter(|later| later.with_day(1) <= Some(today.0))
    {
        Some(later) => page.on(Action::Next, tr!("daily-later"), ShowDay(later.min(today.0))),
        None => page,
    }
}

fn wait(awaited: Res<OpenDay>, mut clock: ResMut<Clock>) -> Page {
    Page::new(Layout::Panel)
        .block(Block::Heading(awaited.0.to_phrase()))
        .block(Block::busy(&mut clock))
        .block(Block::Text(tr!("daily-making")))
        .with_back()
}

fn share(
    request: On<ShareDay>,
    packs: Packs,
    progress: Res<Progress>,
    today: Res<Today>,
    preferences: Res<Preferences>,
    language: Res<Language>,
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
    let stars = match played.rating {
        Some(Rating::Stars { own, helped }) => {
            // Text has only two kinds of star, so those not won are left out beside hollow ones.
            let hollow = if helped > 0 { helped } else { Rating::MOST_STARS - own };
            "★".repeat(own.into()) + &"☆".repeat(hollow.into())
        }
        _ => String::new(),
    };
    let result = match (par, known.is_only_helped()) {
        (Some(par), false) => tr!("daily-result", score = best.score(), par = par),
        (Some(par), true) => tr!("daily-helped-result", score = best.score(), par = par),
        (None, false) => best.score().to_phrase(),
        (None, true) => tr!("daily-helped-score", score = best.score()),
    };
    let heading = language.say(&tr!("daily-share-heading", day = day));
    let mut text = format!("{heading}\n{stars} {}", language.say(&result));
    if let streak @ 2.. = days.streak(today.0()) {
        text += &format!("\n{}", language.say(&tr!("daily-in-a-row", days = streak)));
    }
    let site = own_address.as_ref().map_or(&preferences.site_address, |own| &own.0);
    commands.trigger(CopyText {
        what: Copied::Result,
        text: format!("{text}\n{site}{}", Link::to_daily(day)),
    });
}
