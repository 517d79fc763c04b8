//! The level browser. Only the cards in view are ever built.

use std::time::Duration;

use bevy::prelude::*;

use super::find::OpenFind;
use super::replay::WatchBest;
use crate::game::assets::LevelPack;
use crate::game::board::Thumbnails;
use crate::game::input::{Input, TextEdit};
use crate::game::menus::{Menu, MenuStack, OpenMenu};
use crate::game::notice::Notice;
use crate::game::packs::Sequence;
use crate::game::packs::{Campaign, LoadPack, OpenLevel, Packs, ScanForPacks};
use crate::game::play::{CurrentLevel, LevelAddress};
use crate::game::saving::Progress;
use crate::game::states::{Turn, TurnSystems};
use crate::game::ui::{
    Block, Card, CardStatus, Header, Item, Layout, ListView, Page, PagesApp, Stat, ThumbnailRoom,
    Value,
};
use crate::letslogic::Ranks;
use crate::puzzle::Score;
use crate::store::LevelProgress;
use crate::store::packs::{PackId, bundled};
use crate::store::settings::Action;
use crate::text::{Phrase, ToPhrase, tr, verbatim};

/// A digit that comes later than this begins another number.
const TYPING: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    let scan = |mut commands: Commands| commands.trigger(ScanForPacks);
    app.add_page(Menu::Levels, page)
        .add_observer(browse)
        .add_observer(browse_current)
        .add_systems(Turn, type_number.run_if(in_state(Menu::Levels)).in_set(TurnSystems::Request))
        .add_systems(OnEnter(Menu::Levels), scan.run_if(run_once));
}

/// Opens the browser on the level in play, or else on the pack's first unsolved one.
#[derive(Event, Clone)]
pub(super) struct Browse(pub PackId);

/// Browses the pack in play, or the one played last.
#[derive(Event, Clone, Copy)]
pub(super) struct BrowseCurrent;

/// The pack that the browser shows, or showed last.
#[derive(Resource)]
pub(super) struct Browsing(pub PackId);

fn browse(
    request: On<Browse>,
    current: Option<Res<CurrentLevel>>,
    mut campaign: Campaign,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let id = &request.0;
    if let Some((_, picker)) = Sequence::of(id).picker() {
        return stack.open(picker);
    }
    campaign.hurry(id);
    let Campaign { packs, progress } = &campaign;
    if packs.get(id).is_none() && !packs.is_loading(id) {
        commands.trigger(LoadPack::new(id.clone()));
    }
    let in_play =
        current.filter(|current| current.address.pack == *id).map(|current| current.address.index);
    stack.open(Menu::Levels);
    stack.focus(in_play.or_else(|| progress.first_unsolved(packs.get(id)?)).unwrap_or(0));
    commands.insert_resource(Browsing(id.clone()));
}

fn browse_current(
    _: On<BrowseCurrent>,
    current: Option<Res<CurrentLevel>>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let in_play = current.map(|current| current.address.pack.clone());
    let last = || progress.place().map(|place| place.pack.clone());
    commands.trigger(Browse(in_play.or_else(last).unwrap_or_else(|| bundled()[0].id())));
}

/// Digits move the focus to the level of that number.
fn type_number(
    mut inputs: MessageReader<Input>,
    mut typed: Local<(usize, Duration)>,
    browsing: Res<Browsing>,
    packs: Packs,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    for input in inputs.read() {
        let Input::Pressed { edit, at, .. } = input else { continue };
        let (before, then) = std::mem::take(&mut *typed);
        let Some(TextEdit::Insert(text)) = edit else { continue };
        let (Ok(digit), Some(pack)) = (text.parse::<usize>(), packs.get(&browsing.0)) else {
            continue;
        };
        let number = if *at < then + TYPING { before * 10 + digit } else { digit };
        if number > pack.entries.len() {
            commands.trigger(Notice::warning(tr!("levels-no-such-number", number = number)));
        } else if let Some(index) = number.checked_sub(1) {
            *typed = (number, *at);
            stack.focus(index);
        }
    }
}

