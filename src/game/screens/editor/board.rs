//! What can be done to the selection, or to the whole board.

use bevy::prelude::*;

use super::sketch::draft_title;
use crate::drawing::{Flip, Sketch, Symmetry};
use crate::game::editor::{Edit, Editor};
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::PasteRequested;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorBoard, page).add_observer(go_to_sketch);
}

/// Closes the menus, so that the change is seen.
#[derive(Event, Clone)]
pub(super) struct OnSketch(pub Edit);

fn go_to_sketch(request: On<OnSketch>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    stack.open(Menu::Editor);
    commands.trigger(request.0.clone());
}

fn page(view: ListView, editor: Res<Editor>) -> Page {
    let (symmetry, has_selection) =
        (editor.sketch_editor.symmetry().0, editor.sketch_editor.selected().is_some());
    let button = |label, edit| Item::button(label, OnSketch(edit));
    let turned = |ahead: usize| {
        Edit::Symmetry(Symmetry::ALL[(symmetry as usize + ahead) % Symmetry::ALL.len()])
    };
    let name =
        ["Off", "Left and right", "Top and bottom", "Four ways", "Half a turn"][symmetry as usize];
    let mut items = vec![button("Copy", Edit::Copy).note("As text, cropped to what is drawn.")];
    items.extend(has_selection.then(|| button("Cut", Edit::Cut)));
    items.extend([
        Item::button("Paste", PasteRequested)
            .note("A level takes the place of the board. A part of one lands at the cursor."),
        button("Turn", Edit::Flip(Flip::Turn)).note("A quarter, clockwise."),
        button("Mirror", Edit::Flip(Flip::LeftToRight)).note("From left to right."),
        button("Flip", Edit::Flip(Flip::TopToBottom)).note("From top to bottom."),
        if has_selection {
            button("Select nothing", Edit::Cancel)
        } else {
            button("Select all", Edit::SelectAll)
        },
        Item::new("Symmetry")
            .value(Value::Choice(name.into()))
            .cycling(turned(Symmetry::ALL.len() - 1), turned(1))
            .note("Each stroke is mirrored about the middle of what is drawn now."),
        button("Wall in the floor", Edit::WallIn),
        button("Clear the board", Edit::Replace(Sketch::default())).note("Undo brings it back."),
    ]);
    Page::new(Layout::Sheet)
        .titled(draft_title(&editor.draft), if has_selection { "Selection" } else { "Board" })
        .items(&view, items)
        .with_back()
}
