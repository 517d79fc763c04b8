//! The player's solution and a friend's, played at the same pace on two boards.

use std::sync::Arc;

use bevy::prelude::*;

use super::duel::Duel;
use crate::game::assets::Picture;
use crate::game::board::{Thumbnails, striding};
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::platform::Clock;
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;
use crate::game::ui::{
    Caption, Collage, Face, Item, Layout, Line, ListView, Metrics, Page, PagesApp,
};
use crate::puzzle::{Attempt, Direction, Level, Move, Solution, Square, Tile};
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

const MOVES_A_SECOND: f32 = 5.0;
/// Long solutions go faster, so that none takes more seconds than this.
const LONGEST: f32 = 60.0;
/// In moves. It gives the eye time to find both men.
const LEAD_IN: f32 = 3.0;
const LARGEST_TILE: f32 = 72.0;
/// A crate and the man reach a little beyond their squares.
const PIECE: f32 = 13.0 / 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::SideBySide, page).add_observer(open).add_observer(control).add_systems(
        Update,
        advance.run_if(in_state(Menu::SideBySide)).in_set(FrameSystems::Follow),
    );
}

#[derive(Event, Clone)]
pub(super) struct WatchBoth(pub Arc<Level>, pub Duel);

#[derive(Event, Clone, Copy)]
enum Control {
    PlayOrPause,
    Step,
    StepBack,
}

#[derive(Resource)]
struct Race {
    runners: [Runner; 2],
    /// How many moves are made, with the fraction of the next.
    at: f32,
    is_playing: bool,
}

struct Runner {
    name: Phrase,
    solution: Arc<Solution>,
    attempt: Attempt,
}

impl Race {
    fn length(&self) -> f32 {
        self.runners.iter().map(|runner| runner.solution.moves().len()).max().unwrap_or(0) as f32
    }

    fn go_to(&mut self, at: f32) {
        self.at = at.min(self.length());
        self.is_playing &= self.at < self.length();
        for Runner { solution, attempt, .. } in &mut self.runners {
            let wanted = (self.at as usize).min(solution.moves().len());
            if wanted < attempt.position().moves() {
                attempt.seek(wanted);
            }
            for made in &solution.moves()[attempt.position().moves()..wanted] {
                attempt.step(made.direction).ok();
            }
        }
    }
}

fn open(request: On<WatchBoth>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    let WatchBoth(level, duel) = request.event();
    let [own, theirs] = duel.names();
    let runners = [(own, &duel.own), (theirs, &duel.theirs.solution)].map(|(name, solution)| {
        Runner { name, solution: solution.clone(), attempt: Attempt::new(level.clone()) }
    });
    commands.insert_resource(Race { runners, at: -LEAD_IN, is_playing: true });
    stack.open(Menu::SideBySide);
}

fn control(request: On<Control>, mut race: ResMut<Race>) {
    let made = race.at.max(0.0).floor();
    let (at, is_playing) = match *request {
        Control::PlayOrPause if made == race.length() => (-LEAD_IN, true),
        Control::PlayOrPause => (made, !race.is_playing),
        Control::Step => (made + 1.0, false),
        Control::StepBack => ((made - 1.0).max(0.0), false),
    };
    race.is_playing = is_playing;
    race.go_to(at);
}

fn advance(mut race: ResMut<Race>, mut clock: ResMut<Clock>) {
    if race.is_playing {
        let at = race.at + clock.delta() * MOVES_A_SECOND.max(race.length() / LONGEST);
        race.go_to(at);
        clock.stay_awake();
    }
}

fn page(
    view: ListView,
    race: Res<Race>,
    metrics: Res<Metrics>,
    preferences: Res<Preferences>,
    mut thumbnails: ResMut<Thumbnails>,
) -> Page {
    let level = race.runners[0].attempt.level();
    let squares = Vec2::new(level.width().into(), level.height().into());
    let (margin, words, buttons) =
        (metrics.margin(), metrics.pick(64.0, 46.0), metrics.pick(100.0, 74.0));
    let room = metrics.size - Vec2::new(margin, margin + buttons);
    // Beside each other or one below the other, whichever leaves the boards larger.
    let [beside, below] = [Vec2::X, Vec2::Y].map(|way| {
        let share = room / (Vec2::ONE + way) - Vec2::new(margin, words + margin);
        (way, (share / squares).min_element().min(LARGEST_TILE))
    });
    let (way, tile) = if beside.1 >= below.1 && !(metrics.is_tall() && beside.1 == below.1) {
        beside
    } else {
        below
    };
    let picture = thumbnails.of_empty_room(level, (squares * tile * metrics.pixels).as_uvec2());
    let board = picture.as_ref().map_or(squares * tile, |(_, pixels)| *pixels / metrics.pixels);

    let along = if preferences.reduced_motion { 0.0 } else { race.at.max(0.0).fract() };
    let (mut scene, spacing) = (Collage::default(), way * room / 2.0);
    for (runner, side) in race.runners.iter().zip([-0.5, 0.5]) {
        let middle = Vec2::new(metrics.size.x, room.y + margin + words) / 2.0 + side * spacing;
        if let Some((image, _)) = &picture {
            scene.add(Face::Whole(image.clone()), middle, board);
            add_pieces(&mut scene, runner, along, middle - board / 2.0, board.x / squares.x);
        }
        let position = runner.attempt.position();
        let so_far = tr!("score", moves = position.moves(), pushes = position.pushes());
        scene.captions.push(Caption {
            lines: vec![Line::Label(runner.name.clone()), Line::Text(so_far)],
            top: middle - Vec2::Y * (board.y / 2.0 + words),
            width: room.x / (1.0 + way.x) - margin,
            opacity: 1.0,
        });
    }
    let play = match race.is_playing {
        true => tr!("replay-pause"),
        false if race.at == race.length() => tr!("challenge-again"),
        false => tr!("replay-play"),
    };
    let items = vec![
        Item::button(play, Control::PlayOrPause).primary(),
        Item::button(tr!("step"), Control::Step),
        Item::button(tr!("replay-leave"), GoBack),
    ];
    Page { scene, ..Page::new(Layout::Stage) }
        .items(&view, items)
        .shortcut(Action::Back, GoBack)
        .shortcut(Action::Previous, Control::StepBack)
        .shortcut(Action::Next, Control::Step)
}

/// `along` is how far the next move has come.
fn add_pieces(scene: &mut Collage, runner: &Runner, along: f32, corner: Vec2, tile: f32) {
    let (level, position, moves) =
        (runner.attempt.level(), runner.attempt.position(), runner.solution.moves());
    let next = moves.get(position.moves());
    let middle =
        |square: Square| corner + (Vec2::new(square.column.into(), square.row.into()) + 0.5) * tile;
    let moving = |square: Square, made: &Move| {
        middle(square).lerp(middle(square.step(made.direction)), along)
    };
    for &square in position.crates() {
        let push = next.filter(|made| position.man().step(made.direction) == square);
        let picture =
            if level.tile(square) == Tile::Goal { Picture::CrateStored } else { Picture::Crate };
        scene.square(
            picture,
            push.map_or(middle(square), |made| moving(square, made)),
            PIECE * tile,
        );
    }
    let (picture, place) = match next {
        Some(made) => (striding(*made, position.moves()), moving(position.man(), made)),
        None => (Picture::ManCheerA, middle(position.man())),
    };
    let man = scene.square(picture, place - Vec2::Y * 0.11 * tile, PIECE * tile);
    man.is_mirrored = next.is_some_and(|made| made.direction == Direction::Left);
}
