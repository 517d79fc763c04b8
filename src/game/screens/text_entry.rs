//! Asks for a line of text. A pad gets a keyboard on the screen, and so does a finger on a desktop.

use bevy::prelude::*;

use crate::game::input::{LastDevice, TextEdit};
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::Abilities;
use crate::game::ui::{AnyEvent, Block, Item, Layout, ListView, Page, PagesApp, TextField};
use crate::store::settings::Action;
use crate::text::{Phrase, tr, verbatim};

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
    pub heading: Phrase,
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
    abilities: Res<Abilities>,
) -> Page {
    let heading = &entry.request.heading;
    let with_field = |layout| {
        let page = Page::new(layout)
            .block(Block::Heading(heading.clone()))
            .block(field.block(heading.clone()));
        page.on(Action::Back, tr!("cancel"), Close)
    };
    if last.has_keys(&abilities) {
        return with_field(Layout::Panel)
            .on(Action::Confirm, tr!("done"), Done)
            .prompt(Action::Paste, tr!("paste"));
    }
    let key = |symbol: char| {
        let label = if symbol == ' ' { '␣' } else { symbol };
        Item::new(verbatim(label)).on(
            Action::Confirm,
            tr!("typing-key"),
            TextEdit::Insert(symbol.into()),
        )
    };
    let keys = if entry.is_shifted { SHIFTED_KEYS } else { KEYS };
    with_field(Layout::Keyboard)
        .items(&view, keys.chars().map(key).collect())
        .on(Action::Extra, tr!("delete"), TextEdit::DeleteBefore)
        .on(Action::PageUp, tr!("typing-shift"), Shift)
        .on(Action::Previous, tr!("typing-left"), TextEdit::Left)
        .on(Action::Next, tr!("typing-right"), TextEdit::Right)
        .on(Action::Menu, tr!("done"), Done)
}
