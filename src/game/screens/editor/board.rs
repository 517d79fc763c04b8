//! What can be done to the selection, or to the whole board.

use bevy::prelude::*;

use super::sketch::draft_title;
use crate::drawing::{Flip, Sketch, Symmetry};
use crate::game::editor::{Edit, Editor};
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::PasteRequested;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::text::tr;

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
    let name = match symmetry {
        Symmetry::Off => tr!("symmetry-off"),
        Symmetry::LeftAndRight => tr!("symmetry-left-and-right"),
        Symmetry::TopAndBottom => tr!("symmetry-top-and-bottom"),
        Symmetry::FourWays => tr!("symmetry-four-ways"),
        Symmetry::HalfTurn => tr!("symmetry-half-turn"),
    };
    let mut items = vec![button(tr!("copy"), Edit::Copy).note(tr!("editor-copy-note"))];
    items.extend(has_selection.then(|| button(tr!("editor-cut"), Edit::Cut)));
    items.extend([
        Item::button(tr!("paste"), PasteRequested).note(tr!("editor-paste-note")),
        button(tr!("editor-turn"), Edit::Flip(Flip::Turn)).note(tr!("editor-turn-note")),
        button(tr!("editor-mirror"), Edit::Flip(Flip::LeftToRight)).note(tr!("editor-mirror-note")),
        button(tr!("editor-flip"), Edit::Flip(Flip::TopToBottom)).note(tr!("editor-flip-note")),
        if has_selection {
            button(tr!("editor-select-nothing"), Edit::Cancel)
        } else {
            button(tr!("editor-select-all"), Edit::SelectAll)
        },
        Item::new(tr!("editor-symmetry"))
            .value(Value::Choice(name))
            .cycling(turned(Symmetry::ALL.len() - 1), turned(1))
            .note(tr!("editor-symmetry-note")),
        button(tr!("editor-wall-in-the-floor"), Edit::WallIn),
        button(tr!("editor-clear-the-board"), Edit::Replace(Sketch::default()))
            .note(tr!("editor-clear-the-board-note")),
    ]);
    Page::new(Layout::Sheet)
        .titled(
            draft_title(&editor.draft),
            if has_selection { tr!("editor-selection") } else { tr!("editor-board") },
        )
        .items(&view, items)
        .with_back()
}
