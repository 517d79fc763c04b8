//! How to play, and the controls as they are bound now.

use bevy::prelude::*;

use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::{Action, Context};

const RULES: &str = "Push every crate onto a goal. You can push one crate at a time, and never pull. \
    Undo is always there, and every move is saved.";

const GESTURES: [(&str, &str); 6] = [
    ("Step", "Swipe anywhere. Keep your finger down to walk on"),
    ("Walk to a square", "Tap it"),
    ("Push a crate far", "Tap it and then a square, or hold it and drag it"),
    ("Zoom and pan", "Use two fingers"),
    ("Undo many moves", "Hold Undo"),
    ("More on a pack or a level", "Hold it in its list, and see the buttons"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Help, page);
}

fn page(view: ListView, last: Res<LastDevice>) -> Page {
    let with_rules = |layout| {
        Page::new(layout)
            .titled("Sokoban", "How to play")
            .block(Block::Text(RULES.into()))
            .with_back()
    };
    if last.is_touch {
        let items = GESTURES.map(|(what, how)| Item::new(what).detail(how));
        return with_rules(Layout::DetailedSheet).items(&view, items.into());
    }
    let in_play = Action::ALL.iter().filter(|action| action.context() == Context::Play);
    let items = in_play
        .map(|&action| {
            Item::new(action.label()).value(Value::Controls(action)).note(advice(action))
        })
        .collect();
    with_rules(Layout::Sheet).items(&view, items)
}

fn advice(action: Action) -> &'static str {
    match action {
        Action::Up | Action::Down | Action::Left | Action::Right => {
            "The left stick works too. With a mouse, click a square to walk there, and drag a crate to push it."
        }
        Action::Undo | Action::Redo => "Hold it to go on.",
        Action::UndoPush | Action::RedoPush => "A whole push, with the walk that led to it.",
        Action::Hint => "Shows where the next crate goes. Press it again to take it there.",
        Action::LineStart | Action::LineEnd => "The line ahead is kept, even if you walk about.",
        Action::Lines => "Every line that you have left behind. It is under Menu > Tools too.",
        Action::Timeline => "Go anywhere in your moves. It is under Menu > Tools too.",
        Action::TurnRound => {
            "Pull the crates off the goals. When your two lines meet, you have won."
        }
        Action::Restart => "A restart can be undone.",
        Action::PreviousLevel | Action::NextLevel | Action::NextUnsolved => {
            "No level is locked, and each one waits as you left it."
        }
        Action::Cursor => {
            "Point at a square to walk there, or at a crate and then at where it should go."
        }
        Action::ZoomIn | Action::ZoomOut | Action::ZoomStep => {
            "The wheel zooms too. Pan with the right stick, or drag with the right button."
        }
        Action::Paste => "Moves are played from where you stand. Levels are added to your packs.",
        _ => "",
    }
}
