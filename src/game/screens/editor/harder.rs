//! The starts that **Make it harder** has found.

use bevy::prelude::*;

use super::board::OnSketch;
use super::sketch::draft_title;
use crate::game::board::Thumbnails;
use crate::game::editor::{Edit, Editor, HarderStarts};
use crate::game::menus::Menu;
use crate::game::platform::Clock;
use crate::game::ui::{Block, Card, Item, Layout, ListView, Page, PagesApp, ThumbnailRoom, Value};
use crate::store::settings::Action;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::HarderStarts, page);
}

fn page(
    view: ListView,
    editor: Res<Editor>,
    starts: Option<Res<HarderStarts>>,
    mut thumbnails: ResMut<Thumbnails>,
    room: Res<ThumbnailRoom>,
    mut clock: ResMut<Clock>,
) -> Page {
    let page =
        Page::new(Layout::Cards).titled(draft_title(&editor.draft), "Make it harder").with_back();
    let Some(HarderStarts(starts)) = starts.as_deref() else {
        return page
            .block(Block::Text("Pulling the crates off their goals, in every way".into()))
            .block(Block::busy(&mut clock));
    };
    if starts.is_empty() {
        return page.block(Block::Text(
            "No start with a longer detour was found. Try moving a wall or a goal.".into(),
        ));
    }
    page.long_list(&view, starts.len(), |index| {
        let (start, sketch) = &starts[index];
        Item::new(count(start.pushes, "push") + if start.is_exact { "" } else { " at most" })
            .detail(format!("Detour {}", start.detour))
            .note("The detour is the pushes beyond what the crates would need if each were alone.")
            .value(Value::Card(Card::named(thumbnails.of_sketch(sketch, room.0))))
            .on(Action::Confirm, "Use", OnSketch(Edit::Replace((**sketch).clone())))
    })
}
