//! The choice of difficulty for endless mode, and the wait for a level that is not made yet.

use std::time::Duration;

use bevy::prelude::*;

use super::levels::browse;
use crate::game::clock::Clock;
use crate::game::packs::{Awaited, Shelf, resume_endless, shelve_endless};
use crate::game::saving::Progress;
use crate::game::ui::{Block, Effect, Item, Layout, Menu, Page, PagesApp, Value, View};
use crate::generator::Difficulty;
use crate::store::packs::PackId;
use crate::store::settings::Action;

const BEAT: Duration = Duration::from_millis(120);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Endless, choice)
        .add_page(Menu::Making, wait)
        .add_systems(OnEnter(Menu::Endless), shelve_endless);
}

fn choice(In(view): In<View>, shelf: Res<Shelf>, mut progress: ResMut<Progress>) -> Page {
    let items = Difficulty::ALL.map(|difficulty| {
        let (name, crates) = difficulty.select([
            ("Gentle", "Two or three crates"),
            ("Easy", "Three crates"),
            ("Tricky", "Four crates"),
            ("Hard", "Four or five crates"),
            ("Fiendish", "Five or six crates"),
        ]);
        let play = Effect::new(move |world| resume_endless(difficulty, world));
        let item = Item::new(format!("{difficulty} · {name}"))
            .detail(crates)
            .note("New levels, made while you play. Each difficulty keeps its own place.")
            .on(Action::Confirm, "Play", play);
        let id = PackId::Endless(difficulty);
        let Some(pack) = shelf.pack(&id) else { return item };
        let solved = format!("{} solved", progress.tally(&id, pack).solved);
        item.value(Value::Text(solved)).on(Action::Extra, "Levels so far", browse(id))
    });
    Page::new(Layout::DetailedSheet)
        .titled("Choose a difficulty", "Endless")
        .items(view, items.into())
        .with_back()
}

fn wait(In(view): In<View>, awaited: Res<Awaited>, mut clock: ResMut<Clock>) -> Page {
    let now = clock.now();
    clock.wake_at(now + BEAT);
    let time = awaited.difficulty.select([
        "a moment",
        "a moment",
        "a moment",
        "a few seconds",
        "about ten seconds",
    ]);
    // There is no Cancel button: it would take a press that was meant for the level.
    Page::new(Layout::Panel)
        .block(Block::Heading("Making a level".into()))
        .block(Block::Busy((now.as_millis() / BEAT.as_millis()) as usize))
        .block(Block::Text(format!("This takes {time}. The next ones are made while you play.")))
        .items(view, Vec::new())
        .with_back()
}
