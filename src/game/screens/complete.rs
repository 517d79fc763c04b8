//! The level-complete panel, and the short celebration before it.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::replay::Watch;
use super::scene::ShowScene;
use crate::game::help::ImproveRequested;
use crate::game::menus::{GoBack, Menu, MenuStack, OpenMenu};
use crate::game::packs::{Campaign, OpenLevel, Sequence, ShareWin};
use crate::game::platform::Clock;
use crate::game::play::{CurrentLevel, LevelRequested, LevelSolved, LinesMet};
use crate::game::preferences::Preferences;
use crate::game::saving::{Progress, RecordSystems};
use crate::game::states::{FrameSystems, Mode, Turn, TurnSystems};
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::puzzle::{Score, Solution};
use crate::solver::Measure;
use crate::store::settings::Action;
use crate::store::{Rating, Tally};
use crate::text::{Phrase, tr};

const CELEBRATION: Duration = Duration::from_millis(900);
const QUIET_CELEBRATION: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Complete, page)
        .add_observer(|_: On<SkipCelebration>, mut win: ResMut<Win>| win.celebrating_until = None)
        .add_systems(Turn, celebrate.in_set(TurnSystems::React).before(RecordSystems))
        .add_systems(
            Update,
            end_celebration.run_if(resource_exists::<Win>).in_set(FrameSystems::Open),
        );
}

/// The latest one.
#[derive(Resource)]
struct Win {
    solution: Arc<Solution>,
    helped: bool,
    /// The forward and the backward line met.
    is_joined: bool,
    /// The fewest moves and the fewest pushes before this win, without help and with it.
    own_before: Option<Score>,
    helped_before: Option<Score>,
    /// When the panel is due. `None` once it shows.
    celebrating_until: Option<Duration>,
}

#[derive(Event, Clone, Copy)]
struct SkipCelebration;

fn celebrate(
    mut wins: MessageReader<LevelSolved>,
    mut met: MessageReader<LinesMet>,
    current: Option<Res<CurrentLevel>>,
    progress: Res<Progress>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    for win in wins.read().filter(|win| win.mode == Mode::Play) {
        let before = current.as_ref().and_then(|current| progress.of(&current.level));
        let end =
            clock.now() + if preferences.reduced_motion { QUIET_CELEBRATION } else { CELEBRATION };
        commands.insert_resource(Win {
            solution: win.solution.clone(),
            helped: win.helped,
            is_joined: met.read().count() > 0,
            own_before: before.and_then(|before| before.own.least()),
            helped_before: before.and_then(|before| before.helped.least()),
            celebrating_until: Some(end),
        });
        clock.wake_at(end);
        stack.open_alone(Menu::Complete);
    }
}

fn end_celebration(mut win: ResMut<Win>, mut clock: ResMut<Clock>) {
    match win.celebrating_until {
        Some(end) if clock.now() >= end => win.celebrating_until = None,
        Some(end) => clock.wake_at(end),
        None => {}
    }
}

