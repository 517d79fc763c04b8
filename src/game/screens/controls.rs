//! The controls as they are bound now, or for a finger the gestures.

use bevy::prelude::*;

use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::platform::ScreenReader;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::{Action, Context};
use crate::text::{Phrase, ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Controls, page);
}

fn page(view: ListView, last: Res<LastDevice>, reader: Option<Res<ScreenReader>>) -> Page {
    let page = |layout| Page::new(layout).titled(tr!("how-to-play"), tr!("controls")).with_back();
    if last.is_touch {
        return page(Layout::DetailedSheet).items(&view, gestures());
    }
    let in_play = Action::ALL.iter().filter(|action| match action.context() {
        Context::Play | Context::Backward => true,
        Context::ByEar => reader.is_some(),
        Context::Menu | Context::Editor => false,
    });
    let items = in_play
        .map(|&action| {
            Item::new(action.to_phrase()).value(Value::Controls(action)).note(advice(action))
        })
        .collect();
    page(Layout::Sheet).items(&view, items)
}

fn advice(action: Action) -> Phrase {
    match action {
        Action::Up | Action::Down | Action::Left | Action::Right => {
            tr!("help-on-moving")
        }
        Action::Undo | Action::Redo => tr!("help-on-undo"),
        Action::UndoPush | Action::RedoPush => tr!("help-on-undo-push"),
        Action::Hint => tr!("help-on-hint"),
        Action::LineStart | Action::LineEnd => tr!("help-on-line-ends"),
        Action::Lines => tr!("help-on-lines"),
        Action::Timeline => tr!("help-on-timeline"),
        Action::TurnRound => {
            tr!("help-on-turn-round")
        }
        Action::LetGo => tr!("help-on-let-go"),
        Action::Restart => tr!("help-on-restart"),
        Action::PreviousLevel | Action::NextLevel | Action::NextUnsolved => {
            tr!("help-on-other-levels")
        }
        Action::Cursor => {
            tr!("help-on-cursor")
        }
        Action::ZoomIn | Action::ZoomOut | Action::ZoomStep => {
            tr!("help-on-zoom")
        }
        Action::Paste => tr!("help-on-paste"),
        _ => Phrase::NONE,
    }
}

fn gestures() -> Vec<Item> {
    vec![
        Item::new(tr!("step")).detail(tr!("help-step-detail")),
        Item::new(tr!("help-walk-to-a-square")).detail(tr!("help-walk-to-a-square-detail")),
        Item::new(tr!("help-push-a-crate-far")).detail(tr!("help-push-a-crate-far-detail")),
        Item::new(tr!("help-zoom-and-pan")).detail(tr!("help-zoom-and-pan-detail")),
        Item::new(tr!("help-undo-many-moves")).detail(tr!("help-undo-many-moves-detail")),
        Item::new(tr!("help-more")).detail(tr!("help-more-detail")),
    ]
}
