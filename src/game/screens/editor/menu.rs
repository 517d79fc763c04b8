//! The editor's menu.

use bevy::prelude::*;

use super::sketch::Desk;
use crate::game::editor::{OpenEditor, SaveDraft};
use crate::game::menus::{GoBack, Menu, OpenMenu};
use crate::game::screens::scene::ShowScene;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorPause, page);
}

fn page(view: ListView, desk: Desk) -> Page {
    let board = if desk.editor.sketch_editor.selected().is_some() { "Selection" } else { "Board" };
    let items = vec![
        Item::button("Resume", GoBack),
        Item::button(board, OpenMenu(Menu::EditorBoard)),
        Item::button("Solver", OpenMenu(Menu::EditorSolver)),
        Item::button("Name and share", OpenMenu(Menu::EditorDetails)),
        Item::closing_button("Save", SaveDraft(None)),
        Item::button("New level", OpenEditor::Blank),
        Item::button("My levels", OpenMenu(Menu::MyLevels)),
        Item::button("How to edit", OpenMenu(Menu::EditorHelp)),
        Item::button("Title screen", ShowScene::Title),
    ];
    desk.page(Layout::Dialog).block(Block::Heading("Editor".into())).items(&view, items).with_back()
}
