//! Pointing at the board, by mouse or by cursor: walk there, or push a crate there.

use std::sync::Arc;

use bevy::prelude::*;

use super::queue::{Input, Pointing};
use crate::game::menus::InputTarget;
use crate::game::platform::{HoldsInput, Job, JobName};
use crate::game::play::{Grid, GridChanged, GridReplaced, HistoryRequested, MoveRequested};
use crate::game::states::{Turn, TurnSystems};
use crate::puzzle::{CrateRoutes, Move, Reach, Square, Tile, walk_to};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .add_observer(choose)
        .add_observer(take_route)
        .add_observer(forget_on_new_grid)
        .add_systems(Turn, follow_mouse.in_set(TurnSystems::Request))
        .add_systems(Turn, drop_when_stale.in_set(TurnSystems::React));
}

#[derive(Resource, Default)]
pub(crate) struct Aim {
    /// The square pointed at.
    pub square: Option<Square>,
    /// The crate picked up, and where it can go.
    pub picked: Option<Arc<CrateRoutes>>,
    /// The man is chosen, and can walk there.
    pub reach: Option<Arc<Reach>>,
}

impl Aim {
    pub(crate) fn has_chosen(&self) -> bool {
        self.picked.is_some() || self.reach.is_some()
    }

    pub(crate) fn let_go(&mut self) {
        (self.picked, self.reach) = (None, None);
    }
}

/// Acts on the square pointed at: picks a crate or the man, lets go, sends it there, or walks there.
#[derive(Event, Clone, Copy)]
pub(crate) struct ChooseSquare;

/// For sound to mark.
#[derive(Event, Clone, Copy)]
pub(crate) enum AimCue {
    Picked,
    NoWay,
}

/// On a large board these searches outlast a frame, so each is a job.
#[derive(Component)]
struct RouteJob;

#[derive(Event)]
enum RouteFound {
    ForCrate(Arc<CrateRoutes>),
    ForMan(Arc<Reach>),
    Path(Option<Vec<Move>>),
    Jump(Square),
}

fn choose(_: On<ChooseSquare>, mut aim: ResMut<Aim>, grid: Res<Grid>, mut commands: Commands) {
    if grid.is_solved() {
        return;
    }
    let Some(square) = aim.square else { return };
    let (picked, is_man) = (aim.picked.take(), square == grid.position().man());
    let lets_go = picked.as_ref().is_some_and(|routes| routes.start() == square)
        || aim.reach.take().is_some_and(|_| is_man);
    if lets_go || !grid.level().tile(square).is_walkable() {
        return;
    }
    let (level, position) = (grid.level().clone(), grid.position().clone());
    let work = move || match picked {
        _ if position.crate_at(square).is_some() => {
            RouteFound::ForCrate(Arc::new(CrateRoutes::new(&level, &position, square)))
        }
        Some(routes) => RouteFound::Path(routes.moves_to(&level, &position, square)),
        None if is_man => RouteFound::ForMan(Arc::new(Reach::new(&level, &position))),
        None => match walk_to(&level, &position, square) {
            None if position.may_jump() => RouteFound::Jump(square),
            walk => RouteFound::Path(walk.map(|walk| {
                walk.into_iter().map(|direction| Move { direction, is_push: false }).collect()
            })),
        },
    };
    commands.spawn((JobName(tr!("job-finding-the-way")), RouteJob, HoldsInput, Job::new(work)));
}

fn take_route(
    found: On<RouteFound>,
    mut aim: ResMut<Aim>,
    mut moves: MessageWriter<MoveRequested>,
    mut commands: Commands,
) {
    match found.event() {
        RouteFound::ForCrate(routes) => {
            aim.picked = Some(routes.clone());
            commands.trigger(AimCue::Picked);
        }
        RouteFound::ForMan(reach) => {
            aim.reach = Some(reach.clone());
            commands.trigger(AimCue::Picked);
        }
        RouteFound::Jump(square) => commands.trigger(HistoryRequested::Jump(*square)),
        RouteFound::Path(Some(path)) => _ = moves.write_batch(MoveRequested::path(path, false)),
        RouteFound::Path(None) => commands.trigger(AimCue::NoWay),
    }
}

/// A click acts on its release. Only a crate is picked up at the press, so that it can be dragged.
fn follow_mouse(
    mut inputs: MessageReader<Input>,
    mut aim: ResMut<Aim>,
    mut clicked: Local<Option<Square>>,
    grid: Option<Res<Grid>>,
    target: Res<State<InputTarget>>,
    mut commands: Commands,
) {
    let Some(grid) = grid else { return inputs.clear() };
    for input in inputs.read() {
        let (pointing, square) = match *input {
            Input::Board(pointing, square) if target.is_board() => (pointing, square),
            Input::Pressed { .. } | Input::Tilted { .. } | Input::HeldDown(..)
                if *target == InputTarget::Man && (aim.square.is_some() || aim.has_chosen()) =>
            {
                *aim = Aim::default();
                continue;
            }
            _ => continue,
        };
        let square = square.filter(|&square| grid.level().tile(square) != Tile::Outside);
        // The cursor stays on the board when the mouse leaves it.
        if square.is_some() || *target == InputTarget::Man {
            aim.square = square;
        }
        let picked = aim.picked.as_ref();
        match (pointing, square) {
            (Pointing::Over | Pointing::Cancelled, _) => {}
            (Pointing::Down, Some(square))
                if grid.position().crate_at(square).is_some()
                    && picked.is_none_or(|routes| routes.start() != square) =>
            {
                *clicked = None;
                commands.trigger(ChooseSquare);
            }
            (Pointing::Down, None) => {
                *clicked = None;
                aim.let_go();
            }
            (Pointing::Down, _) => *clicked = square,
            (Pointing::Up, _) => {
                let is_click = square.is_some() && clicked.take() == square;
                if is_click || picked.zip(square).is_some_and(|(routes, to)| routes.reaches(to)) {
                    commands.trigger(ChooseSquare);
                }
            }
        }
    }
}

/// The routes hold for one position only.
fn drop_when_stale(mut changes: MessageReader<GridChanged>, mut aim: ResMut<Aim>) {
    if changes.read().count() > 0 && aim.has_chosen() {
        aim.let_go();
    }
}

fn forget_on_new_grid(
    _: On<GridReplaced>,
    mut aim: ResMut<Aim>,
    jobs: Query<Entity, With<RouteJob>>,
    mut commands: Commands,
) {
    *aim = Aim::default();
    for job in &jobs {
        commands.entity(job).despawn();
    }
}
