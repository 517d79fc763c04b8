//! Hints: the next push from where the player stands, or the way back to a position that can be won.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::clock::Clock;
use crate::game::input::{Acted, Input, InputQueue};
use crate::game::play::{Grid, GridChanged, MoveRequested};
use crate::game::schedule::{Frame, Step, Turn};
use crate::game::screens::{offer_rewind, watch_rest};
use crate::game::search::{Allowance, Running, Searcher};
use crate::game::ui::{Menu, Notice};
use crate::puzzle::{Direction, Position, Replay, Square};
use crate::solver::{Advice, Line, advise};
use crate::store::par;
use crate::store::settings::{Action, Context};

const FIRST_TRY: Allowance = Allowance { time: Duration::from_secs(10), mebibytes: 256 };
/// Each time that the player asks again, the search gets twice as long, up to this many times.
const MOST_DOUBLINGS: u32 = 3;
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>()
        .add_observer(ask)
        .add_systems(Turn, read_action.in_set(Step::Request))
        .add_systems(Turn, forget.in_set(Step::Judge))
        .add_systems(Update, keep_progress_moving.in_set(Frame::Follow));
}

/// What the player wants of the solver.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    NextPush,
    TheRest,
}

#[derive(Resource, Default)]
pub struct Hints {
    /// The crate to push, and which way.
    pub shown: Option<(Square, Direction)>,
    search: Option<(Running, Duration)>,
    /// Wishes made while the search ran. None is lost.
    waiting: Vec<Wish>,
    /// The last solution found. Hints stay on it, and so never go in circles. On another level
    /// it simply fails to replay.
    line: Option<Arc<Line>>,
    failures: u32,
}

impl Hints {
    /// When the running search began, and how many positions it has looked at.
    pub fn progress(&self) -> Option<(Duration, u64)> {
        self.search.as_ref().map(|(running, began)| (*began, running.positions()))
    }
}

fn read_action(mut acted: MessageReader<Acted>, mut commands: Commands) {
    for _ in
        acted.read().filter(|acted| acted.action == Action::Hint && acted.context == Context::Play)
    {
        commands.trigger(Wish::NextPush);
    }
}

fn ask(
    wish: On<Wish>,
    mut hints: ResMut<Hints>,
    grid: Res<Grid>,
    searcher: Searcher,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (wish, level) = (*wish, grid.level().clone());
    if grid.is_won() {
        return commands.trigger(Notice::info("This level is solved"));
    }
    if let Some(moves) = hints.line.as_ref().and_then(|line| line.from(&level, grid.position())) {
        return commands.run_system_cached_with(grant, (wish, moves));
    }
    hints.waiting.push(wish);
    if hints.search.is_some() {
        return;
    }

    let (at, position, line) = (grid.at.clone(), grid.position().clone(), hints.line.clone());
    let played: Vec<_> = grid.moves().map(|made| made.direction).collect();
    let work = move |options| {
        let of_pack = par(at.entry())
            .map(|par| Line::new(&level, &Position::start(&level), &par.directions()));
        let lines: Vec<_> = line.map(Arc::unwrap_or_clone).into_iter().chain(of_pack).collect();
        let advice = advise(&level, &played, &lines, &options);
        let line = if let Advice::Way(moves) = &advice {
            Some(Line::new(&level, &position, moves))
        } else {
            None
        };
        (advice, line)
    };
    let allowance =
        Allowance { time: FIRST_TRY.time * (1 << hints.failures.min(MOST_DOUBLINGS)), ..FIRST_TRY };
    hints.search = Some((
        searcher.start(allowance, work, |(advice, line), world| answer(advice, line, world)),
        clock.now(),
    ));
}

fn answer(advice: Advice, line: Option<Line>, world: &mut World) {
    let is_playing = *world.resource::<State<Menu>>() == Menu::None;
    let mut hints = world.resource_mut::<Hints>();
    hints.search = None;
    hints.line = line.map(Arc::new).or(hints.line.take());
    hints.failures += u32::from(matches!(advice, Advice::Unknown | Advice::Astray { .. }));
    let wishes = std::mem::take(&mut hints.waiting);
    match advice {
        // The player has moved on to a menu, which nothing should interrupt.
        _ if !is_playing => {}
        Advice::Way(_) => {
            // As inputs, each gets a turn of its own, and sees what the one before did.
            let mut queue = world.resource_mut::<InputQueue>();
            let hints = wishes.iter().filter(|&&wish| wish == Wish::NextPush).count();
            (0..hints).for_each(|_| queue.push_front(Input::Repeated(Action::Hint)));
            if wishes.contains(&Wish::TheRest) {
                world.trigger(Wish::TheRest);
            }
        }
        Advice::Lost { keep, is_sure_win } => {
            let place = if is_sure_win { "could still be won" } else { "is not known to be lost" };
            offer_rewind(
                "This position is lost",
                &format!("to the last position that {place}"),
                keep,
                world,
            );
        }
        Advice::Astray { keep } => {
            offer_rewind("No answer yet", "to where a known solution goes on", keep, world)
        }
        Advice::Impossible => {
            world.trigger(Notice::warning("This level cannot be solved, even from the start"))
        }
        Advice::Unknown => {
            world.trigger(Notice::warning("No answer yet. Ask again for a longer search"))
        }
    }
}

fn grant(
    In((wish, moves)): In<(Wish, Vec<Direction>)>,
    mut hints: ResMut<Hints>,
    mut grid: ResMut<Grid>,
    mut requests: MessageWriter<MoveRequested>,
    mut commands: Commands,
) {
    grid.is_advised = true;
    if wish == Wish::TheRest {
        return commands.queue(move |world: &mut World| watch_rest(&moves, world));
    }
    let replay = Replay::from_position(grid.level(), grid.position().clone(), &moves);
    let Some(push) = replay.moves.iter().position(|made| made.is_push) else { return };
    if hints.shown.take().is_some() {
        requests.write_batch(MoveRequested::path(&moves[..=push], true));
    } else {
        let load =
            moves[..=push].iter().fold(grid.position().man(), |square, &step| square.step(step));
        hints.shown = Some((load, moves[push]));
    }
}

/// A hint, and the search for one, hold while the man only walks.
fn forget(mut changes: MessageReader<GridChanged>, mut hints: ResMut<Hints>) {
    if changes.read().filter(|change| change.moves_crates()).count() > 0 {
        *hints = Hints { line: hints.line.take(), ..default() };
    }
}

fn keep_progress_moving(hints: Res<Hints>, mut clock: ResMut<Clock>) {
    if hints.search.is_some() {
        let next = clock.now() + PROGRESS_EVERY;
        clock.wake_at(next);
    }
}
