//! The site's list of collections, and adding one to the library.

use bevy::prelude::*;

use super::key::{KeyChanged, SiteKey};
use super::site::{Answered, Errand, Errands};
use crate::game::assets::folded;
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::packs::{ImportPack, KeepPack};
use crate::game::platform::{Job, JobName};
use crate::letslogic::{Collection, Download, Key, SiteError};
use crate::text::{ToPhrase, tr};
use crate::wording::short_name;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Collections>()
        .add_observer(list)
        .add_observer(add)
        .add_observer(try_new_key)
        .add_observer(take_list)
        .add_observer(take_levels)
        .add_observer(import);
}

#[derive(Resource, Default)]
pub(crate) enum Collections {
    #[default]
    Unasked,
    Asked,
    Failed(SiteError),
    /// Each with the text that a search looks in.
    Listed(Vec<(Collection, String)>),
}

impl Collections {
    /// Those that have every word of the query in their title, author or number.
    pub(crate) fn matching(&self, query: &str) -> Vec<&Collection> {
        let (Self::Listed(all), query) = (self, folded(query)) else { return Vec::new() };
        let fits = |names: &str| query.split_whitespace().all(|word| names.contains(word));
        all.iter().filter(|(_, names)| fits(names)).map(|(collection, _)| collection).collect()
    }
}

/// Asks the site, unless the list is here or on its way.
#[derive(Event, Clone, Copy)]
pub(crate) struct ListCollections;

#[derive(Event, Clone)]
pub(crate) struct AddCollection(pub Collection);

#[derive(Event)]
struct Downloaded(Collection, Result<Download, SiteError>);

fn list(
    _: On<ListCollections>,
    mut collections: ResMut<Collections>,
    mut errands: ResMut<Errands>,
) {
    if matches!(*collections, Collections::Unasked | Collections::Failed(_)) {
        *collections = Collections::Asked;
        errands.waiting.push_back(Errand::List);
    }
}

fn add(request: On<AddCollection>, mut errands: ResMut<Errands>) {
    if !errands.is_fetching(request.0.id) {
        errands.waiting.push_back(Errand::Fetch(request.0.clone()));
    }
}

/// The list shows at once whether the site accepts it.
fn try_new_key(
    changed: On<KeyChanged>,
    mut collections: ResMut<Collections>,
    mut errands: ResMut<Errands>,
    mut commands: Commands,
) {
    *collections = Collections::Unasked;
    errands.waiting.clear();
    if changed.is_just_entered {
        commands.trigger(ListCollections);
    }
}

fn take_list(
    answered: On<Answered>,
    key: Res<SiteKey>,
    stack: Res<MenuStack>,
    mut collections: ResMut<Collections>,
    mut commands: Commands,
) {
    if !matches!(answered.errand, Errand::List)
        || key.0.as_ref().map(Key::account) != Some(answered.account)
    {
        return;
    }
    let with_names = |one: Collection| {
        let names = folded(&format!("{} {} {}", one.title, one.author, one.id));
        (one, names)
    };
    *collections = match answered.reply.as_ref().map_err(Clone::clone).and_then(Collection::all_in)
    {
        Ok(all) => Collections::Listed(all.into_iter().map(with_names).collect()),
        Err(error) => {
            // That page says it for itself.
            if stack.top().menu != Menu::Collections {
                commands.trigger(Notice::warning(error.to_phrase()));
            }
            Collections::Failed(error)
        }
    };
}

fn take_levels(answered: On<Answered>, mut commands: Commands) {
    let Errand::Fetch(collection) = answered.errand.clone() else { return };
    let reply = answered.reply.clone();
    let work = move || {
        let download = reply.and_then(|reply| collection.download(&reply));
        Downloaded(collection, download)
    };
    commands.spawn((JobName(tr!("job-adding-the-pack")), Job::new(work)));
}

fn import(downloaded: On<Downloaded>, stack: Res<MenuStack>, mut commands: Commands) {
    let Download { source, left_out } = match &downloaded.1 {
        Ok(download) => download,
        Err(error) => return commands.trigger(Notice::warning(error.to_phrase())),
    };
    if let Some(first) = left_out.first() {
        commands.trigger(Notice::warning(tr!(
            "site-left-out",
            levels = left_out.len(),
            cause = first
        )));
    }
    match source.clone() {
        Some(source) if stack.top().menu == Menu::Collections => {
            commands.trigger(ImportPack(source))
        }
        // The player has gone on to something else meanwhile.
        Some(source) => commands.trigger(KeepPack(source)),
        None if left_out.is_empty() => {
            commands.trigger(Notice::warning(tr!(
                "site-no-levels",
                pack = short_name(&downloaded.0.title)
            )));
        }
        None => {}
    }
}
