//! The editor's menu.

use bevy::prelude::*;

use super::sketch::Desk;
use crate::game::editor::{OpenEditor, SaveDraft};
use crate::game::menus::{GoBack, Menu, OpenMenu};
use crate::game::screens::scene::ShowScene;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorPause, page);
}

fn page(view: ListView, desk: Desk) -> Page {
    let board = if desk.editor.sketch_editor.selected().is_some() {
        tr!("editor-selection")
    } else {
        tr!("editor-board")
    };
    let items = vec![
        Item::button(tr!("resume"), GoBack),
        Item::button(board, OpenMenu(Menu::EditorBoard)),
        Item::button(tr!("editor-solver"), OpenMenu(Menu::EditorSolver)),
        Item::button(tr!("editor-name-and-share"), OpenMenu(Menu::EditorDetails)),
        Item::closing_button(tr!("editor-save"), SaveDraft(None)),
        Item::button(tr!("editor-new-level"), OpenEditor::Blank),
        Item::button(tr!("editor-my-levels"), OpenMenu(Menu::MyLevels)),
        Item::button(tr!("editor-how-to-edit"), OpenMenu(Menu::EditorHelp)),
        Item::button(tr!("title-screen"), ShowScene::Title),
    ];
    desk.page(Layout::Dialog)
        .block(Block::Heading(tr!("editor-editor")))
        .items(&view, items)
        .with_back()
}