fn page(
    view: ListView,
    browsing: Res<Browsing>,
    mut campaign: Campaign,
    mut thumbnails: ResMut<Thumbnails>,
    room: Res<ThumbnailRoom>,
) -> Page {
    let id = &browsing.0;
    let overall = id.is_bundled().then(|| campaign.tally()).map(|tally| Stat {
        label: tr!("levels-campaign"),
        value: tally.solved,
        aside: tr!("out-of", total = tally.levels),
    });
    let Campaign { packs, mut progress } = campaign;
    let has_end = Sequence::of(id).has_end();
    let mut listed = if has_end { packs.listed() } else { packs.unending() };
    // The worlds lead round to one another, and so do the other packs.
    listed.retain(|entry| entry.id.is_bundled() == id.is_bundled());
    let mut page = Page::new(Layout::Cards).with_back().on(
        Action::Find,
        tr!("find"),
        OpenFind(Some(id.clone())),
    );
    let Some(place) = listed.iter().position(|entry| entry.id == *id) else {
        let words = if packs.is_loading(id) { tr!("loading") } else { tr!("levels-pack-gone") };
        page = page.titled(Phrase::NONE, tr!("levels")).block(Block::Text(words));
        return page.on(Action::Confirm, tr!("packs"), OpenMenu(Menu::Packs));
    };
    page = match packs.get(id) {
        Some(pack) => page.long_list(&view, pack.entries.len(), |index| {
            let address = LevelAddress { pack: id.clone(), index };
            card(address, pack, &progress, &mut thumbnails, room.0)
        }),
        None => page.block(Block::Text(
            listed[place].failure.as_ref().map_or(tr!("loading"), ToPhrase::to_phrase),
        )),
    };

    let caption = match has_end {
        true if id.is_bundled() => tr!("world-of-all", number = place + 1, total = listed.len()),
        true => tr!("levels-pack-of-all", number = place + 1, total = listed.len()),
        false => tr!("levels-so-far"),
    };
    let mut which_page = Phrase::NONE;
    let list = page.list;
    if list.count > list.capacity {
        let (number, total) = (list.first / list.capacity + 1, list.count.div_ceil(list.capacity));
        which_page = tr!("levels-page-of-all", number = number, total = total);
        page = page
            .prompt(Action::PageUp, tr!("levels-page-up"))
            .prompt(Action::PageDown, tr!("levels-page-down"));
    }

    if listed.len() > 1 {
        let neighbour = |ahead: usize| Browse(listed[(place + ahead) % listed.len()].id.clone());
        let (previous, next) = match id.is_bundled() {
            true => (tr!("levels-prev-world"), tr!("next-world")),
            false => (tr!("levels-prev-pack"), tr!("next-pack")),
        };
        page = page.on(Action::Previous, previous, neighbour(listed.len() - 1)).on(
            Action::Next,
            next,
            neighbour(1),
        );
    }
    page.header(Header {
        caption,
        place: which_page,
        title: packs.name(listed[place]),
        stats: overall.into_iter().collect(),
        tally: packs.tally(id, &mut progress),
    })
}

fn card(
    address: LevelAddress,
    pack: &LevelPack,
    progress: &Progress,
    thumbnails: &mut Thumbnails,
    room: UVec2,
) -> Item {
    let (index, entry) = (address.index, &pack.entries[address.index]);
    let mut card = Card {
        number: index + 1,
        thumbnail: None,
        status: CardStatus::Unplayable,
        is_helped: false,
        has_medal: false,
        is_in_progress: false,
    };
    let Ok(level) = &entry.level else {
        let problem =
            entry.problem_at(index).map(|problem| problem.to_phrase()).unwrap_or_default();
        return Item::new(tr!("unplayable")).value(Value::Card(card)).note(problem.capitalised());
    };
    let (known, par) = (progress.of(level), progress.par(level, pack.par(index)));
    card.thumbnail = thumbnails.get(level, room);
    card.status = match progress.rating(level, pack.par(index)) {
        Some(rating) => CardStatus::Solved(rating),
        None => CardStatus::Unsolved { has_par: par.is_some() },
    };
    card.has_medal = progress.has_medal(level, pack.par(index));
    card.is_helped = known.is_some_and(LevelProgress::is_only_helped);
    card.is_in_progress = known.is_some_and(LevelProgress::is_in_progress);

    let (sequence, own) = (Sequence::of(&address.pack), known.and_then(|known| known.own.least()));
    let title = Sequence::title(&address.pack, entry, index);
    let mut facts = facts(&title, own, known.and_then(|known| known.helped.least()), par);
    facts.extend(
        progress
            .moves_for_medal(level, pack.par(index))
            .map(|moves| tr!("levels-medal", moves = moves)),
    );
    if !sequence.has_end() {
        facts.push(verbatim(&entry.title));
    }
    let ranks = known.and_then(LevelProgress::ranks);
    facts.extend(ranks.map(|ranks| ranks.to_phrase()));
    let detail = match (ranks, own) {
        (Some(Ranks { moves: Some(moves), pushes: Some(pushes) }), _) => {
            tr!("levels-short-ranks", moves = moves, pushes = pushes)
        }
        (_, Some(best)) => tr!("levels-short-score", moves = best.moves, pushes = best.pushes),
        (_, None) => Phrase::NONE,
    };
    let item = Item::new(title.clone())
        .detail(detail)
        .note(Phrase::facts(facts))
        .value(Value::Card(card))
        .on(Action::Confirm, tr!("play"), OpenLevel(address.clone()));
    match known.is_some_and(LevelProgress::is_solved) {
        true => item.on(Action::Extra, tr!("levels-watch-best"), WatchBest(address)),
        false if par.is_some() => {
            item.on(Action::Extra, tr!("levels-watch-solution"), WatchBest(address))
        }
        false => item,
    }
}

fn facts(
    title: &Phrase,
    own: Option<Score>,
    helped: Option<Score>,
    par: Option<Score>,
) -> Vec<Phrase> {
    let mut facts = vec![title.short()];
    match (own, helped) {
        (Some(own), Some(helped)) if helped.moves < own.moves || helped.pushes < own.pushes => {
            facts.extend([tr!("best", best = own), tr!("levels-best-with-help", score = helped)]);
        }
        (Some(best), _) | (None, Some(best)) => facts.push(tr!("best", best = best)),
        (None, None) => {}
    }
    facts.extend(par.map(|par| tr!("par", pushes = par.pushes)));
    if own.is_none() && helped.is_some() {
        facts.push(tr!("levels-solved-with-help"));
    }
    facts
}
