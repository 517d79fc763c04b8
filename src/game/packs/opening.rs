//! Waits for a pack to load, and then opens the right level of it.

use bevy::prelude::*;

use super::campaign::next_unsolved;
use super::{PackState, Shelf};
use crate::formats::Source;
use crate::game::assets::{LevelPack, PackServer};
use crate::game::background::Background;
use crate::game::clock::Clock;
use crate::game::play::{Grid, LevelRef, play_level};
use crate::game::saving::Progress;
use crate::game::schedule::Frame;
use crate::game::ui::{Menu, MenuCommands, Notice};
use crate::game::{Screen, UserFolders};
use crate::store::Place;
use crate::store::packs::PackId;

pub(super) fn plugin(app: &mut App) {
    let can_open = resource_exists::<Opening>.and_then(not(in_state(Screen::Loading)));
    app.add_systems(Update, open.run_if(can_open).after(Frame::Gather).before(Frame::Turns))
        .add_systems(
            Update,
            (|mut clock: ResMut<Clock>| clock.stay_awake())
                .run_if(resource_exists::<Opening>)
                .in_set(Frame::Draw),
        );
}

/// The pack that the player is waiting for.
#[derive(Resource)]
pub struct Opening {
    pub(super) id: PackId,
    /// Taken when loading starts.
    pub(super) source: Option<Source>,
    pub(super) start: Start,
}

#[derive(Clone)]
pub enum Start {
    At(usize),
    FirstUnsolved,
    Resume(Place),
}

pub fn open_pack(
    id: PackId,
    start: Start,
) -> impl FnOnce(&mut World) + Clone + Send + Sync + 'static {
    move |world| {
        let source = id.source(world.resource::<UserFolders>());
        world.insert_resource(Opening { id, source, start });
    }
}

fn open(
    mut opening: ResMut<Opening>,
    mut shelf: ResMut<Shelf>,
    server: PackServer,
    background: Res<Background>,
    progress: Res<Progress>,
    grid: Option<Res<Grid>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if let Some(source) = opening.source.take() {
        shelf.request(opening.id.clone(), source, &server);
    }
    let found = match shelf.find(&opening.id).map(|shelved| &shelved.state) {
        // The choice of level depends on progress, which may still be loading.
        _ if background.holds_input() => return,
        Some(PackState::Loading) => return,
        Some(PackState::Ready(pack)) => {
            choose(&opening, pack, &shelf, &progress).ok_or("it has no playable level")
        }
        Some(PackState::Failed(cause)) => Err(cause.as_str()),
        None => Err("its files are gone"),
    };
    commands.remove_resource::<Opening>();
    match (found, &opening.start) {
        (Ok(at), _) => commands.queue(play_level(at)),
        (Err(cause), Start::Resume(_)) => {
            commands
                .trigger(Notice::warning(format!("Cannot continue with the last pack: {cause}")));
            commands.open_menu(Menu::Packs);
        }
        (Err(cause), _) => {
            commands.trigger(Notice::warning(format!("Cannot open the pack: {cause}")));
            if grid.is_none() {
                screen.set(Screen::Title);
            }
        }
    }
}

fn choose(
    opening: &Opening,
    pack: &LevelPack,
    shelf: &Shelf,
    progress: &Progress,
) -> Option<LevelRef> {
    let at = |index| LevelRef::new(&opening.id, pack, index);
    let chosen = match &opening.start {
        Start::At(index) => at(*index),
        Start::FirstUnsolved => None,
        Start::Resume(place) => place.index_in(pack).and_then(at).map(|last| {
            if !progress.is_done(&last.level) {
                return last;
            }
            let in_pack = last.onwards().find(|next| !progress.is_solved(&next.level));
            let beyond = || next_unsolved(shelf, progress, Some(&last.id));
            in_pack.or_else(|| last.id.is_bundled().then(beyond)?).unwrap_or(last)
        }),
    };
    chosen.or_else(|| at(progress.first_unsolved(pack)?)).or_else(|| at(pack.playable().next()?.0))
}
