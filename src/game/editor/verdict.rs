//! What the solver makes of the sketch. Any change starts it afresh, so none is ever of an older board.
//!
//! The searches follow one another: any solution, then the difficulty, then the shortest solution.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::drafts::Editor;
use crate::drawing::{Flaw, Sketch};
use crate::formats::{Lurd, write_lurd};
use crate::game::help::TimeFactor;
use crate::game::platform::{Job, JobFailed, JobName};
use crate::game::saving::Progress;
use crate::game::states::{FrameSystems, Screen, Turn, TurnSystems};
use crate::generator::Difficulty;
use crate::generator::drawn::Survey;
use crate::puzzle::{Direction, Level, Solution, Square};
use crate::search::{Board, Limits, Optimize, Rate, Solve};
use crate::solver::{self, Measure};
use crate::text::{Phrase, tr};

const SOLVING: Limits = Limits { time: Duration::from_secs(10), mebibytes: 256 };
const SHORTENING: Limits = Limits { time: Duration::from_secs(2), mebibytes: 128 };
const MOST_DOUBLINGS: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_answer)
        .add_observer(think_longer)
        .add_systems(
            Turn,
            start_afresh.run_if(resource_exists::<Editor>).in_set(TurnSystems::React),
        )
        .add_systems(OnEnter(crate::game::menus::Menu::Editor), start_afresh)
        .add_systems(Update, search.run_if(in_state(Screen::Editor)).in_set(FrameSystems::Follow))
        .add_systems(OnExit(Screen::Editor), cancel);
}

#[derive(Resource)]
pub(crate) struct Verdict {
    pub level: Result<Arc<Level>, Flaw>,
    pub outcome: Outcome,
    /// No solution has fewer pushes than the one that is known.
    pub is_fewest: bool,
    /// With whether it was measured to the end. Otherwise the level is at least so hard.
    pub difficulty: Option<(Difficulty, bool)>,
    /// Names another level that is the same puzzle.
    pub twin: Option<Phrase>,
    /// Where the level's corner lies on the sketch.
    pub corner: Square,
    pub(super) dead: Vec<Square>,
    pub(super) stuck: Vec<Square>,
    pub(super) is_inspected: bool,
    of: Arc<Sketch>,
    next: Option<Stage>,
    doublings: u32,
}

#[derive(Clone)]
pub(crate) enum Outcome {
    Thinking,
    /// The search has run out of time.
    Unknown,
    Unsolvable,
    Solved(Arc<Solution>),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Solving,
    Rating,
    Proving,
    Shortening,
}

impl Verdict {
    pub(crate) fn best(&self) -> Option<&Arc<Solution>> {
        if let Outcome::Solved(best) = &self.outcome { Some(best) } else { None }
    }

    /// Takes moves from any source, if they are the best solution so far.
    pub(super) fn consider(&mut self, moves: &[Direction], editor: &mut Editor) -> bool {
        let found = self.level.as_ref().ok().and_then(|level| Solution::verify(level, moves));
        let is_better = |new: &Solution| {
            self.best().is_none_or(|best| Measure::Pushes.prefers(new.score(), best.score()))
        };
        let Some(better) = found.filter(is_better) else { return false };
        editor.draft.solution = write_lurd(better.moves().iter().copied());
        self.outcome = Outcome::Solved(Arc::new(better));
        if matches!(self.next, None | Some(Stage::Solving)) && self.difficulty.is_none() {
            self.next = Some(Stage::Rating);
        }
        true
    }
}

/// A job that is about this very sketch.
#[derive(Component, Default)]
pub(super) struct OfSketch;

#[derive(Component)]
#[require(OfSketch)]
struct VerdictSearch;

/// Searches again, for twice as long.
#[derive(Event, Clone, Copy)]
pub(crate) struct ThinkLonger;

#[derive(Event)]
pub(super) struct DraftSolutionImproved;

#[derive(Event)]
enum Answer {
    Any(solver::Verdict),
    Rated(Survey),
    Fewest(solver::Verdict),
    Shortened(Vec<Direction>),
}

fn cancel(jobs: Query<Entity, With<OfSketch>>, mut commands: Commands) {
    for job in &jobs {
        commands.entity(job).try_despawn();
    }
}

