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
use crate::text::tr;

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
        Item::button(tr!("backup-save-a-backup"), MakeBackup)
            .icon(Icon::File)
            .detail(tr!("backup-save-a-backup-detail"))
            .note(tr!("backup-save-a-backup-note")),
        Item::button(tr!("restore-a-backup"), ChooseFile::Backup)
            .icon(Icon::Folder)
            .detail(tr!("backup-restore-a-backup-detail"))
            .note(tr!("backup-joins")),
    ];
    let mut page = Page::new(Layout::DetailedSheet).titled(tr!("settings"), tr!("backup"));
    match at_risk.map(|at_risk| at_risk.risk) {
        Some(StorageRisk::Framed) => {
            page = page.block(Block::Text(tr!("backup-in-frame")));
            items.push(
                Item::button(tr!("backup-open-the-games-own-site"), OpenOwnSite)
                    .icon(Icon::Play)
                    .detail(tr!("backup-open-the-games-own-site-detail")),
            );
        }
        Some(StorageRisk::Expires) => {
            page = page.block(Block::Text(tr!("backup-in-safari")));
        }
        Some(StorageRisk::NeedsConsent) | None => {}
    }
    page.items(&view, items).with_back()
}

fn ask(found: On<BackupFound>, mut commands: Commands) {
    commands.trigger(AskInTurn(Question {
        heading: tr!("backup-restore-this-backup"),
        text: tr!("backup-joins"),
        answer: tr!("restore"),
        refusal: Refusal::Harmless,
        event: RestoreBackup(found.0.clone()).into(),
    }));
}
