//! Backing up, and restoring.

use bevy::prelude::*;

use super::files::ChooseFile;
use super::question::{AskInTurn, Question, Refusal};
use super::scene::ShowScene;
use crate::game::menus::Menu;
use crate::game::packs::BackupFound;
use crate::game::platform::{OpenOwnSite, StorageAtRisk, StorageRisk};
use crate::game::saving::{BackupRestored, MakeBackup, RestoreBackup};
use crate::game::ui::{Block, Icon, Item, Layout, ListView, Page, PagesApp};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Backup, page)
        .add_observer(ask)
        // The attempt on the board may no longer be the one that is stored.
        .add_observer(|_: On<BackupRestored>, mut commands: Commands| {
            commands.trigger(ShowScene::Title)
        });
}

fn page(view: ListView, at_risk: Option<Res<StorageAtRisk>>) -> Page {
    let mut items = vec![
        Item::button("Save a backup", MakeBackup)
            .icon(Icon::File)
            .detail("One zip, in your downloads")
            .note("It holds your bests, attempts, packs, themes and settings."),
        Item::button("Restore a backup", ChooseFile::Backup)
            .icon(Icon::Folder)
            .detail("From any desktop or browser")
            .note("It joins what is here. Nothing is lost on either side."),
    ];
    let mut page = Page::new(Layout::DetailedSheet).titled("Settings", "Backup");
    match at_risk.map(|at_risk| at_risk.risk) {
        Some(StorageRisk::Framed) => {
            page = page.block(Block::Text("The game is in a frame of another site, where some browsers forget its saves when they quit.".into()));
            items.push(
                Item::button("Open the game's own site", OpenOwnSite)
                    .icon(Icon::Play)
                    .detail("Save a backup first, and restore it there"),
            );
        }
        Some(StorageRisk::Expires) => {
            page = page.block(Block::Text("Safari forgets a site's saves after seven days without a visit, but not an app's. Save a backup, add the game to your Home Screen or Dock, and restore the backup there.".into()));
        }
        Some(StorageRisk::NeedsConsent) | None => {}
    }
    page.items(&view, items).with_back()
}

fn ask(found: On<BackupFound>, mut commands: Commands) {
    commands.trigger(AskInTurn(Question {
        heading: "Restore this backup?",
        text: "It joins what is here. Nothing is lost on either side.".into(),
        answer: "Restore",
        refusal: Refusal::Harmless,
        event: RestoreBackup(found.0.clone()).into(),
    }));
}
