//! Hints: the next crate and its route, or the way back to a position that can be won.
//!
//! A search finds a line to the end, while the player is free to play on. Each request then follows
//! that line from the present position, in a short job that presses wait for.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::search::{OtherPacks, Running, TimeFactor};
use crate::game::input::{HintAsked, Input, InputQueue};
use crate::game::menus::Menu;
use crate::game::notice::Notice;
use crate::game::platform::{Clock, HoldsInput, Job, JobName};
use crate::game::play::{
    CurrentLevel, Grid, GridChanged, GridReplaced, HintSeen, MoveRequested, StartReplay,
};
use crate::game::saving::Progress;
use crate::game::states::{Turn, TurnSystems};
use crate::puzzle::{self, Direction, Level, Origin, Position, Push, Replay, Solution, Step};
use crate::search::{Board, Hint, Limits};
use crate::solver::{Advice, KnownSolution};
use crate::store::par;
use crate::store::settings::Action;
use crate::text::tr;

const FIRST_TRY: Limits = Limits { time: Duration::from_secs(10), mebibytes: 256 };
/// Each time that the player asks again, the search gets twice as long, up to this many times.
const MOST_DOUBLINGS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>()
        .add_observer(follow_line)
        .add_observer(grant)
        .add_observer(search)
        .add_observer(take_advice)
        .add_observer(|_: On<GridReplaced>, mut commands: Commands| {
            commands.run_system_cached(forget)
        })
        .add_observer(|_: On<HintAsked>, mut commands: Commands| {
            commands.trigger(HintRequest::NextCrate)
        })
        .add_systems(Turn, forget.run_if(crates_moved).in_set(TurnSystems::React))
        .add_systems(
            Turn,
            give_advice.run_if(in_state(Menu::None)).after(forget).in_set(TurnSystems::React),
        )
        .add_systems(OnEnter(Menu::None), |hints: Res<Hints>, mut clock: ResMut<Clock>| {
            if hints.pending.is_some() {
                clock.lay_out_again();
            }
        });
}

/// What the player wants of the solver.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HintRequest {
    NextCrate,
    TheRest,
}

/// There is no hint from here, but there may be once all but `keep` moves are undone.
#[derive(Event)]
pub(crate) struct RewindAdvised {
    pub keep: usize,
    pub place: RewindPlace,
}

#[derive(Clone, Copy)]
pub(crate) enum RewindPlace {
    /// The position is lost, and that one can be won.
    Winnable,
    /// The position is lost, and that one is not known to be.
    Undecided,
    /// The search found nothing, and a known solution passes through that one.
    KnownLine,
}

#[derive(Resource, Default)]
pub(crate) struct Hints {
    shown: Option<Plan>,
    /// The last solution found. Hints stay on it, and so never go in circles. On another level
    /// it simply fails to replay.
    line: Option<Arc<HintLine>>,
    failures: u32,
    /// It came while a menu or the cursor had the input, and waits for the board to have it again.
    pending: Option<Advice>,
}

/// From the start to the end, through the position where it was found.
struct HintLine {
    moves: Vec<Direction>,
    known: KnownSolution,
}

/// The pushes of one crate, up to where it rests. There is at least one.
pub(crate) type Plan = Vec<Push>;

impl Hints {
    pub(crate) fn shown(&self) -> Option<&Plan> {
        self.shown.as_ref()
    }

    /// The whole solution that hints on this level have come from.
    pub(crate) fn solution(&self, level: &Level) -> Option<Solution> {
        Solution::verify(level, &self.line.as_ref()?.moves)
    }
}

/// The job that is looking for a line.
#[derive(Component)]
pub(crate) struct HintSearch {
    pub began: Duration,
}

/// The requests that wait for the search. None is lost.
#[derive(Resource, Default)]
struct Waiting(Vec<HintRequest>);

#[derive(Component)]
struct FollowJob;

/// The moves from here to the end, if the position is on the line.
#[derive(Event)]
struct Followed(HintRequest, Option<Vec<Direction>>);

#[derive(Event)]
struct SearchWanted(HintRequest);

#[derive(Event)]
struct SearchEnded(Advice, Option<HintLine>);

fn follow_line(
    request: On<HintRequest>,
    hints: Res<Hints>,
    grid: Res<Grid>,
    mut commands: Commands,
) {
    let request = *request;
    if grid.is_solved() {
        return commands.trigger(Notice::info(tr!("hint-this-level-is-solved")));
    }
    let Some(line) = hints.line.clone() else { return commands.trigger(SearchWanted(request)) };
    let (level, position) = (grid.level().clone(), grid.position().clone());
    let work = move || Followed(request, line.known.moves_from(&level, &position));
    commands.spawn((JobName(tr!("job-hint")), FollowJob, HoldsInput, Job::new(work)));
}

