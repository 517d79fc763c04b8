//! Reads a page when it opens, and after that only what changes on it.

use bevy::prelude::*;

use super::Speech;
use super::items;
use super::keys::Keys;
use super::reading::{Extent, Reading};
use crate::game::menus::Menu;
use crate::game::ui::{Aside, Block, CurrentPage, Layout, Line, Medal, Page};
use crate::text::{Phrase, tr, verbatim};

pub(super) fn read_lines(
    page: Res<CurrentPage>,
    menu: Res<State<Menu>>,
    reading: Res<Reading>,
    mut heard: Local<Vec<Phrase>>,
    mut speech: ResMut<Speech>,
) {
    // The cursor's page lacks the tip, which would seem new once the cursor had closed. And while
    // the man cheers, the page is still the level's.
    let is_cheering = *menu == Menu::Complete && page.layout == Layout::Board;
    if is_cheering || (*menu == Menu::Cursor && reading.extent < Extent::Page) {
        return;
    }
    let lines = lines(&page);
    let is_news = |line: &&Phrase| reading.extent >= Extent::Page || !heard.contains(line);
    speech.say_all(lines.iter().filter(is_news).cloned());
    *heard = lines;
}

/// All that takes no focus.
fn lines(page: &Page) -> Vec<Phrase> {
    let (header, outcome) = (&page.header, &page.outcome);
    let mut lines = Vec::new();
    if page.layout == Layout::Title {
        lines.push(tr!("game-name"));
    }
    // Under a dialog or beside an outcome, the header is still the board's.
    if page.layout == Layout::Board || page.layout.is_sheet() {
        let place = Phrase::list([header.caption.clone(), header.place.clone()]);
        lines.extend([header.title.clone(), place]);
    }
    if page.layout.is_sheet() {
        let stat = |label, value| tr!("heard-labelled", label = label, value = value);
        lines.extend(header.stats.iter().map(|one| stat(&one.label, one.value)));
        lines.extend(header.tally.map(items::tally));
    }
    lines.push(outcome.heading.clone());
    let medal = (outcome.medal == Some(Medal::Won)).then(|| tr!("heard-medal"));
    lines.push(Phrase::list(outcome.rating.map(items::rating).into_iter().chain(medal)));
    lines.extend(outcome.lines.clone());
    if let Aside::Looks(look) = outcome.aside {
        lines.push(tr!("heard-labelled", label = tr!("look-choose"), value = look));
    }
    lines.extend(page.blocks.iter().flat_map(of_block));
    let captions = page.scene.captions.iter().flat_map(|caption| &caption.lines);
    lines.extend(captions.map(|line| match line {
        Line::Label(words) | Line::Name(words) | Line::Heading(words) | Line::Text(words) => {
            words.clone()
        }
        Line::Stars(tally) => items::tally(*tally),
    }));
    lines
}

fn of_block(block: &Block) -> Vec<Phrase> {
    match block {
        Block::Heading(words) | Block::Text(words) => vec![words.clone()],
        Block::Table(rows) => {
            let Some((names, rows)) = rows.split_first() else { return Vec::new() };
            let column = |(at, name): (usize, &Phrase)| {
                let cell = |row: &Vec<Phrase>| {
                    Some(tr!("heard-labelled", label = row.first()?, value = row.get(at)?))
                };
                Phrase::list([name.clone()].into_iter().chain(rows.iter().filter_map(cell)))
            };
            names.iter().enumerate().skip(1).map(column).collect()
        }
        Block::Playback { is_playing: false, text, .. } => vec![text.clone()],
        Block::Palette(rows) => {
            let chosen = rows.iter().flatten().filter(|swatch| swatch.is_chosen);
            chosen.map(|swatch| swatch.name.clone()).collect()
        }
        Block::TextField { name, before, after, .. } => {
            let text = verbatim([before.as_str(), after].concat());
            let text = if text.is_empty() { tr!("heard-empty") } else { text };
            vec![tr!("heard-field", name = name), text]
        }
        Block::Picture(..) | Block::Busy(_) | Block::Playback { .. } => Vec::new(),
    }
}

/// The focused item as it was last heard.
#[derive(Default)]
pub(super) struct HeardItem {
    index: usize,
    label: Phrase,
    value: Phrase,
}

pub(super) fn read_item(
    page: Res<CurrentPage>,
    reading: Res<Reading>,
    keys: Keys,
    mut heard: Local<HeardItem>,
    mut speech: ResMut<Speech>,
) {
    let (Some(item), None) = (page.focused(), &page.on_skip) else {
        *heard = default();
        return;
    };
    let now = HeardItem {
        index: page.list.focus,
        label: item.label.clone(),
        value: items::value(item, &keys),
    };
    if reading.extent >= Extent::Page || (now.index, &now.label) != (heard.index, &heard.label) {
        let place = tr!("heard-place-in-list", number = now.index + 1, total = page.list.count);
        speech.say(Phrase::list([now.label.clone(), now.value.clone(), place]));
        speech.say_all(items::details(item));
    } else if now.value != heard.value {
        speech.say(now.value.clone());
    }
    *heard = now;
}
