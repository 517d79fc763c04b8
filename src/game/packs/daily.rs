//! The daily puzzle: making it when it is first wanted, and what has been solved.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::catalog::Packs;
use super::growing::LevelMade;
use super::loading::LoadPack;
use super::navigation::OpenLevel;
use super::sequence::OpenDay;
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::{Job, JobFailed, JobName};
use crate::game::play::LevelAddress;
use crate::game::saving::Progress;
use crate::game::states::FrameSystems;
use crate::generator::Day;
use crate::search::DailyLevel;
use crate::store::Rating;
use crate::store::packs::{Growing, PackId};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(wait).add_systems(
        Update,
        open_or_make.run_if(in_state(Menu::MakingDaily)).in_set(FrameSystems::Open),
    );
}

#[derive(Component)]
struct MakingDay;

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
    mut commands: Commands,
) {
    let day = awaited.0;
    if Days::new(&packs, &progress).get(day).is_some() {
        commands.trigger(OpenDay(day));
    } else if jobs.is_empty()
        && !packs.is_loading(&PackId::Daily)
        && stack.top().menu == Menu::MakingDaily
    {
        let job = Job::search(move || DailyLevel(day), |made| LevelMade(Growing::Daily, made));
        commands
            .spawn((
                JobName(tr!("job-search-daily-level")),
                MakingDay,
                DespawnOnExit(Menu::MakingDaily),
                job,
            ))
            .observe(|_: On<JobFailed>, mut stack: ResMut<MenuStack>| stack.go_back());
    }
}