/// A solution that still works is kept, so a level that the solver cannot do keeps its own.
fn start_afresh(
    mut editor: ResMut<Editor>,
    verdict: Option<Res<Verdict>>,
    progress: Res<Progress>,
    jobs: Query<Entity, With<OfSketch>>,
    mut commands: Commands,
) {
    let sketch = editor.sketch_editor.sketch().clone();
    if verdict.is_some_and(|verdict| Arc::ptr_eq(&verdict.of, &sketch)) {
        return;
    }
    cancel(jobs, commands.reborrow());
    let level = sketch.level().map(Arc::new);
    let played = level.as_ref().ok().and_then(|level| progress.of(level)?.bests().by_pushes);
    let mut verdict = Verdict {
        next: level.is_ok().then_some(Stage::Solving),
        level,
        outcome: Outcome::Thinking,
        is_fewest: false,
        difficulty: None,
        twin: None,
        corner: sketch.corner(),
        dead: Vec::new(),
        stuck: Vec::new(),
        is_inspected: false,
        of: sketch,
        doublings: 0,
    };
    let stored = editor.draft.solution.parse::<Lurd>().map(|moves| moves.directions().to_vec());
    for moves in stored.into_iter().chain(played.map(|best| best.directions())) {
        verdict.consider(&moves, &mut editor);
    }
    commands.insert_resource(verdict);
}

fn search(
    verdict: If<Res<Verdict>>,
    editor: Res<Editor>,
    running: Query<(), With<VerdictSearch>>,
    factor: Res<TimeFactor>,
    mut commands: Commands,
) {
    let (Some(stage), Ok(level)) = (verdict.next, verdict.level.clone()) else { return };
    if !running.is_empty() || !editor.sketch_editor.is_settled() {
        return;
    }
    let factor = TimeFactor(factor.0 << verdict.doublings);
    let (board, limits) = (
        move || Board::of(&level),
        factor.applied_to(if stage == Stage::Solving { SOLVING } else { SHORTENING }),
    );
    let moves = verdict.best().map(|best| best.directions()).unwrap_or_default();
    let job = match stage {
        Stage::Solving | Stage::Proving => {
            let fewest_pushes = stage == Stage::Proving;
            let ask = move || Solve { board: board(), fewest_pushes, limits };
            Job::search(ask, if fewest_pushes { Answer::Fewest } else { Answer::Any })
        }
        Stage::Rating => Job::search(move || Rate(board()), Answer::Rated),
        Stage::Shortening => {
            let ask = move || Optimize { board: board(), moves, measure: Measure::Pushes, limits };
            Job::search(ask, |shorter| Answer::Shortened(shorter.moves))
        }
    };
    let give_up =
        |_: On<JobFailed>, mut commands: Commands| commands.trigger(Answer::Shortened(Vec::new()));
    commands.spawn((JobName(tr!("job-search-verdict")), VerdictSearch, job)).observe(give_up);
}

fn take_answer(
    answer: On<Answer>,
    mut verdict: ResMut<Verdict>,
    mut editor: ResMut<Editor>,
    mut commands: Commands,
) {
    use solver::Verdict::{GaveUp, Solved, Unsolvable};
    let (moves, next) = match answer.event() {
        Answer::Any(Solved(moves)) => (Some(moves), Some(Stage::Rating)),
        Answer::Any(Unsolvable) => {
            verdict.outcome = Outcome::Unsolvable;
            (None, None)
        }
        Answer::Any(GaveUp) => (None, verdict.best().map(|_| Stage::Rating)),
        Answer::Rated(Survey { states, solution }) => {
            verdict.is_fewest = solution.is_some();
            verdict.difficulty = Some((Difficulty::of_states(*states), verdict.is_fewest));
            (
                solution.as_ref(),
                Some(if verdict.is_fewest { Stage::Shortening } else { Stage::Proving }),
            )
        }
        Answer::Fewest(Solved(moves)) => {
            verdict.is_fewest = true;
            (Some(moves), None)
        }
        Answer::Fewest(_) => (None, Some(Stage::Shortening)),
        Answer::Shortened(moves) => (Some(moves), None),
    };
    if moves.is_some_and(|moves| verdict.consider(moves, &mut editor)) {
        commands.trigger(DraftSolutionImproved);
    }
    if matches!(verdict.outcome, Outcome::Thinking) {
        verdict.outcome = Outcome::Unknown;
    }
    verdict.next = next;
}

fn think_longer(_: On<ThinkLonger>, mut verdict: ResMut<Verdict>) {
    if verdict.next.is_none() {
        verdict.doublings = (verdict.doublings + 1).min(MOST_DOUBLINGS);
        verdict.next = Some(if verdict.best().is_some() { Stage::Proving } else { Stage::Solving });
        if verdict.best().is_none() {
            verdict.outcome = Outcome::Thinking;
        }
    }
}
