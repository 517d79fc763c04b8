//! What surrounds the board during play.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::backward::{Pulling, other_way, shifts_stat};
use super::hints::HelpWords;
use super::newcomer::Newcomer;
use crate::game::board::Viewport;
use crate::game::help::HintSearch;
use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::packs::Sequence;
use crate::game::platform::{Clock, Job};
use crate::game::play::{CurrentLevel, Grid, OppositeAttempt, PullingDisabled};
use crate::game::saving::Progress;
use crate::game::states::Mode;
use crate::game::ui::{Block, Header, Icon, Layout, Outcome, Page, PagesApp, Sign, Stat};
use crate::puzzle::Score;
use crate::store::settings::{Action, Device};
use crate::store::{Challenge, LevelProgress};
use crate::text::{Phrase, bundled_tip, tr, verbatim};

/// A search that ends sooner shows no progress, which would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(200);
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::None, page.pipe(for_newcomer));
}

/// For the pages that leave the board and its header in view.
#[derive(SystemParam)]
pub(super) struct Hud<'w> {
    grid: Option<Res<'w, Grid>>,
    current: Option<Res<'w, CurrentLevel>>,
    mode: Res<'w, State<Mode>>,
    viewport: Res<'w, Viewport>,
    pulling_disabled: Res<'w, PullingDisabled>,
    newcomer: Option<Res<'w, Newcomer>>,
}

impl Hud<'_> {
    /// With no level in play, the page is bare.
    pub(crate) fn page(&self, layout: Layout, progress: &Progress) -> Page {
        let (Some(grid), Some(current)) = (&self.grid, &self.current) else {
            return Page::new(layout);
        };
        let (position, title) = (grid.position(), &current.entry.title);
        let is_number = !title.is_empty() && title.bytes().all(|byte| byte.is_ascii_digit());
        let crates = Stat {
            aside: tr!("out-of", total = position.crates().len()),
            ..Stat::new(tr!("heading-crates"), position.stored())
        };
        let (mut moves, mut shifts) =
            (Stat::new(tr!("heading-moves"), position.moves()), shifts_stat(grid));
        let challenge = progress.of(&current.level).and_then(LevelProgress::open_challenge);
        if self.pulling().is_none() {
            (moves.aside, shifts.aside) =
                challenge.map_or_else(|| marks_to_beat(current, progress), marks_of_friend);
        }
        let is_bare = self.is_first_sight() && challenge.is_none();
        let (caption, place) = Sequence::caption(current);
        let header = Header {
            caption,
            place,
            title: if is_number {
                tr!("level-number", number = title)
            } else {
                current.title.clone()
            },
            stats: if is_bare { Vec::new() } else { vec![crates, moves, shifts] },
            tally: None,
        };
        Page {
            has_strip: *self.mode == Mode::Replay || self.tip().is_some(),
            is_zoomed: self.viewport.is_zoomed(),
            ..Page::new(layout).header(header)
        }
    }

    /// The board, with that beneath it in place of its tip and its prompts.
    pub(crate) fn strip(&self, outcome: Outcome, progress: &Progress) -> Page {
        Page { outcome, has_strip: false, ..self.page(Layout::Strip, progress) }
    }

    fn is_first_sight(&self) -> bool {
        self.newcomer.as_ref().is_some_and(|newcomer| newcomer.is_on_first_level)
    }

    fn pulling(&self) -> Option<Pulling> {
        Pulling::of(self.grid.as_ref()?, &self.pulling_disabled)
    }

    /// A level's notes may begin with a line that teaches its idea.
    fn tip(&self) -> Option<Phrase> {
        if let Some(pulling) = self.pulling() {
            return Some(pulling.tip);
        }
        let current = self.current.as_ref()?;
        let tip = current.entry.notes.strip_prefix("Tip:")?.lines().next()?.trim();
        Some(match current.address.pack.is_bundled() {
            true => bundled_tip(&current.entry.title, tip),
            false => verbatim(tip),
        })
    }
}

/// What stands beside the moves, and beside the pushes.
fn marks_to_beat(current: &CurrentLevel, progress: &Progress) -> (Phrase, Phrase) {
    let par = progress.par(&current.level, current.pack_par).map(|par| par.pushes);
    let best =
        progress.of(&current.level).and_then(|known| known.own.least().or(known.helped.least()));
    let pushes = match (best, par) {
        (Some(best), Some(par)) => tr!("best-and-par", best = best.pushes, pushes = par),
        (Some(best), None) => tr!("best", best = best.pushes),
        (None, Some(par)) => tr!("par", pushes = par),
        (None, None) => Phrase::NONE,
    };
    (best.map(|best| tr!("best", best = best.moves)).unwrap_or_default(), pushes)
}

