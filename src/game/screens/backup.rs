//! Backing up, and restoring.

use bevy::prelude::*;

use super::files::ChooseFile;
use super::question::{Question, Refusal};
use super::scene::ShowScene;
use crate::game::menus::Menu;
use crate::game::packs::BackupFound;
use crate::game::saving::{BackupRestored, MakeBackup, RestoreBackup};
use crate::game::ui::{Icon, Item, Layout, ListView, Page, PagesApp};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Backup, page)
        .add_observer(ask)
        // The attempt on the board may no longer be the one that is stored.
        .add_observer(|_: On<BackupRestored>, mut commands: Commands| {
            commands.trigger(ShowScene::Title)
        });
}

fn page(view: ListView) -> Page {
    let items = vec![
        Item::button("Save a backup", MakeBackup)
            .icon(Icon::File)
            .detail("One zip, in your downloads")
            .note("It holds your bests, attempts, packs, themes and settings."),
        Item::button("Restore a backup", ChooseFile::Backup)
            .icon(Icon::Folder)
            .detail("From any desktop or browser")
            .note("It joins what is here. Nothing is lost on either side."),
    ];
    Page::new(Layout::DetailedSheet).titled("Settings", "Backup").items(&view, items).with_back()
}

fn ask(found: On<BackupFound>, mut commands: Commands) {
    commands.trigger(Question {
        heading: "Restore this backup?",
        text: "It joins what is here. Nothing is lost on either side.".into(),
        answer: "Restore",
        refusal: Refusal::Cancel,
        event: RestoreBackup(found.0.clone()).into(),
    });
}
