//! How to edit, with the device in hand.

use bevy::prelude::*;

use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::{Action, Context, Device};

const BY_POINTING: [(&str, &str); 6] = [
    ("Draw", "Choose a brush and a tool, and drag. The board grows as you go"),
    ("Make a room", "Draw walls round it, or draw its floor and choose Wall in"),
    ("Move a crate, a goal or the man", "Drag it with its own brush. A tap takes it away"),
    ("Move a part of the board", "Select it with the last tool, and drag it"),
    ("Keep your work", "Drafts keep themselves. Save puts the level in your pack"),
    ("Get help", "The solver checks each change. The menu has more of it"),
];
const BY_TYPING: [(&str, &str); 3] = [
    ("Type a board", "# wall, $ crate, . goal, @ man, * and + on a goal, and Enter for a new row"),
    ("Choose a brush", "1 to 6"),
    ("Select", "Shift and the arrows"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorHelp, page);
}

fn page(view: ListView, last: Res<LastDevice>) -> Page {
    let advice = |&(what, how): &(&str, &str)| Item::new(what).detail(how);
    let mut items: Vec<_> = BY_POINTING.iter().map(advice).collect();
    if last.device == Device::Pad {
        items.insert(
            1,
            advice(&(
                "Draw a stroke",
                "Hold the button as you move. For a shape, tap it at each end",
            )),
        );
    } else if !last.is_touch {
        items.extend(BY_TYPING.iter().map(advice));
    }
    for &action in
        Action::ALL.iter().filter(|action| action.context() == Context::Editor && !last.is_touch)
    {
        let label = crate::wording::capitalised(action.label().trim_start_matches("Editor: "));
        items.push(Item::new(label).value(Value::Controls(action)));
    }
    Page::new(Layout::DetailedSheet).titled("Editor", "How to edit").items(&view, items).with_back()
}
