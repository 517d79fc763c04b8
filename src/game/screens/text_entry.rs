//! Asks for a line of text. A pad or a finger gets a keyboard on the screen.

use bevy::prelude::*;

use crate::game::input::{LastDevice, TextEdit};
use crate::game::menus::{Menu, MenuStack};
use crate::game::ui::{AnyEvent, Block, Item, Layout, ListView, Page, PagesApp, TextField};
use crate::store::settings::{Action, Device};

/// Four rows of twelve.
const KEYS: &str = concat!("1234567890-=", "qwertyuiop/\\", "asdfghjkl:~'", "zxcvbnm,._+ ");
const SHIFTED_KEYS: &str = concat!("!@#$%^&*()[]", "QWERTYUIOP?|", "ASDFGHJKL;`\"", "ZXCVBNM<>{} ");

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::TextEntry, page)
        .add_observer(ask)
        .add_observer(finish)
        .add_observer(close)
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
    /// The field of the page beneath, which is left as it is.
    beneath: TextField,
}

#[derive(Event, Clone, Copy)]
struct Shift;

#[derive(Event, Clone, Copy)]
struct Done;

#[derive(Event, Clone, Copy)]
struct Close;

fn ask(
    request: On<AskForText>,
    mut field: ResMut<TextField>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let beneath = std::mem::replace(&mut *field, TextField::new(request.text.clone()));
    commands.insert_resource(TextEntry { request: request.clone(), is_shifted: false, beneath });
    stack.open(Menu::TextEntry);
}

fn finish(_: On<Done>, entry: Res<TextEntry>, field: Res<TextField>, mut commands: Commands) {
    commands.trigger(Close);
    (entry.request.event)(field.text().to_owned()).trigger(&mut commands);
}

fn close(
    _: On<Close>,
    mut entry: ResMut<TextEntry>,
    mut field: ResMut<TextField>,
    mut stack: ResMut<MenuStack>,
) {
    *field = std::mem::take(&mut entry.beneath);
    stack.go_back();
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
        page.on(Action::Back, "Cancel", Close)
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
