//! Hints, in steps: a nudge, the next crate, its route, and then the pushes. In a lost position, the
//! culprits and then the way back.
//!
//! The first press starts a search, while the player is free to play on. The later ones need none.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::search::{OtherPacks, Running, TimeFactor};
use crate::game::input::{HintAsked, Input, InputQueue};
use crate::game::menus::Menu;
use crate::game::notice::Notice;
use crate::game::platform::{Clock, HoldsInput, Job, JobName};
use crate::game::play::{
    CurrentLevel, Grid, GridChanged, GridReplaced, Helped, HistoryRequested, MoveRequested,
    ReplayRequested, StartReplay,
};
use crate::game::saving::Progress;
use crate::game::states::{Turn, TurnSystems};
use crate::puzzle::{
    Direction, Level, Line, Move, Origin, Position, Push, Solution, Square, Step, shift_crates,
};
use crate::search::{Board, Hint, Limits, Played};
use crate::solver::{Counsel, Loss, Nudge, Rewind};
use crate::store::par;
use crate::store::settings::Action;
use crate::text::tr;

const FIRST_TRY: Limits = Limits { time: Duration::from_secs(10), mebibytes: 256 };
/// For the nudges or the culprits. It is short, because every first press waits for it.
const EXPLAINING: Limits = Limits { time: Duration::from_millis(700), mebibytes: 16 };
/// Each time that the player asks again, the search gets twice as long, up to this many times.
const MOST_DOUBLINGS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>()
        .add_observer(take_next_step)
        .add_observer(|_: On<SolveFromHere>, mut commands: Commands| {
            commands.trigger(SearchWanted(Wish::TheRest))
        })
        .add_observer(search)
        .add_observer(take_counsel)
        .add_observer(make_moves)
        .add_observer(|_: On<GridReplaced>, mut hints: ResMut<Hints>, mut commands: Commands| {
            hints.told.clear();
            commands.run_system_cached(forget)
        })
        .add_systems(
            Turn,
            (follow_grid, show_counsel.run_if(in_state(Menu::None)))
                .chain()
                .in_set(TurnSystems::React),
        )
        .add_systems(OnEnter(Menu::None), |hints: Res<Hints>, mut clock: ResMut<Clock>| {
            if hints.pending.is_some() {
                clock.lay_out_again();
            }
        });
}

/// Replays the rest of a solution.
#[derive(Event, Clone, Copy)]
pub(crate) struct SolveFromHere;

/// The pushes or the pulls of one crate, up to where it rests. There is at least one.
pub(crate) type Plan = Vec<Push>;

/// What is on the board now. The next press goes on from it.
#[derive(Clone)]
pub(crate) enum HintStep {
    /// With none, it says only that the position can be won.
    Nudge(Option<Nudge>, Plan),
    Crate(Plan),
    Route(Plan),
    /// There is no rewind if the level is lost from its start.
    Lost(Loss, Option<Rewind>),
    /// The search has found nothing.
    OffTrack(Rewind),
}

