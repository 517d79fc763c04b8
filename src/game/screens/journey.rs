//! From one world to the next: the island is restored, the man walks on, and the next has its name.

use bevy::prelude::*;

use super::ceremony::Ceremony;
use super::map::WorldSummary;
use crate::game::assets::{ActiveTheme, ISLAND_SHAPE, Illustrations, Picture};
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::packs::{Campaign, OpenLevel};
use crate::game::play::LevelAddress;
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;
use crate::game::ui::{
    Caption, Collage, Header, Item, Layout, Line, ListView, MapMan, MenuCue, Metrics, Page,
    PagesApp, Value,
};
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

/// When each part starts, and how long it lasts, in seconds.
const RESTORING_AT: f32 = 0.6;
const RESTORING: f32 = 1.3;
const WALKING_AT: f32 = 2.5;
const WALKING: f32 = 1.5;
const LENGTH: f32 = 4.3;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Journey, crossing)
        .add_page(Menu::Arrival, arrival)
        .add_observer(set_out)
        .add_observer(arrive)
        .add_systems(Update, keep_time.run_if(in_state(Menu::Journey)).in_set(FrameSystems::Open))
        .add_systems(Update, Ceremony::play(Menu::Journey, LENGTH).in_set(FrameSystems::Draw));
}

/// Trigger it to set out. It stays as a resource.
#[derive(Event, Resource, Clone)]
pub(super) struct Journey {
    /// The world that he leaves.
    pub from: usize,
    pub to: LevelAddress,
    /// That world has just been finished.
    pub restores: bool,
}

#[derive(Event, Clone, Copy)]
struct Arrive;

fn set_out(
    journey: On<Journey>,
    mut ceremony: ResMut<Ceremony>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    ceremony.seconds = if journey.restores { 0.0 } else { RESTORING_AT + RESTORING };
    commands.insert_resource(journey.clone());
    stack.open(Menu::Journey);
}

fn keep_time(
    ceremony: Res<Ceremony>,
    mut before: Local<f32>,
    journey: Res<Journey>,
    mut commands: Commands,
) {
    if journey.restores && (*before..ceremony.seconds).contains(&RESTORING_AT) {
        commands.trigger(MenuCue::Celebrated);
    }
    *before = ceremony.seconds;
    if ceremony.seconds >= LENGTH {
        commands.trigger(Arrive);
    }
}

fn arrive(_: On<Arrive>, mut stack: ResMut<MenuStack>) {
    if stack.top().menu == Menu::Journey {
        stack.go_back();
        stack.open(Menu::Arrival);
    }
}

fn crossing(
    view: ListView,
    journey: Res<Journey>,
    ceremony: Res<Ceremony>,
    preferences: Res<Preferences>,
    metrics: Res<Metrics>,
    mut campaign: Campaign,
    mut pictures: Illustrations,
) -> Page {
    // With less motion, each change is a cut.
    let part = |start, length| match ceremony.through(start, length) {
        share if preferences.reduced_motion => share.ceil(),
        share => share,
    };
    let (restored, walked) = (part(RESTORING_AT, RESTORING), part(WALKING_AT, WALKING));
    let (from, to) = (journey.from as f32, journey.to.pack.world().unwrap_or(0) as f32);
    let beat = |seconds: f32| (ceremony.seconds / seconds) as usize % 2;
    let picture = match (walked, restored) {
        (1.0, _) | (_, 0.0) => Picture::ManDown,
        (0.0, _) if !journey.restores => Picture::ManDown,
        (0.0, _) if preferences.reduced_motion => Picture::ManCheerA,
        (0.0, _) => [Picture::ManCheerA, Picture::ManCheerB][beat(0.25)],
        _ if metrics.is_tall() => [Picture::ManDownWalkA, Picture::ManDownWalkB][beat(0.14)],
        _ => [Picture::ManSideWalkA, Picture::ManSideWalkB][beat(0.14)],
    };
    let man = MapMan { at: from.lerp(to, walked), picture, is_mirrored: to < from };

    let (mut items, mut header) =
        (Vec::new(), Header { tally: Some(campaign.tally()), ..default() });
    for world in WorldSummary::all(&mut campaign) {
        let mut place = world.on_map(man, &mut pictures);
        if world.index == journey.from {
            place.restoration *= restored;
            header.caption = standing(&world);
            header.title = world.name.clone();
        }
        items.push(Item::new(world.name).value(Value::MapWorld(place)));
    }
    Page::new(Layout::Map).header(header).items(&view, items).skipped_by(tr!("skip"), Arrive)
}

fn standing(world: &WorldSummary) -> Phrase {
    match (world.tally.left(), world.tally.lessons_left) {
        (0, 0) => tr!("world-restored"),
        (0, lessons) => tr!("world-lessons-left", lessons = lessons),
        (levels, _) => tr!("world-levels-left", levels = levels),
    }
}

fn arrival(
    view: ListView,
    journey: Res<Journey>,
    metrics: Res<Metrics>,
    theme: Res<ActiveTheme>,
    mut campaign: Campaign,
    mut pictures: Illustrations,
) -> Page {
    let (worlds, size, mut scene) =
        (WorldSummary::all(&mut campaign), metrics.size, Collage::default());
    if let Some(world) = worlds.iter().find(|world| world.id == journey.to.pack) {
        let (words, buttons) = (metrics.pick(125.0, 100.0), metrics.pick(100.0, 70.0));
        let width =
            ((size.y - words - buttons - 20.0) / ISLAND_SHAPE).min(size.x * 0.92).min(520.0);
        let top = (size.y - buttons - words - width * ISLAND_SHAPE) / 2.0;
        let middle = Vec2::new(size.x / 2.0, top + words + width * ISLAND_SHAPE / 2.0);
        scene.square(Picture::Glow, middle, 2.2 * width).tint =
            theme.colours.accent.with_alpha(0.16);
        if let Some(island) = world.island(&mut pictures) {
            scene.add(island, middle, Vec2::new(width, width * ISLAND_SHAPE));
        }
        scene.square(Picture::ManDown, middle + Vec2::Y * 0.07 * width, 0.3 * width);
        let lines = vec![
            Line::Label(tr!("world-of-all", number = world.index + 1, total = worlds.len())),
            Line::Name(world.name.clone()),
            Line::Text(world.about.clone()),
        ];
        scene.captions.push(Caption {
            lines,
            top: Vec2::new(middle.x, top),
            width: size.x - 24.0,
            opacity: 1.0,
        });
    }
    let play = Item::button(tr!("play"), OpenLevel(journey.to.clone())).primary();
    Page { scene, ..Page::new(Layout::Stage) }
        .items(&view, vec![play])
        .shortcut(Action::Back, GoBack)
}
