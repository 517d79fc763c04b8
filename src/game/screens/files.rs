//! A file chooser that works by pad.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::formats::{Source, natural_order, plain_text};
use crate::game::UserFolders;
use crate::game::background::{Background, Presses};
use crate::game::packs::import_pack;
use crate::game::ui::{
    Effect, Icon, Item, Layout, Menu, MenuStack, Notice, Page, PagesApp, Value, View,
};
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(Menu::Files, page)
        .add_systems(OnEnter(Menu::Files), start_in_downloads);
}

#[derive(Resource, Default)]
struct Listing {
    folder: PathBuf,
    found: Vec<Found>,
}

struct Found {
    name: String,
    path: PathBuf,
    /// `None` for a folder.
    bytes: Option<u64>,
}

fn start_in_downloads(world: &mut World) {
    let folders = world.resource::<UserFolders>();
    let start = if folders.downloads.is_dir() { &folders.downloads } else { &folders.home };
    enter(start.clone()).apply(world);
}

fn enter(folder: PathBuf) -> Effect {
    Effect::new(move |world| {
        let work = move || (list(&folder), folder);
        world.resource_mut::<Background>().run(Presses::Wait, work, |(found, folder), world| {
            match found {
                Ok(found) => {
                    // Going up lands on the folder just left. Going down lands on the first thing there.
                    let left = found
                        .iter()
                        .position(|found| found.path == world.resource::<Listing>().folder);
                    world
                        .resource_mut::<MenuStack>()
                        .focus(left.unwrap_or(0) + usize::from(folder.parent().is_some()));
                    world.insert_resource(Listing { folder, found });
                }
                Err(error) => world.trigger(Notice::warning(format!(
                    "Cannot open {}: {}",
                    folder.display(),
                    error.kind()
                ))),
            }
        });
    })
}

/// Folders first. Every file is listed, since content decides what holds levels.
fn list(folder: &Path) -> std::io::Result<Vec<Found>> {
    let describe = |entry: fs::DirEntry| {
        let (name, path) = (plain_text(&entry.file_name().to_string_lossy()), entry.path());
        let kind = path
            .metadata()
            .ok()
            .filter(|kind| !name.starts_with('.') && (kind.is_dir() || kind.is_file()))?;
        Some(Found { name, path, bytes: kind.is_file().then_some(kind.len()) })
    };
    let mut found: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(describe).collect();
    found.sort_by(|one, other| {
        one.bytes
            .is_some()
            .cmp(&other.bytes.is_some())
            .then_with(|| natural_order(&one.name, &other.name))
    });
    if cfg!(windows) && folder.parent().is_none() {
        let drives = ('A'..='Z')
            .map(|letter| PathBuf::from(format!("{letter}:\\")))
            .filter(|drive| drive != folder && drive.is_dir());
        found.splice(
            0..0,
            drives.map(|path| Found { name: path.display().to_string(), path, bytes: None }),
        );
    }
    Ok(found)
}

fn page(In(view): In<View>, listing: Res<Listing>, folders: Res<UserFolders>) -> Page {
    let up = listing.folder.parent().map(|parent| enter(parent.to_owned()));
    let above = usize::from(up.is_some());
    let item = |index: usize| match (&up, index.checked_sub(above)) {
        (Some(up), None) => {
            Item::new("Up one folder").icon(Icon::Left).on(Action::Confirm, "Open", up.clone())
        }
        (_, index) => found_item(&listing.found[index.unwrap_or(0)]),
    };
    let name = listing.folder.file_name().unwrap_or(listing.folder.as_os_str()).to_string_lossy();
    let page = Page::new(Layout::Sheet)
        .titled("Add a pack", plain_text(&name))
        .some_of(view, listing.found.len() + above, item)
        .with_back();
    let page = up.into_iter().fold(page, |page, up| page.on(Action::Previous, "Up", up));
    page.on(Action::Next, "Home", enter(folders.home.clone()))
}

fn found_item(Found { name, path, bytes }: &Found) -> Item {
    let add = Effect::new(import_pack(Source::Path(path.clone())));
    let item = Item::new(name).note(plain_text(&path.to_string_lossy()));
    match bytes {
        Some(bytes) => item.icon(Icon::File).value(Value::Text(size(*bytes))).on(
            Action::Confirm,
            "Add and play",
            add,
        ),
        None => item.icon(Icon::Folder).on(Action::Confirm, "Open", enter(path.clone())).on(
            Action::Extra,
            "Add as one pack",
            add,
        ),
    }
}

fn size(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} kB", bytes.div_ceil(1000)),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
