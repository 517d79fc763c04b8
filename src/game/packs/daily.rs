//! The daily puzzle: fetching or making it when it is first wanted, and what has been solved.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy::prelude::*;
use chrono::Datelike;

use super::catalog::Packs;
use super::growing::LevelMade;
use super::loading::LoadPack;
use super::navigation::OpenLevel;
use super::sequence::OpenDay;
use crate::game::assets::LevelPack;
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::{Clock, Job, JobFailed, JobName};
use crate::game::play::LevelAddress;
use crate::game::saving::Progress;
use crate::game::states::FrameSystems;
use crate::generator::Day;
use crate::search::{DailyLevel, MadeLevel};
use crate::store::Rating;
use crate::store::packs::{Growing, PackId};
use crate::text::tr;

/// `assets/daily/` has a file for each, since a Sunday's level takes seconds to make.
const READY_MADE: RangeInclusive<i32> = 2026..=2032;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(wait).add_systems(
        Update,
        (take_ready_made, open_or_make)
            .chain()
            .run_if(in_state(Menu::MakingDaily))
            .in_set(FrameSystems::Open),
    );
}

#[derive(Component)]
#[require(Name::new("Making the daily level"), DespawnOnExit::<Menu>(Menu::MakingDaily))]
struct MakingDay;

/// The year's file, while it loads.
#[derive(Component)]
struct ReadyMade(Day, Handle<LevelPack>);

/// The days whose levels have been made.
pub(crate) struct Days(BTreeMap<Day, DayPlayed>);

#[derive(Clone, Copy)]
pub(crate) struct DayPlayed {
    pub index: usize,
    /// `None` until it is solved.
    pub rating: Option<Rating>,
}

impl Days {
    pub(crate) fn new(packs: &Packs, progress: &Progress) -> Self {
        let mut days = BTreeMap::new();
        if let Some(pack) = packs.get(&PackId::Daily) {
            for (index, level) in pack.playable() {
                let played = DayPlayed { index, rating: progress.rating(level, pack.par(index)) };
                days.extend(Day::of_title(&pack.entries[index].title).map(|day| (day, played)));
            }
        }
        Self(days)
    }

    pub(crate) fn get(&self, day: Day) -> Option<DayPlayed> {
        self.0.get(&day).copied()
    }

    pub(crate) fn is_solved(&self, day: Day) -> bool {
        self.get(day).is_some_and(|played| played.rating.is_some())
    }

    pub(crate) fn solved(&self) -> usize {
        self.0.values().filter(|played| played.rating.is_some()).count()
    }

    /// The solved days in a row up to today, or up to yesterday while today is still to do.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let is_solved = |day: &Day| self.is_solved(*day);
        let days = std::iter::successors(Some(today.0), chrono::NaiveDate::pred_opt).map(Day);
        days.skip(usize::from(!is_solved(&today))).take_while(is_solved).count()
    }
}

fn wait(
    request: On<OpenDay>,
    packs: Packs,
    progress: Res<Progress>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    if let Some(DayPlayed { index, .. }) = Days::new(&packs, &progress).get(request.0) {
        return commands.trigger(OpenLevel(LevelAddress { pack: PackId::Daily, index }));
    }
    commands.insert_resource(*request);
    commands.trigger(LoadPack::new(PackId::Daily));
    stack.open(Menu::MakingDaily);
}

fn open_or_make(
    awaited: Res<OpenDay>,
    jobs: Query<(), With<MakingDay>>,
    packs: Packs,
    progress: Res<Progress>,
    stack: Res<MenuStack>,
    server: Res<AssetServer>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let day = awaited.0;
    if Days::new(&packs, &progress).get(day).is_some() {
        commands.trigger(OpenDay(day));
    } else if jobs.is_empty()
        && !packs.is_loading(&PackId::Daily)
        && stack.top().menu == Menu::MakingDaily
    {
        let mut making = commands.spawn(MakingDay);
        if READY_MADE.contains(&day.0.year()) {
            let file = format!("daily/{}.sok", day.0.year());
            making.insert(ReadyMade(day, server.load(file)));
            clock.wait_for_loading();
        } else {
            generate(day, making);
        }
    }
}

/// If the file cannot be fetched, the generator gives the same level.
fn take_ready_made(
    loading: Single<(Entity, &ReadyMade)>,
    server: Res<AssetServer>,
    years: Res<Assets<LevelPack>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let (entity, ReadyMade(day, handle)) = *loading;
    clock.wait_for_loading();
    let year = years.get(handle);
    if year.is_none() && !server.load_state(handle).is_failed() {
        return;
    }
    let title = day.title();
    let entry = year.and_then(|year| year.entries.iter().find(|entry| entry.title == title));
    if let Some(made) = entry.and_then(MadeLevel::of_entry) {
        commands.trigger(LevelMade(Growing::Daily, made));
        commands.entity(entity).despawn();
    } else {
        commands.entity(entity).remove::<ReadyMade>();
        generate(*day, commands.entity(entity));
    }
}

fn generate(day: Day, mut making: EntityCommands) {
    let job = Job::search(move || DailyLevel(day), |made| LevelMade(Growing::Daily, made));
    making
        .insert((JobName(tr!("job-search-daily-level")), job))
        .observe(|_: On<JobFailed>, mut stack: ResMut<MenuStack>| stack.go_back());
}
