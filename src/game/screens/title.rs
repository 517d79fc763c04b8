//! The title screen, and the man who works away beside its menu.

use std::time::Duration;

use bevy::prelude::*;

use super::levels::browse_current;
use crate::game::Screen;
use crate::game::assets::{BundledPacks, LevelPack};
use crate::game::clock::Clock;
use crate::game::packs::{Start, open_pack};
use crate::game::play::{Grid, HistoryRequested, LevelRef, MoveRequested, Role, replace_grid};
use crate::game::saving::{Preferences, Progress};
use crate::game::schedule::Frame;
use crate::game::ui::{
    CurrentPage, Effect, Item, Layout, Menu, MenuCommands, MenuStack, Page, PagesApp, View,
};
use crate::store::packs::{PackId, bundled};
use crate::store::par;
use crate::store::settings::Action;

const STEP: Duration = Duration::from_millis(240);
const PAUSE: Duration = Duration::from_millis(2200);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Title, page).add_systems(OnEnter(Screen::Title), set_scene).add_systems(
        Update,
        play_scene
            .in_set(Frame::Gather)
            .run_if(in_state(Menu::Title).and_then(resource_exists::<Grid>)),
    );
}

pub(super) fn go_to_title() -> Effect {
    Effect::new(|world| {
        world.resource_mut::<NextState<Screen>>().set(Screen::Title);
        world.close_menus();
        world.open_menu(Menu::Title);
    })
}

pub(super) fn quit() -> Effect {
    Effect::send(AppExit::Success)
}

fn page(In(view): In<View>, progress: Res<Progress>) -> Page {
    let (label, id, start) = match progress.place() {
        Some(place) => ("Continue", place.pack.clone(), Start::Resume(place.clone())),
        None => ("Play", bundled()[0].id(), Start::FirstUnsolved),
    };
    let play = Effect::new(open_pack(id, start));
    let items = vec![
        Item::button(label, play.clone()),
        Item::button("Levels", browse_current()),
        Item::button("Packs", Effect::open(Menu::Packs)),
        Item::button("Settings", Effect::open(Menu::Settings)),
        Item::button("How to play", Effect::open(Menu::Help)),
        Item::button("Credits", Effect::open(Menu::Credits)),
        Item::button("Quit", quit()),
    ];
    let last = items.len() - 1;
    let point_at_quit = Effect::new(move |world| world.resource_mut::<MenuStack>().focus(last));
    Page::new(Layout::Title).items(view, items).on(Action::Back, "", point_at_quit).on(
        Action::Menu,
        "",
        play,
    )
}

fn set_scene(world: &mut World) {
    let scene =
        world.resource::<Assets<LevelPack>>().get(&world.resource::<BundledPacks>().title_scene);
    if let Some(at) = scene.and_then(|pack| LevelRef::new(&PackId::Piped, pack, 0)) {
        replace_grid(world, Grid::new(at, Role::TitleScene));
    }
    world.open_menu(Menu::Title);
}

/// Plays the scene's solution, rewinds, and plays it again, for as long as the player is there.
fn play_scene(
    mut due: Local<Duration>,
    grid: Res<Grid>,
    page: Res<CurrentPage>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut moves: MessageWriter<MoveRequested>,
    mut history: MessageWriter<HistoryRequested>,
) {
    if !clock.allows_ambience()
        || preferences.reduced_motion
        || grid.role != Role::TitleScene
        || page.layout != Layout::Title
    {
        return;
    }
    if clock.now() >= *due {
        let script = par(grid.at.entry()).map(|solution| solution.directions()).unwrap_or_default();
        let done = grid.position().moves();
        match script.get(done) {
            Some(&direction) => _ = moves.write(direction.into()),
            None => _ = history.write_batch(std::iter::repeat_n(HistoryRequested::Undo, done)),
        }
        *due = clock.now() + if done + 1 >= script.len() { PAUSE } else { STEP };
    }
    clock.wake_at(*due);
}