impl HintStep {
    /// The squares that it is about, if it picks any out. The board rings them, and speech names them.
    pub(crate) fn squares(&self) -> Option<Vec<Square>> {
        match self {
            Self::Nudge(Some(nudge), _) => Some(vec![nudge.squares[0]]),
            Self::Crate(plan) => Some(vec![plan[0].from]),
            Self::Lost(loss, _) => Some(loss.culprits.clone()),
            Self::Nudge(None, _) | Self::Route(_) | Self::OffTrack(_) => None,
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Hints {
    step: Option<HintStep>,
    /// The last solution found. Hints stay on it, and so never go in circles. On another level
    /// it simply fails to replay.
    solution: Option<Vec<Direction>>,
    /// The nudges given on this level. One that the player has not had is worth more.
    told: Vec<Nudge>,
    failures: u32,
    /// What the search is for. No press is lost while it runs.
    wishes: Vec<Wish>,
    /// It came while a menu or the cursor had the input, and waits for the board to have it again.
    pending: Option<Counsel>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    NextStep,
    TheRest,
}

impl Hints {
    pub(crate) fn step(&self) -> Option<&HintStep> {
        self.step.as_ref()
    }

    /// The whole solution that hints on this level have come from.
    pub(crate) fn solution(&self, level: &Level) -> Option<Solution> {
        Solution::verify(level, self.solution.as_ref()?)
    }
}

/// The job that is looking for a solution.
#[derive(Component)]
pub(crate) struct HintSearch {
    pub began: Duration,
}

#[derive(Component)]
struct WalkJob;

#[derive(Event)]
struct SearchWanted(Wish);

#[derive(Event)]
struct SearchEnded(Counsel);

/// The moves of a plan, after a jump if backward play must begin elsewhere.
#[derive(Event, Default)]
struct MovesFound {
    jump: Option<Square>,
    moves: Vec<Move>,
}

fn take_next_step(
    _: On<HintAsked>,
    mut hints: ResMut<Hints>,
    mut helped: ResMut<Helped>,
    grid: Res<Grid>,
    mut commands: Commands,
) {
    match hints.step.take() {
        None => commands.trigger(SearchWanted(Wish::NextStep)),
        Some(HintStep::Nudge(_, plan)) => {
            (hints.step, helped.0) = (Some(HintStep::Crate(plan)), true)
        }
        Some(HintStep::Crate(plan)) => hints.step = Some(HintStep::Route(plan)),
        Some(HintStep::Route(plan)) => {
            let (level, position) = (grid.level().clone(), grid.position().clone());
            let work = move || moves_of(&plan, &level, position).unwrap_or_default();
            commands.spawn((JobName(tr!("job-hint")), WalkJob, HoldsInput, Job::new(work)));
        }
        Some(HintStep::Lost(_, Some(rewind)) | HintStep::OffTrack(rewind)) => {
            commands.trigger(HistoryRequested::RewindTo(rewind.keep))
        }
        Some(HintStep::Lost(_, None)) => {}
    }
}

fn moves_of(plan: &[Push], level: &Level, mut position: Position) -> Option<MovesFound> {
    if let Some(moves) = shift_crates(level, &mut position.clone(), plan.iter().copied()) {
        return Some(MovesFound { jump: None, moves });
    }
    let jump = plan.first().map(|pull| pull.to()).filter(|&square| position.jump(level, square))?;
    Some(MovesFound {
        jump: Some(jump),
        moves: shift_crates(level, &mut position, plan.iter().copied())?,
    })
}

fn make_moves(
    found: On<MovesFound>,
    mut history: MessageWriter<HistoryRequested>,
    mut moves: MessageWriter<MoveRequested>,
) {
    history.write_batch(found.jump.map(HistoryRequested::Jump));
    moves.write_batch(MoveRequested::path(&found.moves, true));
}

fn search(
    wanted: On<SearchWanted>,
    running: Query<(), With<HintSearch>>,
    mut hints: ResMut<Hints>,
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    progress: Res<Progress>,
    others: Res<OtherPacks>,
    factor: Res<TimeFactor>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if grid.is_solved() {
        return commands.trigger(Notice::info(tr!("hint-this-level-is-solved")));
    }
    if !running.is_empty() || hints.pending.is_some() {
        return hints.wishes.push(wanted.0);
    }
    hints.wishes = vec![wanted.0];
    let (level, played) = (current.level.clone(), Played::of(&grid));
    let (entry, others, last) = (current.entry.clone(), others.clone(), hints.solution.clone());
    let known = progress.of(&level);
    let saved_par = known.and_then(|known| known.best_par().cloned());
    let best = known.and_then(|known| known.bests().by_pushes);
    let solving = TimeFactor(factor.0 << hints.failures.min(MOST_DOUBLINGS)).applied_to(FIRST_TRY);
    let explaining = factor.applied_to(EXPLAINING);
    let ask = move || {
        let mut known: Vec<_> = par(&entry).map(Arc::new).into_iter().chain(saved_par).collect();
        if known.is_empty() {
            known.extend(others.solution(&level));
        }
        known.extend(best);
        known.sort_by_key(|solution| solution.score().pushes);
        let solutions =
            last.into_iter().chain(known.iter().map(|solution| solution.directions())).collect();
        Hint { board: Board::of(&level), played, solutions, solving, explaining }
    };
    let name = JobName(tr!("job-search-hint"));
    commands.spawn((name, HintSearch { began: clock.now() }, Job::search(ask, SearchEnded)));
}

fn take_counsel(ended: On<SearchEnded>, mut hints: ResMut<Hints>) {
    match &ended.0 {
        Counsel::Winnable { solution, .. } => hints.solution = Some(solution.clone()),
        Counsel::Unknown(_) => hints.failures += 1,
        Counsel::Lost(..) => {}
    }
    hints.pending = Some(ended.0.clone());
}

fn show_counsel(
    mut hints: ResMut<Hints>,
    grid: If<Res<Grid>>,
    current: If<Res<CurrentLevel>>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let Some(counsel) = hints.bypass_change_detection().pending.take() else { return };
    let wishes = std::mem::take(&mut hints.wishes);
    match counsel {
        Counsel::Winnable { shifts, .. } if wishes.contains(&Wish::TheRest) => {
            let rest = shift_crates(grid.level(), &mut grid.position().clone(), shifts)
                .unwrap_or_default();
            let (own, origin) = (grid.moves_so_far(), Origin { joined: false, helped: true });
            let steps =
                own.steps.iter().copied().chain(rest.into_iter().map(|made| Step { made, origin }));
            let line = Line { steps: steps.collect(), ..own };
            commands.trigger(ReplayRequested(StartReplay {
                level: current.clone(),
                line,
                is_timeline: false,
            }));
        }
        Counsel::Winnable { shifts, nudges, .. } => {
            let Some(plan) = shifts.chunk_by(|shift, next| shift.to() == next.from).next() else {
                return;
            };
            let nudge =
                nudges.iter().find(|nudge| !hints.told.contains(nudge)).or(nudges.first()).cloned();
            hints.told.extend(nudge.clone());
            hints.step = Some(HintStep::Nudge(nudge, plan.to_vec()));
            // As inputs, each gets a turn of its own, and sees what the one before did.
            queue.next(wishes.iter().skip(1).map(|_| Input::Repeated(Action::Hint)));
        }
        Counsel::Lost(loss, rewind) => hints.step = Some(HintStep::Lost(loss, rewind)),
        Counsel::Unknown(Some(rewind)) => hints.step = Some(HintStep::OffTrack(rewind)),
        Counsel::Unknown(None) => commands.trigger(Notice::warning(tr!("hint-ask-again"))),
    }
}

/// A hint, and the search for one, hold while the man only walks. But a step declines the offer to go
/// back to a known solution, so that the next press searches for longer.
fn follow_grid(
    mut changes: MessageReader<GridChanged>,
    mut hints: ResMut<Hints>,
    running: Running<Or<(With<HintSearch>, With<WalkJob>)>>,
    mut commands: Commands,
) {
    let changes: Vec<_> = changes.read().collect();
    if changes.iter().any(|change| change.moves_crates()) {
        forget(running, hints, commands.reborrow());
    } else if !changes.is_empty() && matches!(hints.step, Some(HintStep::OffTrack(_))) {
        hints.step = None;
    }
}

fn forget(
    running: Running<Or<(With<HintSearch>, With<WalkJob>)>>,
    mut hints: ResMut<Hints>,
    mut commands: Commands,
) {
    running.cancel(&mut commands);
    *hints = Hints {
        solution: hints.solution.take(),
        told: std::mem::take(&mut hints.told),
        ..default()
    };
}
