//! A win: a short celebration, and then a strip beneath the solved board.

mod onward;
mod verdict;
mod win;

use bevy::prelude::*;

use super::challenge::duel_buttons;
use super::hud::Hud;
use super::levels::BrowseCurrent;
use super::more::More;
use super::replay::Watch;
use super::themes::ChooseLook;
use crate::game::help::ImproveRequested;
use crate::game::letslogic::Errands;
use crate::game::menus::{GoBack, Menu, OpenMenu};
use crate::game::packs::{Campaign, OpenLevel};
use crate::game::platform::{Clock, Today};
use crate::game::play::{CurrentLevel, LevelRequested};
use crate::game::preferences::Preferences;
use crate::game::saving::Progress;
use crate::game::ui::{Aside, Icon, Item, Layout, ListView, Page, PagesApp};
use crate::puzzle::{Direction, Score};
use crate::solver::Measure;
use crate::store::settings::{Action, Look};
use crate::text::{Phrase, ToPhrase, tr};
use win::{SkipCelebration, Win};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Complete, page).add_plugins(win::plugin);
}

fn page(
    view: ListView,
    hud: Hud,
    current: Res<CurrentLevel>,
    win: Res<Win>,
    today: Res<Today>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    errands: Res<Errands>,
    mut campaign: Campaign,
) -> Page {
    let page = if win.is_celebrating {
        hud.page(Layout::Board, &campaign.progress).skipped_by(tr!("continue"), SkipCelebration)
    } else {
        let mut outcome = verdict::outcome(&win, &current, &campaign.progress);
        let mut items = onward::buttons(&win, &current, today.0(), &mut campaign, &mut outcome);
        let mut more =
            more(&win, &current, campaign.progress.par(&current.level, current.pack_par));
        if let Some(duel) = &win.duel {
            (outcome.heading, outcome.lines) = (duel.verdict(), duel.lines());
            // The way on takes the place of Replay, which the two boards show as well.
            if let Some(way_on) = items.pop() {
                more.items[1] = way_on.closing();
                more.items.swap(0, 1);
            }
            items = duel_buttons(duel, &current).into();
        }
        items[0].is_primary = true;
        items.push(more.button());
        let mut page = hud
            .strip(outcome, &campaign.progress)
            .items(&view, items)
            .shortcut(Action::Back, GoBack);
        page.status = standing_on_site(&current, &campaign.progress, &errands);
        // Steps that overshoot the winning push skip the celebration, but must not work the strip.
        if clock.now() < win.ends_at {
            for way in Direction::ALL {
                page = page.shortcut(Action::moving(way), SkipCelebration);
            }
        }
        if win.offers_looks { with_looks(page, preferences.look.unwrap_or_default()) } else { page }
    };
    page.shortcut(Action::Extra, OpenLevel(current.address.clone()))
        .shortcut(Action::Previous, LevelRequested::Previous)
        .shortcut(Action::PageUp, LevelRequested::Previous)
        .shortcut(Action::Next, LevelRequested::Next)
        .shortcut(Action::PageDown, LevelRequested::Next)
        .shortcut(Action::NextUnsolved, LevelRequested::NextUnsolved)
}

fn standing_on_site(
    current: &CurrentLevel,
    progress: &Progress,
    errands: &Errands,
) -> Option<(Icon, Phrase)> {
    if errands.is_sending(&current.level) {
        return Some((Icon::Begun, tr!("site-sending")));
    }
    Some((Icon::Medal, progress.of(&current.level)?.ranks()?.to_phrase()))
}

/// Left and right choose. Up and down still reach the buttons.
fn with_looks(mut page: Page, look: Look) -> Page {
    page.outcome.aside = Aside::Looks(look);
    page.shortcut(Action::Left, ChooseLook(look.turned(-1)))
        .shortcut(Action::Right, ChooseLook(look.turned(1)))
        .on_slide(|place| ChooseLook(Look::default().turned(place.cast_signed())))
}

fn more(win: &Win, current: &CurrentLevel, par: Option<Score>) -> More {
    let (level, solution) = (current.clone(), win.solution.clone());
    let replay = Watch { level: level.clone(), solution: solution.clone(), helped: win.helped };
    // Stars go by pushes, so those come first until the par is met.
    let is_on_par = par.is_some_and(|par| solution.score().pushes <= par.pushes);
    let measure = if is_on_par { Measure::Moves } else { Measure::Pushes };
    let items = vec![
        Item::closing_button(tr!("win-retry"), OpenLevel(current.address.clone())),
        Item::closing_button(tr!("win-replay"), replay),
        Item::closing_button(
            tr!("win-improve"),
            ImproveRequested { level, original: solution, measure },
        ),
        Item::closing_button(tr!("levels"), BrowseCurrent),
        Item::closing_button(tr!("share"), OpenMenu(Menu::Share)),
        Item::closing_button(tr!("menu"), OpenMenu(Menu::Pause)),
    ];
    More { layout: Layout::Panel, blocks: vec![verdict::comparison(win, par)], items }
}
