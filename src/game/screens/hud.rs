//! What surrounds the board during play.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::board::Viewport;
use crate::game::clock::Clock;
use crate::game::help::{Hints, Warnings};
use crate::game::input::LastDevice;
use crate::game::play::{Grid, Role};
use crate::game::saving::Preferences;
use crate::game::ui::{Block, Header, Icon, Layout, Menu, Page, PagesApp, Stat, View};
use crate::store::settings::{Action, Device};

/// A search that ends sooner shows no progress, which would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::None, page);
}

fn page(
    _: In<View>,
    grid: Option<Res<Grid>>,
    viewport: Res<Viewport>,
    last: Res<LastDevice>,
    hints: Res<Hints>,
    warnings: Res<Warnings>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
) -> Page {
    let Some(grid) = grid else { return Page::default() };
    let mut page = over(&grid, Layout::Board)
        .prompt(Action::Undo, "Undo")
        .prompt(Action::Redo, "Redo")
        .prompt(Action::Restart, "Restart")
        .prompt(Action::Hint, if hints.shown.is_some() { "Push it" } else { "Hint" });
    let searching = hints.progress().map(|(began, positions)| (clock.now() - began, positions));
    page.blocks.extend(match searching.filter(|&(time, _)| time >= NOTICEABLE) {
        Some((time, positions)) => Some(Block::Status(
            Icon::Begun,
            format!("Thinking: {} s, {} thousand positions", time.as_secs(), positions / 1000),
        )),
        None if warnings.is_lost && preferences.warn_when_lost => Some(Block::Status(
            Icon::Warning,
            "This position cannot be won. Undo, or ask for a hint.".into(),
        )),
        None => tip(&grid).map(|tip| Block::Text(tip.to_owned())),
    });
    if viewport.invites_zoom() {
        page = page.prompt(Action::ZoomStep, "Zoom");
    } else if last.device == Device::Pad {
        page = page.prompt(Action::Cursor, "Cursor");
    }
    page.prompt(Action::PreviousLevel, "Previous")
        .prompt(Action::NextLevel, "Next")
        .prompt(Action::Menu, "Menu")
}

/// A page that leaves the board and its header in view.
pub(super) fn over(grid: &Grid, layout: Layout) -> Page {
    let (at, position) = (&grid.at, grid.position());
    if grid.role == Role::Scene {
        return Page::new(layout);
    }
    let title = at.title();
    let is_number = title.bytes().all(|byte| byte.is_ascii_digit());
    let stat = |label, value: usize, aside| Stat { label, value: value.to_string(), aside };
    Page::new(layout).header(Header {
        kicker: match at.total() {
            Some(total) => format!("{} · {} of {total}", at.pack.label(), at.index + 1),
            None => format!("{} · level {}", at.pack.label(), at.index + 1),
        },
        title: if is_number { format!("Level {title}") } else { title },
        stats: vec![
            stat("Crates", position.stored(), format!("/ {}", position.crates().len())),
            stat("Moves", position.moves(), String::new()),
            stat(
                "Pushes",
                position.pushes(),
                grid.par.map(|par| format!("par {}", par.pushes)).unwrap_or_default(),
            ),
        ],
        tally: None,
    })
}

/// A level's notes may begin with a line that teaches its idea.
fn tip(grid: &Grid) -> Option<&str> {
    grid.at.entry().notes.strip_prefix("Tip:")?.lines().next().map(str::trim)
}

/// Whether the board must leave room for a line beneath it.
pub fn has_strip(grid: &Grid) -> bool {
    grid.role == Role::Replay || tip(grid).is_some()
}
