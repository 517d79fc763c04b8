//! The end of the campaign: the last train leaves, the worlds pass by, and the credits roll.

mod sky;
mod train;

use bevy::prelude::*;

use super::ceremony::Ceremony;
use super::map::WorldSummary;
use super::scene::ShowScene;
use crate::game::assets::{Illustrations, Picture};
use crate::game::menus::{Menu, OpenMenu};
use crate::game::packs::{Campaign, OpenLevel};
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Screen};
use crate::game::ui::{Item, Layout, ListView, MenuCue, Metrics, Page, PagesApp};
use crate::store::Tally;
use crate::store::settings::Action;
use crate::text::{Phrase, tr};
use sky::Sky;
use train::Night;

/// In seconds: the three parts, one after the other.
const DEPARTURE: f32 = 4.5;
const WORLDS: f32 = 24.0;
const CREDITS: f32 = 16.0;
const LENGTH: f32 = DEPARTURE + WORLDS + CREDITS;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Ending, page)
        .add_observer(|_: On<SkipEnding>, mut ceremony: ResMut<Ceremony>| ceremony.seconds = LENGTH)
        .add_systems(OnEnter(Screen::Ending), begin)
        .add_systems(Update, Ceremony::play(Menu::Ending, LENGTH).in_set(FrameSystems::Draw));
}

#[derive(Event, Clone, Copy)]
struct SkipEnding;

fn begin(mut ceremony: ResMut<Ceremony>, mut commands: Commands) {
    ceremony.seconds = 0.0;
    commands.trigger(MenuCue::Celebrated);
}

fn page(
    view: ListView,
    ceremony: Res<Ceremony>,
    metrics: Res<Metrics>,
    preferences: Res<Preferences>,
    mut campaign: Campaign,
    mut pictures: Illustrations,
) -> Page {
    let (seconds, is_still) = (ceremony.seconds.min(LENGTH), preferences.reduced_motion);
    let (night, worlds) = (Night::new(*metrics), WorldSummary::all(&mut campaign));
    let man = match seconds {
        ..DEPARTURE if !is_still && (4.0 * seconds) as u32 % 2 == 1 => Picture::ManCheerB,
        ..DEPARTURE => Picture::ManCheerA,
        ..LENGTH => Picture::ManDown,
        _ => Picture::ManDoze,
    };
    let mut scene = night.paint(if is_still { LENGTH } else { seconds }, man, &mut pictures);
    let mut sky = Sky { scene: &mut scene, room: night.sky(), is_still };
    let passed = ceremony.through(DEPARTURE, WORLDS) * worlds.len() as f32;
    if seconds < DEPARTURE {
        sky.departure(ceremony.through(0.0, DEPARTURE));
    } else if let Some(world) = worlds.get(passed as usize) {
        sky.world(world, pushes(world, &campaign), passed.fract(), &mut pictures);
    } else if seconds < LENGTH {
        sky.credits(ceremony.through(DEPARTURE + WORLDS, CREDITS));
    } else {
        sky.the_end(last_words(campaign.tally()), &worlds, &mut pictures);
    }

    let page = Page { scene, ..Page::new(Layout::Stage) };
    if seconds < LENGTH {
        return page.skipped_by(tr!("skip"), SkipEnding);
    }
    let way_on = match campaign.next_unsolved(None) {
        Some(level) => Item::button(tr!("next-unsolved"), OpenLevel(level)),
        None => Item::button(tr!("endless"), OpenMenu(Menu::Endless)),
    };
    let items = vec![way_on.primary(), Item::button(tr!("title-screen"), ShowScene::Title)];
    page.items(&view, items).shortcut(Action::Back, ShowScene::Title)
}

/// In the player's bests there.
fn pushes(world: &WorldSummary, Campaign { packs, progress }: &Campaign) -> usize {
    let levels = packs.get(&world.id).into_iter().flat_map(|pack| pack.playable());
    levels.filter_map(|(_, level)| Some(progress.of(level)?.bests().least()?.pushes)).sum()
}

fn last_words(tally: Tally) -> Phrase {
    match (tally.left(), tally.possible_stars - tally.own_stars - tally.helped_stars) {
        (0, 0) => tr!("ending-all-stars"),
        (0, _) => tr!("ending-all-solved"),
        (left, _) => tr!("ending-some-left", levels = left),
    }
}
