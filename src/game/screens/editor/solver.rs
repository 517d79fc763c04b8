//! What the solver and the generator can do for a draft.

use bevy::prelude::*;

use super::sketch::{Desk, draft_title};
use crate::game::editor::{Assist, Outcome, Overlays, ThinkLonger, Trial};
use crate::game::menus::Menu;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorSolver, page);
}

fn page(view: ListView, desk: Desk, overlays: Res<Overlays>) -> Page {
    let toggle = |label, is_on, flipped: Overlays| {
        Item::new(label).value(Value::Toggle(is_on)).cycling(flipped, flipped)
    };
    let Overlays { dead_squares, unused } = *overlays;
    let mut items = vec![
        Item::button(tr!("editor-watch-the-solution"), Trial::WatchSolution),
        Item::button(tr!("editor-trim"), Assist::Trim).note(tr!("editor-trim-note")),
        Item::button(tr!("editor-make-it-harder"), Assist::MakeHarder)
            .note(tr!("editor-make-it-harder-note")),
        toggle(
            tr!("editor-show-dead-squares"),
            dead_squares,
            Overlays { dead_squares: !dead_squares, unused },
        )
        .note(tr!("dead-squares-note")),
        toggle(
            tr!("editor-show-what-is-unused"),
            unused,
            Overlays { dead_squares, unused: !unused },
        )
        .note(tr!("editor-show-what-is-unused-note")),
    ];
    if matches!(desk.verdict.outcome, Outcome::Unknown | Outcome::Solved(_))
        && !desk.verdict.is_fewest
    {
        items.push(
            Item::button(tr!("editor-think-longer"), ThinkLonger)
                .note(tr!("editor-think-longer-note")),
        );
    }
    Page::new(Layout::Sheet)
        .titled(draft_title(&desk.editor.draft), tr!("editor-solver"))
        .block(Block::Text(desk.verdict().1))
        .items(&view, items)
        .with_back()
}
