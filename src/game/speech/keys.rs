//! Says which keys and buttons do what, as the prompts show it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Speech;
use super::questions::IN_THE_CURSOR;
use super::reading::{Extent, Reading};
use crate::game::input::{KeyboardLayout, LastDevice};
use crate::game::menus::Menu;
use crate::game::platform::Abilities;
use crate::game::play::Grid;
use crate::game::preferences::Preferences;
use crate::game::ui::CurrentPage;
use crate::store::settings::{Action, Context, Device};
use crate::text::{Phrase, ToPhrase, spoken_control, tr};

/// A newcomer's screen has no prompts for these yet, and the ear cannot come upon them by chance.
const ON_THE_BOARD: [Action; 5] =
    [Action::Undo, Action::Redo, Action::Restart, Action::Hint, Action::Menu];

/// The controls of the device in the player's hands.
#[derive(SystemParam)]
pub(super) struct Keys<'w> {
    layout: Res<'w, KeyboardLayout>,
    preferences: Res<'w, Preferences>,
    last: Res<'w, LastDevice>,
    abilities: Res<'w, Abilities>,
}

impl Keys<'_> {
    pub(super) fn all(&self, action: Action) -> Vec<Phrase> {
        let pad = self.preferences.pad_layout.unwrap_or(self.last.layout);
        let controls = self.layout.controls(&self.preferences, action, self.last.device);
        let name = |control| spoken_control(control, pad, self.abilities.has_mac_keyboard);
        controls.iter().map(name).collect()
    }

    fn first(&self, action: Action) -> Option<Phrase> {
        self.all(action).into_iter().next()
    }

    fn prompt(&self, action: Action, label: Phrase) -> Option<Phrase> {
        Some(tr!("heard-labelled", label = self.first(action)?, value = label))
    }
}

pub(super) fn read_keys(
    page: Res<CurrentPage>,
    menu: Res<State<Menu>>,
    reading: Res<Reading>,
    grid: Option<Res<Grid>>,
    keys: Keys,
    mut introduced: Local<Vec<(Menu, Device)>>,
    mut speech: ResMut<Speech>,
) {
    let is_board = matches!(**menu, Menu::None | Menu::Cursor);
    if reading.extent == Extent::Changes || page.on_skip.is_some() || (is_board && grid.is_none()) {
        return;
    }
    // Unless they are asked for, a page's keys are named only the first time.
    let (is_asked, meeting) = (reading.extent == Extent::PageAndKeys, (**menu, keys.last.device));
    if introduced.contains(&meeting) && !is_asked {
        return;
    }
    introduced.retain(|&earlier| earlier != meeting);
    introduced.push(meeting);

    let has_pad = keys.last.device == Device::Pad;
    if *menu == Menu::None && !has_pad && !is_asked {
        let key = keys.first(Action::SayScreen);
        return speech.say_all(key.map(|key| tr!("heard-ask-for-keys", key = key)));
    }
    let is_usual = |action| matches!(action, Action::Confirm | Action::Back) && page.list.count > 0;
    let shown = page.all_prompts().filter(|prompt| !prompt.label.is_empty());
    let mut prompts: Vec<_> = shown
        .filter(|prompt| is_asked || !is_usual(prompt.action))
        .map(|prompt| (prompt.action, prompt.label.clone()))
        .collect();
    let named = |action: Action| (action, action.to_phrase());
    if *menu == Menu::None {
        prompts
            .retain(|(action, _)| !ON_THE_BOARD.contains(action) && action.direction().is_none());
        prompts.splice(0..0, ON_THE_BOARD.map(named));
    }
    if is_board && !has_pad {
        let questions = Action::ALL.iter().filter(|action| action.context() == Context::ByEar);
        prompts.splice(0..0, questions.copied().map(named));
    } else if *menu == Menu::Cursor {
        prompts.extend(IN_THE_CURSOR.map(|(action, question)| (action, question.to_phrase())));
    }
    prompts.retain(|(action, _)| *action != Action::Cursor);
    speech.say_all(prompts.into_iter().filter_map(|(action, label)| keys.prompt(action, label)));
    if *menu == Menu::None {
        speech
            .say_all(keys.first(Action::Cursor).map(|key| tr!("heard-ask-the-cursor", key = key)));
    }
}
