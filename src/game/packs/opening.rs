//! Waits for a pack to load, and then opens the right level of it.

use bevy::prelude::*;

use super::{Campaign, LoadPack, OpenLevel};
use crate::formats::{Pack, Source};
use crate::game::assets::PackError;
use crate::game::notice::Notice;
use crate::game::platform::{HoldsInput, InView, LinkOpened};
use crate::game::play::LevelAddress;
use crate::game::states::{FrameSystems, Screen};
use crate::store::Place;
use crate::store::packs::{Launch, PackId, bundled};
use crate::text::{ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_systems(OnEnter(Screen::Loaded), open_first.run_if(resource_exists::<LaunchTarget>))
        .add_systems(Update, open_when_loaded.in_set(FrameSystems::Open));
}

/// What the game opens in place of the title screen.
#[derive(Resource, Clone)]
#[expect(dead_code, reason = "each platform has its own ways to start")]
pub(crate) enum LaunchTarget {
    /// The command line named it.
    Pack(Launch),
    /// The page was opened by a link, or the command line named one that has moves.
    Link(String),
    /// The page was showing it, and has been reloaded.
    Reload(InView),
    /// The command line asked for the editor, perhaps on an entry of a pack. The editor sees to it.
    Editor(Option<(PackId, Box<Pack>, usize)>),
}

#[derive(Event, Clone)]
pub(crate) struct OpenPack {
    pub id: PackId,
    /// For a pack that its id alone does not lead to.
    pub source: Option<Source>,
    pub start: StartLevel,
}

impl OpenPack {
    /// Goes on from that place, or else begins the campaign.
    pub(crate) fn resuming(place: Option<&Place>) -> Self {
        let (id, start) = match place {
            Some(place) => (place.pack.clone(), StartLevel::Resume(place.clone())),
            None => (bundled()[0].id(), StartLevel::FirstUnsolved),
        };
        Self { id, source: None, start }
    }
}

/// Which level of a pack to open.
#[derive(Component, Clone)]
pub(crate) enum StartLevel {
    At(usize),
    FirstUnsolved,
    /// That level, or the next if it is done.
    Resume(Place),
    /// That level, done or not.
    Return(Place),
}

/// No level was opened, and the player has been told why.
#[derive(Event)]
pub(crate) struct OpenFailed {
    pub was_resuming: bool,
}

#[derive(Component)]
#[require(Name::new("Waiting for a pack"), HoldsInput)]
pub(super) struct PackWait(PackId);

/// Loads a pack, and holds presses back until it is there, with the progress on its levels.
pub(crate) fn wait_for_pack(id: PackId, commands: &mut Commands) {
    commands.trigger(LoadPack::new(id.clone()));
    commands.spawn(PackWait(id));
}

/// Likewise for a pack whose file has been changed, which its time may be too coarse to show.
pub(crate) fn wait_for_changed_pack(id: PackId, commands: &mut Commands) {
    commands.trigger(LoadPack { is_stale: true, ..LoadPack::new(id.clone()) });
    commands.spawn(PackWait(id));
}

fn open_first(target: Res<LaunchTarget>, mut commands: Commands) {
    match target.clone() {
        LaunchTarget::Pack(Launch { id, source, level }) => {
            let start = level.map_or(StartLevel::FirstUnsolved, StartLevel::At);
            commands.trigger(OpenPack { id, source: Some(source), start });
        }
        LaunchTarget::Link(fragment) => commands.trigger(LinkOpened(fragment)),
        LaunchTarget::Reload(InView::Level(place)) => {
            commands.trigger(OpenPack {
                id: place.pack.clone(),
                source: None,
                start: StartLevel::Return(place),
            });
        }
        LaunchTarget::Editor(_) | LaunchTarget::Reload(_) => {}
    }
}

fn begin(request: On<OpenPack>, mut commands: Commands) {
    let OpenPack { id, source, start } = request.clone();
    commands.trigger(LoadPack { id: id.clone(), is_stale: source.is_some(), source });
    commands.spawn((PackWait(id), start));
}

pub(super) fn open_when_loaded(
    waits: Query<(Entity, &PackWait, Option<&StartLevel>)>,
    mut campaign: Campaign,
    mut commands: Commands,
) {
    for (entity, PackWait(id), start) in &waits {
        if campaign.packs.is_loading(id) || !campaign.hurry(id) {
            continue;
        }

        commands.entity(entity).despawn();
        let Some(start) = start else { continue };
        if let StartLevel::Resume(place) = start
            && campaign.is_over(place)
        {
            commands.trigger(OpenPack::resuming(place.keeping(|pack| pack != id).as_ref()));
            continue;
        }

        let failure = campaign.packs.entry(id).and_then(|entry| entry.failure.as_ref());
        if failure.is_none()
            && let Some(address) = choose(id, start, &campaign)
        {
            commands.trigger(OpenLevel(address));
            continue;
        }
        let was_resuming = matches!(start, StartLevel::Resume(_));
        let cause = failure.unwrap_or(&PackError::Gone);
        commands.trigger(match id {
            // A link has no file whose name is worth telling.
            PackId::Link(_) => damaged_link(cause.cause()),
            _ if was_resuming => Notice::warning(tr!("cannot-continue", cause = cause)),
            _ => Notice::warning(tr!("cannot-open-pack", cause = cause)),
        });
        commands.trigger(OpenFailed { was_resuming });
    }
}

fn choose(id: &PackId, start: &StartLevel, campaign: &Campaign) -> Option<LevelAddress> {
    let pack = campaign.packs.get(id)?;
    let address = |index| LevelAddress { pack: id.clone(), index };
    let wanted = match start {
        StartLevel::At(wanted) => {
            pack.playable().find(|(index, _)| index == wanted).map(|_| address(*wanted))
        }
        StartLevel::Resume(place) => campaign.going_on_from(place),
        StartLevel::Return(place) => place.index_in(pack).map(address),
        StartLevel::FirstUnsolved if id.world() == Some(0) => campaign.next_unsolved(None),
        StartLevel::FirstUnsolved => None,
    };
    wanted.or_else(|| {
        campaign.progress.first_unsolved(pack).or(Some(pack.playable().next()?.0)).map(address)
    })
}

pub(super) fn damaged_link(cause: impl ToPhrase) -> Notice {
    Notice::warning(tr!("link-damaged", cause = cause))
}
