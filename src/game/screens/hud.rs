//! What surrounds the board during play.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::Viewport;
use crate::game::help::{HintSearch, Hints, Warnings};
use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::platform::{Clock, Job};
use crate::game::play::{CurrentLevel, Grid};
use crate::game::preferences::Preferences;
use crate::game::saving::Progress;
use crate::game::states::Mode;
use crate::game::ui::{Block, Header, Icon, Layout, Page, PagesApp, Stat};
use crate::store::settings::{Action, Device};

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
        let stat = |label, value: usize, aside| Stat { label, value: value.to_string(), aside };
        let header = Header {
            caption: match current.total {
                Some(total) => format!("{} · {number} of {total}", current.pack_label),
                None => format!("{} · level {number}", current.pack_label),
            },
            title: if is_number { format!("Level {title}") } else { title },
            stats: vec![
                stat("Crates", position.stored(), format!("/ {}", position.crates().len())),
                stat("Moves", position.moves(), String::new()),
                stat("Pushes", position.pushes(), par.unwrap_or_default()),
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
        self.current.as_ref()?.entry.notes.strip_prefix("Tip:")?.lines().next().map(str::trim)
    }
}

fn page(
    hud: Hud,
    progress: Res<Progress>,
    last: Res<LastDevice>,
    hints: Res<Hints>,
    search: Option<Single<(&HintSearch, &Job)>>,
    warnings: Res<Warnings>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
) -> Page {
    if hud.current.is_none() {
        return Page::default();
    }
    let mut page = hud
        .page(Layout::Board, &progress)
        .prompt(Action::Undo, "Undo")
        .prompt(Action::Redo, "Redo")
        .prompt(Action::Restart, "Restart")
        .prompt(Action::Hint, if hints.shown().is_some() { "Push it" } else { "Hint" });
    page.blocks.extend(hud.tip().map(|tip| Block::Text(tip.to_owned())));
    if warnings.is_lost && preferences.warn_when_lost {
        page.status =
            Some((Icon::Warning, "This position cannot be won. Undo, or ask for a hint.".into()));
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
    // Fingers pinch to zoom, and find the other levels in the menu.
    if last.is_touch {
        return page.prompt(Action::Menu, "Menu");
    }
    if hud.viewport.invites_zoom() {
        page = page.prompt(Action::ZoomStep, "Zoom");
    } else if last.device == Device::Pad {
        page = page.prompt(Action::Cursor, "Cursor");
    }
    page.prompt(Action::PreviousLevel, "Previous")
        .prompt(Action::NextLevel, "Next")
        .prompt(Action::Menu, "Menu")
}