fn grant(
    followed: On<Followed>,
    mut hints: ResMut<Hints>,
    mut hint_seen: ResMut<HintSeen>,
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    mut requests: MessageWriter<MoveRequested>,
    mut commands: Commands,
) {
    let Followed(request, Some(moves)) = followed.event() else {
        return commands.trigger(SearchWanted(followed.0));
    };
    hint_seen.0 = true;
    if *request == HintRequest::TheRest {
        let rest = Replay::from_position(grid.level(), grid.position().clone(), moves).moves;
        let (own, origin) = (grid.moves_so_far(), Origin { joined: false, helped: true });
        let steps =
            own.steps.iter().copied().chain(rest.into_iter().map(|made| Step { made, origin }));
        let line = puzzle::Line { steps: steps.collect(), ..own };
        commands.trigger(StartReplay { level: current.clone(), line, is_timeline: false });
        return;
    }
    let made = Replay::from_position(grid.level(), grid.position().clone(), moves).moves;
    let pushes = Push::all_in(grid.position().man(), &made);
    let is_same_crate = |push: &Push, next: &Push| push.to() == next.from;
    let Some(plan) = pushes.chunk_by(is_same_crate).next() else { return };
    if hints.shown.take().is_some() {
        let mut ends = (1..).zip(&made).filter(|(_, made)| made.is_push);
        let length = ends.nth(plan.len() - 1).map_or(0, |(length, _)| length);
        requests.write_batch(MoveRequested::path(&made[..length], true));
    } else {
        hints.shown = Some(plan.to_vec());
    }
}

fn search(
    wanted: On<SearchWanted>,
    running: Query<(), With<HintSearch>>,
    waiting: Option<ResMut<Waiting>>,
    hints: Res<Hints>,
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    progress: Res<Progress>,
    others: Res<OtherPacks>,
    factor: Res<TimeFactor>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if !running.is_empty()
        && let Some(mut waiting) = waiting
    {
        return waiting.0.push(wanted.0);
    }
    commands.insert_resource(Waiting(vec![wanted.0]));

    let (level, played) = (grid.level().clone(), grid.directions());
    let (entry, others, line) = (current.entry.clone(), others.clone(), hints.line.clone());
    let known = progress.of(&level);
    let saved_par = known.and_then(|known| known.best_par().cloned());
    let best = known.and_then(|known| known.bests().by_pushes);
    let limits = TimeFactor(factor.0 << hints.failures.min(MOST_DOUBLINGS)).applied_to(FIRST_TRY);
    let finish = {
        let (level, played) = (level.clone(), played.clone());
        move |advice| {
            let Advice::Solution(rest) = &advice else { return SearchEnded(advice, None) };
            let moves = [&played[..], rest].concat();
            let known = KnownSolution::new(&level, &Position::start(&level), &moves);
            SearchEnded(advice, Some(HintLine { moves, known }))
        }
    };
    let ask = move || {
        let mut known: Vec<_> = par(&entry).map(Arc::new).into_iter().chain(saved_par).collect();
        if known.is_empty() {
            known.extend(others.solution(&level));
        }
        known.extend(best);
        known.sort_by_key(|solution| solution.score().pushes);
        let mut solutions = Vec::from_iter(line.map(|line| line.moves.clone()));
        solutions.extend(known.iter().map(|solution| solution.directions()));
        Hint { board: Board::of(&level), played, solutions, limits }
    };
    let name = JobName(tr!("job-search-hint"));
    commands.spawn((name, HintSearch { began: clock.now() }, Job::search(ask, finish)));
}

fn take_advice(mut ended: On<SearchEnded>, mut hints: ResMut<Hints>) {
    if let Some(line) = ended.1.take() {
        hints.line = Some(Arc::new(line));
    }
    hints.failures += u32::from(matches!(ended.0, Advice::Unknown | Advice::OffTrack { .. }));
    hints.pending = Some(ended.0.clone());
}

fn give_advice(
    mut hints: ResMut<Hints>,
    waiting: If<Res<Waiting>>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let (Some(advice), If(waiting)) = (hints.bypass_change_detection().pending.take(), waiting)
    else {
        return;
    };
    match advice {
        Advice::Solution(_) if waiting.0.contains(&HintRequest::TheRest) => {
            commands.trigger(HintRequest::TheRest);
        }
        Advice::Solution(_) => {
            // As inputs, each gets a turn of its own, and sees what the one before did.
            for _ in &waiting.0 {
                queue.push_front(Input::Repeated(Action::Hint));
            }
        }
        Advice::Lost { keep, is_sure_win } => {
            let place = if is_sure_win { RewindPlace::Winnable } else { RewindPlace::Undecided };
            commands.trigger(RewindAdvised { keep, place });
        }
        Advice::OffTrack { keep } => {
            commands.trigger(RewindAdvised { keep, place: RewindPlace::KnownLine });
        }
        Advice::Impossible => {
            commands.trigger(Notice::warning(tr!("hint-impossible")));
        }
        Advice::Unknown => {
            commands.trigger(Notice::warning(tr!("hint-ask-again")));
        }
    }
}

/// A hint, and the search for one, hold while the man only walks.
fn crates_moved(mut changes: MessageReader<GridChanged>) -> bool {
    changes.read().filter(|change| change.moves_crates()).count() > 0
}

fn forget(
    running: Running<Or<(With<HintSearch>, With<FollowJob>)>>,
    mut hints: ResMut<Hints>,
    mut commands: Commands,
) {
    running.cancel(&mut commands);
    *hints = Hints { line: hints.line.take(), ..default() };
}
