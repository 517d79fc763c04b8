//! Notes what the player does, in [`Progress`] and in the queue for the disk.

use std::sync::Arc;

use bevy::prelude::*;

use super::{CaughtUp, Progress, Saves};
use crate::game::platform::{Clock, InView};
use crate::game::play::{
    CurrentLevel, Grid, GridChanged, GridReplaced, Helped, LevelSolved, LineLeft, OppositeAttempt,
};
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Mode, Turn, TurnSystems};
use crate::puzzle::{Level, Solution};
use crate::store::packs::PackId;
use crate::store::settings::Settings;
use crate::store::{LevelProgress, Place, Save};
use bevy::ecs::system::SystemParam;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_place)
        .add_observer(take_place_back)
        .add_observer(record_par)
        .add_observer(record_improvement)
        .configure_sets(Turn, RecordSystems.in_set(TurnSystems::React))
        .add_systems(Turn, (record_attempt, record_win).chain().in_set(RecordSystems))
        .add_systems(
            Update,
            record_settings.run_if(resource_changed::<Preferences>).in_set(FrameSystems::Follow),
        );
}

/// Whatever runs before these sees the progress as it was before this turn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RecordSystems;

/// For a change that the player asks for outright.
#[derive(SystemParam)]
pub(crate) struct ProgressEditor<'w> {
    pub progress: ResMut<'w, Progress>,
    saves: ResMut<'w, Saves>,
}

impl ProgressEditor<'_> {
    pub(crate) fn edit(&mut self, level: &CurrentLevel, change: impl FnOnce(&mut LevelProgress)) {
        let known = self.progress.entry(level);
        change(known);
        self.saves.now(Save::Progress(known.clone()));
        self.progress.tallies.clear();
    }

    /// For a board that has been played, but need not be in play.
    pub(crate) fn edit_board(&mut self, level: &Level, change: impl FnOnce(&mut LevelProgress)) {
        self.progress.read_now(level);
        if let Some(known) = self.progress.levels.get_mut(&level.fingerprint()) {
            change(known);
            self.saves.now(Save::Progress(known.clone()));
        }
    }
}

/// A solution that the player did not make, to measure theirs against.
#[derive(Event)]
pub(crate) struct ParFound {
    pub level: CurrentLevel,
    pub solution: Arc<Solution>,
    pub source: ParSource,
}

/// The optimiser has shortened a solution of the player's.
#[derive(Event)]
pub(crate) struct SolutionImproved {
    pub level: CurrentLevel,
    pub solution: Arc<Solution>,
}

#[derive(Clone, Copy)]
pub(crate) enum ParSource {
    Pack,
    /// It is proved to have the fewest pushes.
    Solver,
}

fn record_attempt(
    mut changes: MessageReader<GridChanged>,
    mut left: MessageReader<LineLeft>,
    grid: If<Res<Grid>>,
    other: Res<OppositeAttempt>,
    helped: Res<Helped>,
    current: Option<Res<CurrentLevel>>,
    mode: Res<State<Mode>>,
    clock: Res<Clock>,
    mut progress: ResMut<Progress>,
    mut saves: ResMut<Saves>,
) {
    let has_moved = changes.read().filter(|change| change.moves_anything()).count() > 0;
    if *mode != Mode::Play {
        return left.clear();
    }
    let Some(current) = current else { return left.clear() };
    let was_seen = progress.of(&current.level).is_some_and(|known| known.hint_seen);
    if has_moved || was_seen != helped.0 {
        let known = progress.entry(&current);
        for LineLeft(line) in left.read() {
            known.lines.keep(line.clone());
        }
        known.hint_seen = helped.0;
        known.set_attempt(&grid);
        if other.is_changed() {
            known.set_opposite_attempt(other.as_ref().as_ref());
        }
        saves.after_move(Save::Progress(known.clone()), &grid, clock.now());
    }
}

fn record_win(
    mut wins: MessageReader<LevelSolved>,
    current: Option<Res<CurrentLevel>>,
    mut progress: ResMut<Progress>,
    mut saves: ResMut<Saves>,
) {
    for win in wins.read().filter(|win| win.mode == Mode::Play) {
        let Some(current) = &current else { continue };
        progress.tallies.clear();
        let known = progress.entry(current);
        known.add_solution(&win.solution, win.helped);
        if !win.helped {
            known.try_challenge(&win.solution);
        }
        saves.now(Save::Progress(known.clone()));
    }
}

fn record_improvement(
    improved: On<SolutionImproved>,
    mut progress: ResMut<Progress>,
    mut saves: ResMut<Saves>,
) {
    progress.tallies.clear();
    let known = progress.entry(&improved.level);
    known.add_solution(&improved.solution, true);
    saves.now(Save::Progress(known.clone()));
}

/// It reaches the disk with the first move, so that merely looking at a level stores nothing.
fn record_par(found: On<ParFound>, mut progress: ResMut<Progress>, mut saves: ResMut<Saves>) {
    let known = progress.entry(&found.level);
    match found.source {
        ParSource::Solver => known.par = Some(found.solution.clone()),
        ParSource::Pack if known.add_known(&found.solution) => {}
        ParSource::Pack => return,
    }
    if known.is_played() {
        saves.soon(Save::Progress(known.clone()));
    }
    progress.tallies.clear();
}

fn record_place(
    replaced: On<GridReplaced>,
    current: Option<Res<CurrentLevel>>,
    mut progress: ResMut<Progress>,
    mut saves: ResMut<Saves>,
    mut commands: Commands,
) {
    match (replaced.0, current) {
        (Mode::Scene, _) => commands.trigger(InView::Nothing),
        (Mode::Play, Some(current)) => {
            commands.trigger(InView::Level(save_place(&current, &mut progress, &mut saves)));
        }
        _ => {}
    }
}

/// Continue should lead to the window that was played last, and not to the one opened last.
fn take_place_back(
    _: On<CaughtUp>,
    current: If<Res<CurrentLevel>>,
    mode: Res<State<Mode>>,
    mut progress: ResMut<Progress>,
    mut saves: ResMut<Saves>,
) {
    if *mode == Mode::Play {
        save_place(&current, &mut progress, &mut saves);
    }
}

fn save_place(current: &CurrentLevel, progress: &mut Progress, saves: &mut Saves) -> Place {
    let place = Place::new(current.address.pack.clone(), current.address.index, &current.level);
    let place = place.after(progress.place.as_ref());
    if place.pack != PackId::Piped && progress.place.as_ref() != Some(&place) {
        saves.now(Save::Place(place.clone()));
        progress.place = Some(place.clone());
    }
    place
}

fn record_settings(
    preferences: Res<Preferences>,
    mut last: Local<Option<Settings>>,
    mut saves: ResMut<Saves>,
) {
    if let Some(before) = last.replace(preferences.0.clone())
        && before != preferences.0
    {
        saves.now(Save::Settings { before, after: preferences.0.clone() });
    }
}
