//! What the solver and the generator can do for a draft.

use bevy::prelude::*;

use super::sketch::{Desk, draft_title};
use crate::game::editor::{Assist, Outcome, Overlays, ThinkLonger, Trial};
use crate::game::menus::Menu;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorSolver, page);
}

fn page(view: ListView, desk: Desk, overlays: Res<Overlays>) -> Page {
    let toggle = |label, is_on, flipped: Overlays| {
        Item::new(label).value(Value::Toggle(is_on)).cycling(flipped, flipped)
    };
    let Overlays { dead_squares, unused } = *overlays;
    let mut items = vec![
        Item::button("Watch the solution", Trial::WatchSolution),
        Item::button("Trim", Assist::Trim)
            .note("Takes away the floor, walls and crates that the solution can do without."),
        Item::button("Make it harder", Assist::MakeHarder)
            .note("Keeps the walls and the goals, and offers starts with longer detours."),
        toggle("Show dead squares", dead_squares, Overlays { dead_squares: !dead_squares, unused })
            .note("Floor from which no crate can reach a goal."),
        toggle("Show what is unused", unused, Overlays { dead_squares, unused: !unused })
            .note("Darkens the floor and the crates that the solution never touches."),
    ];
    if matches!(desk.verdict.outcome, Outcome::Unknown | Outcome::Solved(_))
        && !desk.verdict.is_fewest
    {
        items.push(
            Item::button("Think longer", ThinkLonger).note("Searches again, for twice as long."),
        );
    }
    Page::new(Layout::Sheet)
        .titled(draft_title(&desk.editor.draft), "Solver")
        .block(Block::Text(desk.verdict().1))
        .items(&view, items)
        .with_back()
}
