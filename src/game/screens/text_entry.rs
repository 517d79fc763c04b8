//! Asks for a line of text. A pad or a finger gets a keyboard on the screen.

use bevy::prelude::*;

use crate::game::input::{LastDevice, TextEdit};
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::ui::{AnyEvent, Block, Item, Layout, ListView, Page, PagesApp, TextField};
use crate::store::settings::{Action, Device};

/// Four rows of twelve.
const KEYS: &str = concat!("1234567890-=", "qwertyuiop/\\", "asdfghjkl:~'", "zxcvbnm,._+ ");
const SHIFTED_KEYS: &str = concat!("!@#$%^&*()[]", "QWERTYUIOP?|", "ASDFGHJKL;`\"", "ZXCVBNM<>{} ");

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::TextEntry, page)
        .add_observer(ask)
        .add_observer(finish)
        .add_observer(|_: On<Shift>, mut entry: ResMut<TextEntry>| entry.is_shifted ^= true);
}

#[derive(Event, Clone)]
pub(super) struct AskForText {
    pub heading: &'static str,
    /// What the field starts with.
    pub text: String,
    /// Makes the event that carries the answer.
    pub event: fn(String) -> AnyEvent,
}

#[derive(Resource)]
struct TextEntry {
    request: AskForText,
    is_shifted: bool,
}

#[derive(Event, Clone, Copy)]
struct Shift;

#[derive(Event, Clone, Copy)]
struct Done;

fn ask(request: On<AskForText>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(TextField::new(request.text.clone()));
    commands.insert_resource(TextEntry { request: request.clone(), is_shifted: false });
    stack.open(Menu::TextEntry);
}

fn finish(
    _: On<Done>,
    entry: Res<TextEntry>,
    field: Res<TextField>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    stack.go_back();
    (entry.request.event)(field.text().to_owned()).trigger(&mut commands);
}

fn page(
    view: ListView,
    entry: Res<TextEntry>,
    field: Res<TextField>,
    last: Res<LastDevice>,
) -> Page {
    let heading = entry.request.heading;
    let with_field = |layout| {
        let page =
            Page::new(layout).block(Block::Heading(heading.into())).block(field.block(heading));
        page.on(Action::Back, "Cancel", GoBack)
    };
    if last.device == Device::Keyboard && !last.is_touch {
        return with_field(Layout::Panel)
            .on(Action::Confirm, "Done", Done)
            .prompt(Action::Paste, "Paste");
    }
    let key = |symbol: char| {
        let label = if symbol == ' ' { '␣' } else { symbol };
        Item::new(label).on(Action::Confirm, "Type", TextEdit::Insert(symbol.into()))
    };
    let keys = if entry.is_shifted { SHIFTED_KEYS } else { KEYS };
    with_field(Layout::Keyboard)
        .items(&view, keys.chars().map(key).collect())
        .on(Action::Extra, "Delete", TextEdit::DeleteBefore)
        .on(Action::PageUp, "Shift", Shift)
        .on(Action::Previous, "Left", TextEdit::Left)
        .on(Action::Next, "Right", TextEdit::Right)
        .on(Action::Menu, "Done", Done)
}
