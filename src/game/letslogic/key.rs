//! The player's key, in memory and in its file.

use bevy::prelude::*;

use crate::game::notice::{Notice, warn_of};
use crate::game::platform::{HoldsInput, Job, JobName, SiteAccess, UserFolders};
use crate::game::saving::CaughtUp;
use crate::letslogic::{Key, SiteError};
use crate::store::{StoreError, site_key};
use crate::text::{ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SiteKey>()
        .add_observer(take_read)
        .add_observer(enter)
        .add_observer(|_: On<ForgetKey>, mut commands: Commands| {
            commands.run_system_cached_with(store, None)
        })
        .add_observer(|stored: On<KeyStored>, mut commands: Commands| {
            warn_of(stored.0.as_slice(), &mut commands)
        })
        .add_observer(|_: On<CaughtUp>, mut commands: Commands| commands.run_system_cached(read))
        .add_systems(Startup, read);
}

/// LetsLogic is off while there is none.
#[derive(Resource, Default)]
pub(crate) struct SiteKey(pub(super) Option<Key>);

impl SiteKey {
    pub(crate) fn is_there(&self) -> bool {
        self.0.is_some()
    }

    /// For the player to correct.
    pub(crate) fn text(&self) -> String {
        self.0.as_ref().map(|key| key.secret().to_owned()).unwrap_or_default()
    }
}

/// As it was typed or pasted.
#[derive(Event, Clone)]
pub(crate) struct KeyEntered(pub String);

#[derive(Event, Clone, Copy)]
pub(crate) struct ForgetKey;

/// What was asked with the old one no longer counts.
#[derive(Event)]
pub(super) struct KeyChanged {
    pub is_just_entered: bool,
}

#[derive(Event)]
struct KeyRead(Result<Option<String>, StoreError>);

#[derive(Event)]
struct KeyStored(Option<StoreError>);

fn read(folders: Res<UserFolders>, mut commands: Commands) {
    let folders = folders.0.clone();
    commands.spawn((JobName(tr!("job-key")), Job::new(move || KeyRead(site_key::load(&folders)))));
}

fn take_read(
    read: On<KeyRead>,
    access: Res<SiteAccess>,
    mut key: ResMut<SiteKey>,
    mut has_warned: Local<bool>,
    mut commands: Commands,
) {
    let found = match (&access.key, &read.0) {
        (Some(given), _) => given.clone().map(Some).map_err(|error| error.to_phrase()),
        (None, Ok(text)) => text
            .as_deref()
            .map(str::parse)
            .transpose()
            .map_err(|error: SiteError| error.to_phrase()),
        (None, Err(error)) => Err(error.to_phrase().capitalised()),
    };
    match found {
        Ok(found) if found != key.0 => {
            key.0 = found;
            commands.trigger(KeyChanged { is_just_entered: false });
        }
        Err(words) if !std::mem::replace(&mut *has_warned, true) => {
            commands.trigger(Notice::warning(words))
        }
        _ => {}
    }
}

fn enter(entered: On<KeyEntered>, mut commands: Commands) {
    match entered.0.parse::<Key>() {
        Ok(key) => commands.run_system_cached_with(store, Some(key)),
        Err(error) => commands.trigger(Notice::warning(error.to_phrase())),
    }
}

fn store(
    In(new): In<Option<Key>>,
    mut key: ResMut<SiteKey>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    key.0.clone_from(&new);
    commands.trigger(KeyChanged { is_just_entered: new.is_some() });
    let folders = folders.0.clone();
    let work = move || KeyStored(site_key::save(new.as_ref(), &folders).err());
    commands.spawn((JobName(tr!("job-key")), HoldsInput, Job::new(work)));
}
