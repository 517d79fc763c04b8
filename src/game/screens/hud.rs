//! What surrounds the board during play.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::Viewport;
use crate::game::help::{HintSearch, Hints, Warnings};
use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::platform::{Clock, Job};
use crate::game::play::{CurrentLevel, Grid, OppositeAttempt, PullingDisabled};
use crate::game::preferences::Preferences;
use crate::game::saving::Progress;
use crate::game::states::Mode;
use crate::game::ui::{Block, Header, Icon, Layout, Page, PagesApp, Stat};
use crate::puzzle::walk_to;
use crate::store::settings::{Action, Device};
use crate::wording::short_name;

/// A search that ends sooner shows no progress, which would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(200);
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::None, page);
}

/// For the pages that leave the board and its header in view.
#[derive(SystemParam)]
pub(super) struct Hud<'w> {
    grid: Option<Res<'w, Grid>>,
    current: Option<Res<'w, CurrentLevel>>,
    mode: Res<'w, State<Mode>>,
    viewport: Res<'w, Viewport>,
    pulling_disabled: Res<'w, PullingDisabled>,
}

impl Hud<'_> {
    /// With no level in play, the page is bare.
    pub(crate) fn page(&self, layout: Layout, progress: &Progress) -> Page {
        let (Some(grid), Some(current)) = (&self.grid, &self.current) else {
            return Page::new(layout);
        };
        let (position, title, number) = (grid.position(), current.title(), current.number());
        let is_number = title.bytes().all(|byte| byte.is_ascii_digit());
        let par =
            progress.par(&current.level, current.pack_par).map(|par| format!("par {}", par.pushes));
        let best = progress
            .of(&current.level)
            .and_then(|known| known.own.least().or(known.helped.least()));
        let (best_moves, best_pushes) = best
            .map(|best| (format!("best {}", best.moves), format!("best {}", best.pushes)))
            .unzip();
        let (best_moves, aside) = match grid.is_backward() {
            true => (None, Vec::new()),
            false => (best_moves, Vec::from_iter(best_pushes.into_iter().chain(par))),
        };
        let stat = |label, value: usize, aside| Stat { label, value: value.to_string(), aside };
        let pack = match current.author.as_str() {
            "" => current.pack_label.clone(),
            author => format!("{} by {}", short_name(&current.pack_label), short_name(author)),
        };
        let header = Header {
            caption: match current.total {
                Some(total) => format!("{pack} · {number} of {total}"),
                None if current.day().is_some() => "Daily puzzle".to_owned(),
                None => format!("{pack} · level {number}"),
            },
            title: if is_number { format!("Level {title}") } else { title },
            stats: vec![
                stat("Crates", position.stored(), format!("/ {}", position.crates().len())),
                stat("Moves", position.moves(), best_moves.unwrap_or_default()),
                stat(
                    if grid.is_backward() { "Pulls" } else { "Pushes" },
                    position.pushes(),
                    aside.join(", "),
                ),
            ],
            tally: None,
        };
        Page {
            has_strip: *self.mode == Mode::Replay || self.tip().is_some(),
            is_zoomed: self.viewport.is_zoomed(),
            ..Page::new(layout).header(header)
        }
    }

    /// A level's notes may begin with a line that teaches its idea.
    fn tip(&self) -> Option<&str> {
        if let Some(grid) = self.grid.as_ref().filter(|grid| grid.is_backward()) {
            return Some(match grid.position().may_jump() {
                _ if self.pulling_disabled.0 => {
                    "Backward. The man has let go, and walks without pulling."
                }
                true => {
                    "Backward. Pull the crates onto their ghosts. Until the first pull, he can hop over anything."
                }
                false => "Backward. Pull the crates onto their ghosts.",
            });
        }
        self.current.as_ref()?.entry.notes.strip_prefix("Tip:")?.lines().next().map(str::trim)
    }
}

/// Backward play ends only where the man can reach his own square.
fn is_on_wrong_side(grid: &Grid) -> bool {
    let position = grid.position();
    grid.is_backward()
        && position.pushes() > 0
        && position.stored() == position.crates().len()
        && walk_to(grid.level(), position, grid.home()).is_none()
}

fn page(
    hud: Hud,
    progress: Res<Progress>,
    last: Res<LastDevice>,
    hints: Res<Hints>,
    opposite_attempt: Res<OppositeAttempt>,
    search: Option<Single<(&HintSearch, &Job)>>,
    warnings: Res<Warnings>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
) -> Page {
    if hud.current.is_none() {
        return Page::default();
    }
    if *hud.mode == Mode::Play && hud.grid.as_ref().is_some_and(|grid| grid.is_solved()) {
        return hud
            .page(Layout::Board, &progress)
            .prompt(Action::Undo, "Undo")
            .prompt(Action::Restart, "Restart")
            .prompt(Action::NextLevel, "Next level")
            .prompt(Action::Menu, "Menu");
    }
    let is_backward = hud.grid.as_ref().is_some_and(|grid| grid.is_backward());
    let has_two_ways =
        is_backward || opposite_attempt.iter().any(|other| other.position().pushes() > 0);
    let mut page = hud
        .page(Layout::Board, &progress)
        .prompt(Action::Undo, "Undo")
        .prompt(Action::Redo, "Redo");
    // A phone has room for five buttons, and Restart is among the tools too.
    if !(has_two_ways && last.is_touch) {
        page = page.prompt(Action::Restart, "Restart");
    }
    page = page.prompt(
        Action::Hint,
        match is_backward {
            true if hud.pulling_disabled.0 => "Pull",
            true => "Let go",
            false if hints.shown().is_some() => "Push it",
            false => "Hint",
        },
    );
    if has_two_ways {
        page = page.prompt(Action::TurnRound, if is_backward { "Forward" } else { "Backward" });
    }
    page.blocks.extend(hud.tip().map(|tip| Block::Text(tip.to_owned())));
    if warnings.is_lost && preferences.warn_when_lost {
        page.status =
            Some((Icon::Warning, "This position cannot be won. Undo, or ask for a hint.".into()));
    }
    if hud.grid.as_deref().is_some_and(is_on_wrong_side) {
        let words = "The crates are home, but the man cannot walk back to where he starts.";
        page.status = Some((Icon::Warning, words.into()));
    }
    if let Some((search, job)) = search.map(Single::into_inner) {
        let (now, thousands) = (clock.now(), job.control().positions() / 1000);
        clock.wake_at(now + PROGRESS_EVERY);
        if now - search.began >= NOTICEABLE {
            let seconds = (now - search.began).as_secs();
            page.status = Some((
                Icon::Begun,
                format!("Thinking: {seconds} s, {thousands} thousand positions"),
            ));
        }
    }
    if *hud.mode == Mode::Test {
        return page.prompt(Action::Menu, "Edit");
    }
    // Fingers pinch to zoom, and find the other levels in the menu.
    if last.is_touch {
        return page.prompt(Action::Menu, "Menu");
    }
    if hud.viewport.invites_zoom() {
        page = page.prompt(Action::ZoomStep, "Zoom");
    } else if last.device == Device::Pad {
        page = page.prompt(Action::Cursor, "Cursor");
    }
    if !has_two_ways {
        page = page.prompt(Action::PreviousLevel, "Previous").prompt(Action::NextLevel, "Next");
    }
    page.prompt(Action::Menu, "Menu")
}
