//! The level browser. Only the cards in view are ever built.

use std::sync::Arc;

use bevy::prelude::*;

use super::replay::watch;
use crate::game::assets::LevelPack;
use crate::game::board::Thumbnails;
use crate::game::packs::{Campaign, PackState, Shelf, rescan};
use crate::game::play::{Grid, LevelRef, Role, play_level};
use crate::game::saving::Progress;
use crate::game::ui::{
    Block, Card, Effect, Header, Item, Layout, Menu, MenuCommands, MenuStack, Page, PagesApp,
    Standing, Stat, Value, View, shorten,
};
use crate::store::packs::{PackId, bundled};
use crate::store::par;
use crate::store::settings::Action;
use crate::wording::{capitalised, count};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Levels, page).add_systems(OnEnter(Menu::Levels), rescan.run_if(run_once));
}

/// The pack that the browser shows, or showed last.
#[derive(Resource)]
pub struct Browsing(pub PackId);

/// Opens the browser on the level in play, or else on the pack's first unsolved one.
pub(super) fn browse(id: PackId) -> Effect {
    Effect::new(move |world| {
        let in_play = world
            .get_resource::<Grid>()
            .filter(|grid| grid.role == Role::Player && grid.at.id == id);
        let unsolved =
            || world.resource::<Progress>().first_unsolved(world.resource::<Shelf>().pack(&id)?);
        let focus = in_play.map(|grid| grid.at.index).or_else(unsolved).unwrap_or(0);
        world.insert_resource(Browsing(id));
        world.open_menu(Menu::Levels);
        world.resource_mut::<MenuStack>().focus(focus);
    })
}

/// Browses the pack in play, or the one played last.
pub(super) fn browse_current() -> Effect {
    Effect::new(|world| {
        let in_play = world
            .get_resource::<Grid>()
            .filter(|grid| grid.role == Role::Player)
            .map(|grid| grid.at.id.clone());
        let last = || world.resource::<Progress>().place().map(|place| place.pack.clone());
        let id = in_play.or_else(last).unwrap_or_else(|| bundled()[0].id());
        crate::game::packs::shelve(&id, world);
        browse(id).apply(world);
    })
}

fn page(
    In(view): In<View>,
    browsing: Res<Browsing>,
    mut campaign: Campaign,
    mut thumbnails: ResMut<Thumbnails>,
) -> Page {
    let overall = browsing.0.is_bundled().then(|| campaign.tally()).map(|tally| Stat {
        label: "Campaign",
        value: tally.solved.to_string(),
        aside: format!("/ {}", tally.levels),
    });
    let Campaign { shelf, mut progress } = campaign;
    let is_endless = browsing.0.endless().is_some();
    let shelf: Vec<_> =
        if is_endless { shelf.endless().collect() } else { shelf.listed().collect() };
    let page = Page::new(Layout::Cards).with_back();
    let Some(place) = shelf.iter().position(|shelved| shelved.id == browsing.0) else {
        return page
            .titled("", "Levels")
            .block(Block::Text("This pack is no longer there.".into()))
            .on(Action::Confirm, "Packs", Effect::open(Menu::Packs));
    };
    let shelved = shelf[place];
    let mut header = Header {
        kicker: match is_endless {
            true => "Levels so far".to_owned(),
            false => format!("Pack {} of {}", place + 1, shelf.len()),
        },
        stats: overall.into_iter().collect(),
        title: shelved.label().to_owned(),
        ..default()
    };
    let mut page = match &shelved.state {
        PackState::Loading => page.block(Block::Text("Loading…".into())),
        PackState::Failed(cause) => page.block(Block::Text(shorten(cause, 200.0))),
        PackState::Ready(pack) => {
            header.tally = Some(progress.tally(&shelved.id, pack));
            page.some_of(view, pack.entries.len(), |index| {
                card(&shelved.id, pack, index, &progress, &mut thumbnails)
            })
        }
    };
    if page.count > page.capacity {
        header.kicker += &format!(
            " · page {} of {}",
            page.first / page.capacity + 1,
            page.count.div_ceil(page.capacity)
        );
        page = page.prompt(Action::PageUp, "Page up").prompt(Action::PageDown, "Page down");
    }
    if shelf.len() > 1 {
        let neighbour = |ahead: usize| browse(shelf[(place + ahead) % shelf.len()].id.clone());
        page = page.on(Action::Previous, "Prev. pack", neighbour(shelf.len() - 1)).on(
            Action::Next,
            "Next pack",
            neighbour(1),
        );
    }
    page.header(header)
}

fn card(
    id: &PackId,
    pack: &LevelPack,
    index: usize,
    progress: &Progress,
    thumbnails: &mut Thumbnails,
) -> Item {
    let mut card = Card {
        number: index + 1,
        thumbnail: None,
        standing: Standing::Unplayable,
        is_helped: false,
        is_in_progress: false,
    };
    let Some(at) = LevelRef::new(id, pack, index) else {
        let problem = pack.entries[index].problem(index).unwrap_or_default();
        return Item::new("Unplayable").value(Value::Card(card)).note(capitalised(&problem));
    };
    let (known, par_score) = (progress.of(&at.level), progress.par(pack, index));
    card.thumbnail = thumbnails.get(&at.level);
    card.standing = progress
        .rating(pack, index)
        .map_or(Standing::Unsolved { has_par: par_score.is_some() }, Standing::Solved);
    card.is_helped = known.is_some_and(|known| known.helped);
    card.is_in_progress = known.is_some_and(|known| known.is_in_progress());

    let bests = known.and_then(|known| known.best_moves.clone().zip(known.best_pushes.clone()));
    let lengths = bests
        .as_ref()
        .map(|(by_moves, by_pushes)| (by_moves.score().moves, by_pushes.score().pushes));
    let facts = [
        Some(shorten(&at.title(), 22.0)),
        lengths.map(|(moves, pushes)| {
            format!("best {}, {}", count(moves, "move"), count(pushes, "push"))
        }),
        par_score.map(|par| format!("par {}", par.pushes)),
        card.is_helped.then(|| "solved with help".to_owned()),
    ];
    let item = Item::new(at.title())
        .detail(lengths.map(|(moves, pushes)| format!("{moves}/{pushes}")).unwrap_or_default())
        .note(facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "))
        .value(Value::Card(card))
        .on(Action::Confirm, "Play", Effect::new(play_level(at.clone())));
    match bests {
        Some((_, by_pushes)) => item.on(Action::Extra, "Watch best", watch(at, by_pushes)),
        None if pack.par(index).is_some() => {
            item.on(Action::Extra, "Watch solution", watch_par(at))
        }
        None => item,
    }
}

/// The solution is worked out only when it is asked for.
fn watch_par(at: LevelRef) -> Effect {
    Effect::new(move |world| {
        if let Some(solution) = par(at.entry()) {
            watch(at, Arc::new(solution)).apply(world);
        }
    })
}
