//! A file chooser that works by pad.

use std::io;
use std::path::{MAIN_SEPARATOR, PathBuf};

use bevy::prelude::*;

use super::text_entry::AskForText;
use crate::formats::{Source, plain_text};
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::packs::ImportPack;
use crate::game::platform::{
    Abilities, FileChosen, FolderEntry, HoldsInput, Job, JobName, PickFile, UserFolders, is_folder,
    list_folder,
};
use crate::game::saving::RestoreBackup;
use crate::game::ui::{AnyEvent, Icon, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::Action;
use crate::text::{Phrase, tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .init_resource::<ChooseFile>()
        .add_page(Menu::Files, page)
        .add_observer(start_in_downloads)
        .add_observer(use_chosen)
        .add_observer(enter)
        .add_observer(show_listing)
        .add_observer(open_typed);
}

/// Asks the player for a file, to use it so. As a resource, it is what was last asked for.
#[derive(Event, Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum ChooseFile {
    #[default]
    Pack,
    Backup,
    Skin,
}

impl ChooseFile {
    fn event(self, source: Source) -> AnyEvent {
        match self {
            // Its content tells a skin from a pack.
            Self::Pack | Self::Skin => ImportPack(source).into(),
            Self::Backup => RestoreBackup(source).into(),
        }
    }
}

#[derive(Event, Clone)]
struct EnterFolder(PathBuf);

#[derive(Event)]
struct Listed(PathBuf, io::Result<Vec<FolderEntry>>);

#[derive(Event, Clone)]
struct PathTyped(String);

#[derive(Resource, Default)]
struct Listing {
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    /// What the text field starts with. A path that led nowhere stays, to be put right.
    typed: String,
}

impl Listing {
    /// The items above the files.
    fn commands(&self) -> Vec<Item> {
        let ask = AskForText {
            heading: tr!("files-path"),
            text: self.typed.clone(),
            event: |text| PathTyped(text).into(),
        };
        let mut items = vec![Item::button(tr!("files-type-a-path"), ask).icon(Icon::Menu)];
        if let Some(parent) = self.folder.parent() {
            let up = EnterFolder(parent.to_owned());
            items.push(Item::new(tr!("files-up-one-folder")).icon(Icon::Left).on(
                Action::Confirm,
                tr!("open"),
                up,
            ));
        }
        items
    }
}

fn start_in_downloads(
    request: On<ChooseFile>,
    abilities: Res<Abilities>,
    folders: Res<UserFolders>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    commands.insert_resource(*request);
    if abilities.is_page {
        return commands.trigger(PickFile);
    }
    stack.open(Menu::Files);
    let start = if is_folder(&folders.downloads) { &folders.downloads } else { &folders.home };
    commands.trigger(EnterFolder(start.clone()));
}

/// Whatever menu is open, its content says what the file is.
fn use_chosen(chosen: On<FileChosen>, mut commands: Commands) {
    commands.trigger(ImportPack(chosen.0.clone()));
}

fn enter(request: On<EnterFolder>, mut commands: Commands) {
    let folder = request.0.clone();
    let work = move || Listed(folder.clone(), list_folder(&folder));
    commands.spawn((JobName(tr!("job-listing-the-folder")), HoldsInput, Job::new(work)));
}

fn show_listing(
    mut listed: On<Listed>,
    mut listing: ResMut<Listing>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let Listed(folder, result) = listed.event_mut();
    let entries = match result {
        Ok(entries) => std::mem::take(entries),
        Err(error) => {
            return commands.trigger(Notice::warning(tr!(
                "files-cannot-open",
                folder = *folder,
                cause = error.kind()
            )));
        }
    };
    // Going up lands on the folder just left. Going down lands on the first thing there.
    let left = entries.iter().position(|entry| entry.path == listing.folder);
    let typed =
        format!("{}{MAIN_SEPARATOR}", folder.to_string_lossy().trim_end_matches(MAIN_SEPARATOR));
    *listing = Listing { folder: folder.clone(), entries, typed: plain_text(&typed) };
    stack.focus(listing.commands().len() + left.unwrap_or(0));
}

/// It may be relative, begin with `~`, or stand in the quotes that a file manager's copy adds.
fn open_typed(
    typed: On<PathTyped>,
    purpose: Res<ChooseFile>,
    mut listing: ResMut<Listing>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    listing.typed.clone_from(&typed.0);
    let path = PathBuf::from(typed.0.trim().trim_matches(['"', '\'']));
    let path = match path.strip_prefix("~") {
        Ok(below_home) => folders.home.join(below_home),
        Err(_) => listing.folder.join(path),
    };
    if is_folder(&path) {
        commands.trigger(EnterFolder(path));
    } else {
        purpose.event(Source::Path(path)).trigger(&mut commands);
    }
}

/// Every file is listed, since its content decides whether it holds levels.
fn page(
    view: ListView,
    listing: Res<Listing>,
    purpose: Res<ChooseFile>,
    folders: Res<UserFolders>,
) -> Page {
    let above = listing.commands();
    let item = |index: usize| match above.get(index) {
        Some(command) => command.clone(),
        None => entry_item(&listing.entries[index - above.len()], *purpose),
    };
    let name = listing.folder.file_name().unwrap_or(listing.folder.as_os_str()).to_string_lossy();
    let mut page = Page::new(Layout::Sheet)
        .titled(
            match *purpose {
                ChooseFile::Pack => tr!("add-a-pack"),
                ChooseFile::Backup => tr!("restore-a-backup"),
                ChooseFile::Skin => tr!("add-a-skin"),
            },
            verbatim(plain_text(&name)),
        )
        .long_list(&view, above.len() + listing.entries.len(), item)
        .with_back();
    if let Some(parent) = listing.folder.parent() {
        page = page.on(Action::Previous, tr!("files-up"), EnterFolder(parent.to_owned()));
    }
    page.on(Action::Next, tr!("files-home"), EnterFolder(folders.home.clone()))
}

fn entry_item(FolderEntry { name, path, bytes }: &FolderEntry, purpose: ChooseFile) -> Item {
    let (add, is_pack) = (purpose.event(Source::Path(path.clone())), purpose == ChooseFile::Pack);
    let item = Item::new(verbatim(name)).note(verbatim(plain_text(&path.to_string_lossy())));
    match bytes {
        Some(bytes) => item.icon(Icon::File).value(Value::Text(size(*bytes))).on(
            Action::Confirm,
            match purpose {
                ChooseFile::Pack => tr!("files-add-and-play"),
                ChooseFile::Backup => tr!("restore"),
                ChooseFile::Skin => tr!("use"),
            },
            add,
        ),
        None if !is_pack => {
            item.icon(Icon::Folder).on(Action::Confirm, tr!("open"), EnterFolder(path.clone()))
        }
        None => item
            .icon(Icon::Folder)
            .on(Action::Confirm, tr!("open"), EnterFolder(path.clone()))
            .on(Action::Extra, tr!("files-add-as-one-pack"), add),
    }
}

pub(super) fn size(bytes: u64) -> Phrase {
    match bytes {
        ..1_000_000 => tr!("kilobytes", size = bytes.div_ceil(1000)),
        _ => {
            let tenths = (bytes + 50_000) / 100_000;
            tr!("megabytes", whole = tenths / 10, tenths = tenths % 10)
        }
    }
}
