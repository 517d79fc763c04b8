//! Copying boards and moves, and pasting moves, levels or a link.

use std::sync::Arc;

use bevy::prelude::*;

use super::fair_warning::TakeHelp;
use super::question::{Question, Refusal};
use crate::formats::{BackwardReplay, Entry, Link, Lurd, Pack, Source, write_sok};
use crate::game::editor::Edit;
use crate::game::input::{Acted, TextEdit};
use crate::game::letslogic::{KeyEntered, SiteKey};
use crate::game::menus::{InputTarget, Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::packs::{ImportPack, PlayLine};
use crate::game::platform::{Copied, CopyText, LinkOpened, PasteRequested, Pasted};
use crate::game::play::{CurrentLevel, Grid, Helped, HistoryRequested, MoveRequested, TurnRound};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::game::ui::AnyEvent;
use crate::puzzle::{Line, Move, Replay};
use crate::store::settings::Action;
use crate::text::{PASTED_PACK, ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_board)
        .add_observer(copy_level)
        .add_observer(paste)
        .add_observer(play_moves)
        .add_systems(Turn, use_shortcuts.in_set(TurnSystems::Request));
}

/// As it stands.
#[derive(Event, Clone, Copy)]
pub(super) struct CopyBoard;

/// As it starts, with its title and notes, but no solution to spoil it.
#[derive(Event, Clone, Copy)]
pub(super) struct CopyLevel;

#[derive(Event, Clone)]
struct PlayMoves {
    path: Arc<[Move]>,
    is_from_start: bool,
}

fn use_shortcuts(mut acted: MessageReader<Acted>, mut commands: Commands) {
    for acted in acted.read() {
        match acted.action {
            Action::Copy => commands.trigger(CopyBoard),
            Action::Paste => commands.trigger(PasteRequested),
            _ => {}
        }
    }
}

fn copy_board(
    _: On<CopyBoard>,
    grid: Option<Res<Grid>>,
    mode: Res<State<Mode>>,
    mut commands: Commands,
) {
    if *mode == Mode::Edit {
        commands.trigger(Edit::Copy);
    } else if *mode != Mode::Scene
        && let Some(grid) = grid
    {
        let text = grid.position().draft(grid.level()).rows().join("\n") + "\n";
        commands.trigger(CopyText { what: Copied::Board, text });
    }
}

fn copy_level(_: On<CopyLevel>, current: Res<CurrentLevel>, mut commands: Commands) {
    commands.trigger(level_as_text(&current.entry));
}

pub(super) fn level_as_text(entry: &Entry) -> CopyText {
    let (mut entry, mut text) = (entry.clone(), Vec::new());
    entry.recordings.clear();
    write_sok(&Pack { entries: vec![entry], ..default() }, &mut text).expect("writing to memory");
    CopyText {
        what: Copied::Level,
        text: String::from_utf8_lossy(&text).trim_start_matches('\n').to_owned(),
    }
}

fn paste(
    pasted: On<Pasted>,
    mode: Res<State<Mode>>,
    target: Res<State<InputTarget>>,
    stack: Res<MenuStack>,
    key: Res<SiteKey>,
    mut commands: Commands,
) {
    let text = &pasted.0;
    if text.trim().is_empty() {
        return commands.trigger(Notice::warning(tr!("paste-no-text")));
    }
    if *target == InputTarget::TextField {
        return commands.trigger(TextEdit::Insert(text.clone()));
    }
    if *mode == Mode::Edit {
        return commands.trigger(Edit::Paste(text.clone()));
    }
    if let Some(fragment) = Link::fragment_of(text).or(Link::daily_in(text).map(|_| text.as_str()))
    {
        return commands.trigger(LinkOpened(fragment.to_owned()));
    }
    if stack.top().menu == Menu::LetsLogic && !key.is_there() {
        return commands.trigger(KeyEntered(text.clone()));
    }
    let Some(text) = as_moves(text) else {
        let source = Source::Memory { name: PASTED_PACK.into(), bytes: text.as_bytes().into() };
        return commands.trigger(ImportPack(source));
    };
    if *mode != Mode::Play {
        return commands.trigger(Notice::warning(tr!("paste-not-in-play")));
    }
    commands.run_system_cached_with(paste_moves, text.to_owned());
}

fn paste_moves(
    In(text): In<String>,
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    helped: Res<Helped>,
    mut commands: Commands,
) {
    let paste = |event: AnyEvent, commands: &mut Commands| {
        if helped.0 {
            return event.trigger(commands);
        }
        commands.trigger(Question {
            heading: tr!("fair-paste"),
            text: tr!("fair-warning"),
            answer: tr!("paste"),
            refusal: Refusal::Harmless,
            event: TakeHelp(current.clone(), event).into(),
        });
    };
    let refuse = |cause: &dyn ToPhrase| Notice::warning(tr!("nothing-pasted", cause = cause));
    if text.trim_start().starts_with('[') {
        return match BackwardReplay::new(&current.level, &text).line {
            Ok(line) => paste(
                PlayLine(current.clone(), Line::new(line.start, line.moves(), true)).into(),
                &mut commands,
            ),
            Err(cause) => commands.trigger(refuse(&cause)),
        };
    }
    let directions = match text.parse::<Lurd>() {
        Ok(lurd) => lurd.directions().to_vec(),
        Err(cause) => return commands.trigger(refuse(&cause)),
    };
    let from_start = Replay::new(&current.level, &directions);
    let here = Replay::from_position(grid.level(), grid.position().clone(), &directions);
    let can_go_on = !grid.is_backward() && !grid.is_solved();
    let fits_here = can_go_on && here.illegal.is_none() && (here.solves() || !from_start.solves());
    match (from_start.illegal, here.illegal) {
        _ if fits_here => {
            paste(PlayMoves { path: here.moves.into(), is_from_start: false }.into(), &mut commands)
        }
        (None, _) => commands.trigger(Question {
            heading: tr!("paste-question"),
            text: tr!("paste-question-text"),
            answer: tr!("paste-from-the-start"),
            refusal: Refusal::Harmless,
            event: TakeHelp(
                current.clone(),
                PlayMoves { path: from_start.moves.into(), is_from_start: true }.into(),
            )
            .into(),
        }),
        (_, Some(illegal)) if can_go_on => commands.trigger(refuse(&illegal)),
        (Some(illegal), _) => commands.trigger(refuse(&illegal)),
    }
}

fn play_moves(
    request: On<PlayMoves>,
    grid: Res<Grid>,
    mut moves: MessageWriter<MoveRequested>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    if grid.is_backward() {
        commands.trigger(TurnRound);
    }
    if request.is_from_start {
        commands.trigger(HistoryRequested::Restart);
    }
    moves.write_batch(MoveRequested::path(&request.path, true));
    stack.close_all();
    commands.trigger(Notice::info(tr!("pasted-moves", moves = request.path.len())));
}

/// `None` if the text is not meant as moves. A line above them, such as "Solution 9/4", is let by.
fn as_moves(text: &str) -> Option<&str> {
    if text.contains(['#', '@', '<']) {
        return None;
    }
    let is_label = |label: &str| label.to_lowercase().contains("solution");
    let moves = text
        .trim_start()
        .split_once([':', '\n'])
        .filter(|(label, _)| is_label(label))
        .map_or(text, |(_, moves)| moves);
    let letters = moves.chars().filter(|symbol| symbol.is_alphabetic());
    let (lurd, other): (Vec<_>, Vec<_>) = letters.partition(|letter| "lurdLURD".contains(*letter));
    (lurd.len() > other.len()).then_some(moves)
}