fn marks_of_friend(challenge: &Challenge) -> (Phrase, Phrase) {
    let Score { moves, pushes } = challenge.solution.score();
    let of_pushes = match challenge.is_helped {
        true => tr!("challenge-helped-mark", count = pushes),
        false => tr!("challenge-mark", count = pushes),
    };
    (tr!("challenge-mark", count = moves), of_pushes)
}

fn page(
    hud: Hud,
    progress: Res<Progress>,
    last: Res<LastDevice>,
    help: HelpWords,
    opposite_attempt: Res<OppositeAttempt>,
    search: Option<Single<(&HintSearch, &Job)>>,
    mut clock: ResMut<Clock>,
) -> Page {
    let (Some(grid), Some(_)) = (&hud.grid, &hud.current) else { return Page::default() };
    if *hud.mode == Mode::Play && grid.is_solved() {
        return hud
            .page(Layout::Board, &progress)
            .prompt(Action::Undo, tr!("undo"))
            .prompt(Action::Restart, tr!("restart"))
            .prompt(Action::NextLevel, tr!("next-level"))
            .prompt(Action::Menu, tr!("menu"))
            .sign(Sign::More);
    }
    let has_two_ways = opposite_attempt.under_way().is_some();
    // A phone has room for five buttons. The tools have Restart too, and the timeline can redo.
    let (pulling, mut page) =
        (hud.pulling(), hud.page(Layout::Board, &progress).prompt(Action::Undo, tr!("undo")));
    if !(pulling.is_some() && last.is_touch) {
        page = page.prompt(Action::Redo, tr!("redo"));
    }
    if !(has_two_ways && last.is_touch) {
        page = page.prompt(Action::Restart, tr!("restart"));
    }
    if let Some(pulling) = pulling {
        page = page.prompt(Action::LetGo, pulling.grip);
    }
    page = page.prompt(Action::Hint, help.prompt(grid));
    if has_two_ways {
        page = page.prompt(Action::TurnRound, other_way(grid));
    }
    page.blocks.extend(hud.tip().map(Block::Text));
    page.status = help.status(grid);
    if let Some((search, job)) = search.map(Single::into_inner) {
        let (now, thousands) = (clock.now(), job.control().positions() / 1000);
        clock.wake_at(now + PROGRESS_EVERY);
        if now - search.began >= NOTICEABLE {
            let seconds = (now - search.began).as_secs();
            page.status =
                Some((Icon::Begun, tr!("play-thinking", seconds = seconds, thousands = thousands)));
        }
    }
    if *hud.mode == Mode::Test {
        return page.prompt(Action::Menu, tr!("edit")).sign(Sign::Leave);
    }
    // Fingers pinch to zoom, and find the other levels in the menu.
    if last.is_touch {
        return page.prompt(Action::Menu, tr!("menu")).sign(Sign::More);
    }
    if hud.viewport.invites_zoom() {
        page = page.prompt(Action::ZoomStep, tr!("play-zoom"));
    } else if last.device == Device::Pad {
        page = page.prompt(Action::Cursor, tr!("play-cursor"));
    }
    if !has_two_ways {
        page = page
            .prompt(Action::PreviousLevel, tr!("play-previous"))
            .prompt(Action::NextLevel, tr!("play-next"));
    }
    page.prompt(Action::Menu, tr!("menu")).sign(Sign::More)
}

/// Leaves out the prompts that are still to be introduced. Their controls work all the same.
fn for_newcomer(In(mut page): In<Page>, hud: Hud, last: Res<LastDevice>) -> Page {
    let (Some(newcomer), Some(grid)) = (&hud.newcomer, &hud.grid) else { return page };
    if grid.is_solved() || grid.is_backward() || *hud.mode != Mode::Play {
        return page;
    }
    page.prompts.retain(|prompt| newcomer.known.contains(&prompt.action));
    // Beside buttons, a phone has no room for it.
    if hud.is_first_sight() && (!last.is_touch || page.prompts.len() < 2) {
        let label = if last.is_touch { tr!("play-swipe-to-move") } else { tr!("play-move") };
        page = page.prompt(Action::Right, label).sign(Sign::Directions);
        page.prompts.rotate_right(1);
    }
    page
}
