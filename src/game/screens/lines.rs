//! The branches of the level's history, each on a card.

use std::sync::Arc;

use bevy::prelude::*;

use super::backward::counts;
use super::options::Options;
use super::question::{Question, Refusal};
use super::text_entry::AskForText;
use crate::formats::{Entry, plain_text, write_line};
use crate::game::board::Thumbnails;
use crate::game::menus::{Menu, MenuStack};
use crate::game::packs::PlayLine;
use crate::game::platform::{Copied, CopyText, HoldsInput, Job, JobName};
use crate::game::play::{CurrentLevel, Grid, OppositeAttempt, ReplayRequested, StartReplay};
use crate::game::saving::{Progress, ProgressEditor};
use crate::game::ui::{
    Block, Card, CardStatus, Item, Layout, ListView, Page, PagesApp, ThumbnailRoom, Value,
};
use crate::puzzle::{Attempt, History, Level, Line, LineId, Score};
use crate::store::settings::Action;
use crate::store::{KeptLine, MOST_UNPINNED, Owner, saved_games};
use crate::text::{Phrase, tr, verbatim};
use crate::wording::shorten;

const LONGEST_NAME: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listing>()
        .add_page(Menu::Lines, page)
        .add_observer(take_listing)
        .add_observer(offer_options)
        .add_observer(change)
        .add_systems(OnEnter(Menu::Lines), list);
}

#[derive(Resource, Default)]
struct Listing {
    rows: Vec<Row>,
    /// The one whose options were opened. The focus follows it.
    chosen: Option<KeptLine>,
}

#[derive(Clone)]
struct Row {
    kept: KeptLine,
    role: Role,
    score: Score,
    is_solution: bool,
    /// The board where the line stands.
    picture: Option<Arc<Level>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    OnBoard,
    OppositeAttempt,
    Kept,
    FromPack,
}

#[derive(Event)]
struct Listed(Vec<Row>);

#[derive(Event, Clone, Copy)]
struct OfferOptions(usize);

/// To the chosen line.
#[derive(Event, Clone)]
enum ChangeLine {
    Name(String),
    Pin(bool),
    Delete(LineId),
}

fn list(
    grid: Res<Grid>,
    other: Res<OppositeAttempt>,
    current: Res<CurrentLevel>,
    progress: Res<Progress>,
    mut listing: ResMut<Listing>,
    mut commands: Commands,
) {
    listing.rows.clear();
    let mut attempts = vec![(grid.line(), Role::OnBoard)];
    attempts.extend(other.iter().map(|other| (other.line(), Role::OppositeAttempt)));
    let kept = progress.of(&current.level).map(|known| known.lines.iter().rev().cloned().collect());
    let (level, entry) = (current.level.clone(), current.entry.clone());
    let work = move || Listed(rows(attempts, kept.unwrap_or_default(), &entry, &level));
    commands.spawn((JobName(tr!("job-listing-the-lines")), HoldsInput, Job::new(work)));
}

/// The attempts, the pinned lines, the others from the latest, and the pack's saved games.
fn rows(
    attempts: Vec<(Line, Role)>,
    mut kept: Vec<KeptLine>,
    entry: &Entry,
    level: &Arc<Level>,
) -> Vec<Row> {
    let mut all = Vec::new();
    for (line, role) in attempts.into_iter().filter(|(line, _)| !line.steps.is_empty()) {
        kept.retain(|kept| !(kept.is_plain() && kept.line.leads_into(&line)));
        let mut own = KeptLine::new(line);
        if let Some(same) = kept.iter().position(|kept| kept.id == own.id).map(|at| kept.remove(at))
        {
            (own.name, own.is_pinned) = (same.name, same.is_pinned);
        }
        all.push((own, role));
    }
    for is_pinned in [true, false] {
        all.extend(
            kept.iter()
                .filter(|kept| kept.is_pinned == is_pinned)
                .map(|kept| (kept.clone(), Role::Kept)),
        );
    }
    for mut game in saved_games(entry, Owner::Others) {
        game.is_pinned = false;
        if all.iter().all(|(listed, _)| listed.id != game.id) {
            all.push((game, Role::FromPack));
        }
    }
    let row = |(kept, role): (KeptLine, Role)| {
        let attempt = Attempt::restore(level, &History::of(&kept.line))?;
        let picture = Level::new(&attempt.position().draft(attempt.level())).ok().map(Arc::new);
        let is_solution = attempt.position_at(usize::MAX).is_solved();
        Some(Row { score: kept.line.score(), kept, role, is_solution, picture })
    };
    all.into_iter().filter_map(row).collect()
}

fn take_listing(
    mut listed: On<Listed>,
    mut listing: ResMut<Listing>,
    mut stack: ResMut<MenuStack>,
) {
    listing.rows = std::mem::take(&mut listed.0);
    let chosen = listing.chosen.take().map(|chosen| chosen.id);
    if let Some(at) = listing.rows.iter().position(|row| Some(row.kept.id) == chosen) {
        stack.focus(at);
    }
}