fn page(
    view: ListView,
    hud: Hud,
    current: Res<CurrentLevel>,
    win: Res<Win>,
    mut campaign: Campaign,
) -> Page {
    let retry = OpenLevel(current.address.clone());
    let page = if win.celebrating_until.is_some() {
        hud.page(Layout::Board, &campaign.progress)
            .on(Action::Confirm, tr!("continue"), SkipCelebration)
            .shortcut(Action::Back, SkipCelebration)
            .shortcut(Action::Menu, SkipCelebration)
    } else {
        let par = campaign.progress.par(&current.level, current.pack_par);
        let is_first_win = win.own_before.is_none() && win.helped_before.is_none();
        let replay =
            Watch { level: current.clone(), solution: win.solution.clone(), helped: win.helped };
        // Stars go by pushes, so those come first until the par is met.
        let is_on_par = par.is_some_and(|par| win.solution.score().pushes <= par.pushes);
        let improve = ImproveRequested {
            level: current.clone(),
            original: win.solution.clone(),
            measure: if is_on_par { Measure::Moves } else { Measure::Pushes },
        };
        let items = vec![
            next_button(&current, is_first_win, &mut campaign),
            Item::button(tr!("win-retry"), retry.clone()),
            Item::button(tr!("win-replay"), replay),
            Item::button(tr!("win-improve"), improve),
            Item::button(tr!("levels"), BrowseCurrent),
            Item::button(tr!("share"), ShareWin),
        ];
        hud.page(Layout::Panel, &campaign.progress)
            .block(Block::Rating(Rating::of(
                win.solution.score().pushes,
                (!win.helped).then(|| win.solution.score().pushes),
                par.map(|par| par.pushes),
            )))
            .block(Block::Heading(tr!("win-level-complete")))
            .block(comparison(&win, par))
            .block(Block::Text(remark(&win, par)))
            .items(&view, items)
            .on(Action::Back, tr!("win-see-the-board"), GoBack)
    };
    page.shortcut(Action::Extra, retry)
        .shortcut(Action::Previous, LevelRequested::Previous)
        .shortcut(Action::PageUp, LevelRequested::Previous)
        .shortcut(Action::Next, LevelRequested::Next)
        .shortcut(Action::PageDown, LevelRequested::Next)
        .shortcut(Action::NextUnsolved, LevelRequested::NextUnsolved)
}

/// A pack, and the campaign, end with their last level, or with the last one that was unsolved.
fn next_button(current: &CurrentLevel, is_first_win: bool, campaign: &mut Campaign) -> Item {
    let (address, is_lesson) = (&current.address, current.entry.is_lesson());
    let is_completed =
        |tally: Tally| is_first_win && tally.left() == 0 && (!is_lesson || tally.lessons_left == 0);
    let of_pack = campaign.packs.tally(&address.pack, &mut campaign.progress);
    let sequence = Sequence::of(&address.pack);
    if let Some((label, picker)) = sequence.picker() {
        Item::button(label, OpenMenu(picker))
    } else if campaign.is_finale(address)
        || (address.pack.is_bundled() && is_completed(campaign.tally()))
    {
        Item::button(tr!("win-finish"), ShowScene::Ending)
    } else if campaign.ends_pack(address)
        || (sequence.has_end() && of_pack.is_some_and(is_completed))
    {
        Item::button(tr!("win-finish"), OpenMenu(Menu::PackEnd))
    } else {
        Item::button(tr!("next-level"), LevelRequested::Next)
    }
}

fn comparison(win: &Win, par: Option<Score>) -> Block {
    Block::scores([
        (tr!("win-this-time"), Some(win.solution.score())),
        (tr!("win-best-before"), win.own_before),
        (tr!("win-with-help"), win.helped_before),
        (tr!("win-par"), par),
    ])
}

fn remark(win: &Win, par: Option<Score>) -> Phrase {
    let Score { moves, pushes } = win.solution.score();
    let mut sentences = Vec::from_iter(win.is_joined.then(|| tr!("win-your-two-lines-met")));
    if !win.helped
        && let Some(best) = win.own_before
    {
        match (moves < best.moves, pushes < best.pushes) {
            (true, true) => sentences.push(tr!("win-a-new-best-in-both")),
            (true, false) => sentences.push(tr!("win-a-new-best-in-moves")),
            (false, true) => sentences.push(tr!("win-a-new-best-in-pushes")),
            (false, false) => {}
        }
    }
    sentences.extend(par.map(|par| match pushes.cmp(&par.pushes) {
        Ordering::Less => tr!("win-under-par"),
        Ordering::Equal => tr!("win-right-on-par"),
        Ordering::Greater => tr!("win-over-par", pushes = pushes - par.pushes),
    }));
    if win.helped {
        sentences.push(tr!("win-solved-with-help"));
    }
    if sentences.is_empty() {
        tr!("win-every-crate-is-stored")
    } else {
        Phrase::sentences(sentences)
    }
}
