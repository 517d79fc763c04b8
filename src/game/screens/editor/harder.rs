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
use crate::text::tr;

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
    let page = Page::new(Layout::Cards)
        .titled(draft_title(&editor.draft), tr!("editor-make-it-harder"))
        .with_back();
    let Some(HarderStarts(starts)) = starts.as_deref() else {
        return page
            .block(Block::Text(tr!("editor-harder-searching")))
            .block(Block::busy(&mut clock));
    };
    if starts.is_empty() {
        return page.block(Block::Text(tr!("editor-harder-none")));
    }
    page.long_list(&view, starts.len(), |index| {
        let (start, sketch) = &starts[index];
        Item::new(match start.is_exact {
            true => tr!("pushes", pushes = start.pushes),
            false => tr!("editor-pushes-at-most", pushes = start.pushes),
        })
        .detail(tr!("editor-detour", pushes = start.detour))
        .note(tr!("editor-detour-note"))
        .value(Value::Card(Card::named(thumbnails.of_sketch(sketch, room.0))))
        .on(Action::Confirm, tr!("use"), OnSketch(Edit::Replace((**sketch).clone())))
    })
}