impl Row {
    fn label(&self) -> Phrase {
        let is_backward = self.kept.line.start.is_backward();
        match self.role {
            _ if !self.kept.name.is_empty() => verbatim(&self.kept.name),
            Role::OnBoard => tr!("lines-on-the-board"),
            _ if self.is_solution => tr!("solution"),
            _ if is_backward => tr!("backward"),
            Role::OppositeAttempt => tr!("forward"),
            Role::FromPack => tr!("lines-saved-game"),
            Role::Kept => tr!("lines-branch"),
        }
    }

    fn facts(&self) -> Phrase {
        let KeptLine { line, is_pinned, .. } = &self.kept;
        let mut facts = vec![self.label().short(), counts(line)];
        facts.extend((line.at < self.score.moves).then(|| tr!("lines-at-move", number = line.at)));
        let marks = [
            (self.role == Role::OnBoard && !self.kept.name.is_empty(), tr!("lines-is-on-board")),
            (self.role == Role::OppositeAttempt, tr!("lines-is-opposite")),
            (self.role == Role::FromPack, tr!("lines-is-of-pack")),
            (*is_pinned, tr!("lines-is-pinned")),
            (line.is_helped(), tr!("lines-is-helped")),
        ];
        facts.extend(marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1));
        Phrase::facts(facts)
    }
}

fn page(
    view: ListView,
    listing: Res<Listing>,
    current: Res<CurrentLevel>,
    mut thumbnails: ResMut<Thumbnails>,
    room: Res<ThumbnailRoom>,
    jobs: Query<(), With<HoldsInput>>,
) -> Page {
    let card = |index: usize| {
        let row = &listing.rows[index];
        let card = Card {
            has_medal: false,
            number: index + 1,
            thumbnail: row.picture.as_ref().and_then(|board| thumbnails.get(board, room.0)),
            status: CardStatus::Line { is_pinned: row.kept.is_pinned },
            is_helped: row.kept.line.is_helped(),
            is_in_progress: row.role == Role::OnBoard,
        };
        Item::new(row.label())
            .detail(counts(&row.kept.line))
            .note(row.facts())
            .value(Value::Card(card))
            .on(
                Action::Confirm,
                tr!("lines-switch"),
                PlayLine(current.clone(), row.kept.line.clone()),
            )
            .on(Action::Extra, tr!("options"), OfferOptions(index))
    };
    let page = Page::new(Layout::Cards).titled(current.title.clone(), tr!("lines")).with_back();
    if listing.rows.is_empty() && jobs.is_empty() {
        return page.block(Block::Text(tr!("lines-none", limit = MOST_UNPINNED)));
    }
    page.long_list(&view, listing.rows.len(), card)
}

fn offer_options(
    request: On<OfferOptions>,
    mut listing: ResMut<Listing>,
    current: Res<CurrentLevel>,
    mut commands: Commands,
) {
    let Some(row) = listing.rows.get(request.0).cloned() else { return };
    let KeptLine { id, line, name, is_pinned, .. } = row.kept.clone();
    let ask = AskForText {
        heading: tr!("lines-name-this-line"),
        text: name,
        event: |name| ChangeLine::Name(name).into(),
    };
    let mut items = vec![
        Item::closing_button(
            tr!("watch"),
            ReplayRequested(StartReplay::of_line(&current, line.clone())),
        ),
        Item::closing_button(tr!("lines-name"), ask),
        Item::closing_button(
            if is_pinned { tr!("lines-unpin") } else { tr!("lines-pin") },
            ChangeLine::Pin(!is_pinned),
        ),
        Item::closing_button(
            tr!("copy"),
            CopyText { what: Copied::Moves, text: write_line(&line) },
        ),
    ];
    if row.role == Role::Kept {
        let question = Question {
            heading: tr!("lines-delete-this-line"),
            text: tr!(
                "lines-delete-this-line-text",
                line = row.label().short(),
                score = counts(&row.kept.line)
            ),
            answer: tr!("delete"),
            refusal: Refusal::Cancel,
            event: ChangeLine::Delete(id).into(),
        };
        items.push(Item::closing_button(tr!("delete"), question));
    }
    commands.trigger(Options { heading: row.label(), items });
    listing.chosen = Some(row.kept);
}

/// A line worth a name is worth a pin.
fn change(
    change: On<ChangeLine>,
    listing: Res<Listing>,
    current: Res<CurrentLevel>,
    mut editor: ProgressEditor,
) {
    let Some(KeptLine { line, name, .. }) = listing.chosen.clone() else { return };
    editor.edit(&current, |known| match change.event() {
        ChangeLine::Name(name) => known.lines.edit(line, |kept| {
            kept.name = shorten(&plain_text(name), LONGEST_NAME);
            kept.is_pinned |= !kept.name.is_empty();
        }),
        ChangeLine::Pin(is_pinned) => {
            known.lines.edit(line, |kept| (kept.name, kept.is_pinned) = (name, *is_pinned))
        }
        ChangeLine::Delete(id) => known.lines.delete(*id),
    });
}
