//! How to edit, with the device in hand.

use bevy::prelude::*;

use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::{Action, Context, Device};
use crate::text::{action_name, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorHelp, page);
}

fn page(view: ListView, last: Res<LastDevice>) -> Page {
    let mut items = vec![
        Item::new(tr!("editor-draw")).detail(tr!("editor-draw-detail")),
        Item::new(tr!("editor-make-a-room")).detail(tr!("editor-make-a-room-detail")),
        Item::new(tr!("editor-move-a-piece")).detail(tr!("editor-move-a-piece-detail")),
        Item::new(tr!("editor-move-a-part")).detail(tr!("editor-move-a-part-detail")),
        Item::new(tr!("editor-keep-your-work")).detail(tr!("editor-keep-your-work-detail")),
        Item::new(tr!("editor-get-help")).detail(tr!("editor-get-help-detail")),
    ];
    if last.device == Device::Pad {
        items.insert(
            1,
            Item::new(tr!("editor-draw-a-stroke")).detail(tr!("editor-draw-a-stroke-detail")),
        );
    } else if !last.is_touch {
        items.extend([
            Item::new(tr!("editor-type-a-board")).detail(tr!("editor-type-a-board-detail")),
            Item::new(tr!("editor-choose-a-brush")).detail(tr!("editor-choose-a-brush-detail")),
            Item::new(tr!("select")).detail(tr!("editor-select-detail")),
        ]);
    }
    for &action in
        Action::ALL.iter().filter(|action| action.context() == Context::Editor && !last.is_touch)
    {
        let label = action_name(action).capitalised();
        items.push(Item::new(label).value(Value::Controls(action)));
    }
    Page::new(Layout::DetailedSheet)
        .titled(tr!("editor-editor"), tr!("editor-how-to-edit"))
        .items(&view, items)
        .with_back()
}
