//! What surrounds the sketch: the verdict, the brushes and the prompts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::drawing::{Brush, Flip, Tool};
use crate::game::board::Viewport;
use crate::game::editor::{Edit, Editor, Outcome, SaveDraft, Trial, Verdict, brush_picture};
use crate::game::input::LastDevice;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::ui::{
    Block, Header, Icon, Layout, Page, PagesApp, Sign, Stat, Swatch, SwatchFace,
};
use crate::generator::Difficulty;
use crate::puzzle::Cell;
use crate::store::StoredDraft;
use crate::store::settings::{Action, Device};
use crate::text::{Phrase, ToPhrase, pack_title, tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Editor, page);
}

pub(super) fn draft_title(draft: &StoredDraft) -> Phrase {
    if draft.title.is_empty() { tr!("editor-untitled") } else { verbatim(&draft.title) }
}

/// For the pages that leave the sketch and its header in view.
#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub editor: Res<'w, Editor>,
    pub verdict: Res<'w, Verdict>,
    viewport: Res<'w, Viewport>,
}

impl Desk<'_> {
    pub(super) fn page(&self, layout: Layout) -> Page {
        let (draft, sketch) = (&self.editor.draft, self.editor.sketch_editor.sketch());
        let stat = |label, has| Stat::new(label, sketch.squares_with(has).count());
        let (caption, place) =
            match draft.slot.as_ref().and_then(|slot| Some((slot, slot.index()? + 1))) {
                Some((slot, number)) => (
                    pack_title(&slot.pack_title).short(),
                    match draft.is_saved {
                        true => tr!("editor-saved-level", number = number),
                        false => tr!("editor-changed-level", number = number),
                    },
                ),
                None => (tr!("editor-draft"), Phrase::NONE),
            };
        let stats = vec![
            stat(tr!("heading-crates"), Cell::has_crate),
            stat(tr!("editor-goals"), Cell::has_goal),
        ];
        let header = Header { caption, place, title: draft_title(draft), stats, tally: None };
        Page { is_zoomed: self.viewport.is_zoomed(), ..Page::new(layout).header(header) }
    }

    pub(super) fn verdict(&self) -> (Icon, Phrase) {
        let verdict = &self.verdict;
        let (icon, words) = match (&verdict.level, &verdict.outcome) {
            _ if self.editor.sketch_editor.sketch().is_blank() => (Icon::Pen, tr!("verdict-blank")),
            (Err(flaw), _) => {
                (if flaw.squares.is_empty() { Icon::Pen } else { Icon::Warning }, flaw.to_phrase())
            }
            (_, Outcome::Thinking) => (Icon::Begun, tr!("no-answer-yet")),
            (_, Outcome::Unknown) => (Icon::Begun, tr!("verdict-unknown")),
            (_, Outcome::Unsolvable) => (Icon::Warning, tr!("verdict-unsolvable")),
            (_, Outcome::Solved(best)) => {
                let pushes = best.score().pushes;
                let solvable = match verdict.is_fewest {
                    true => tr!("verdict-fewest", pushes = pushes),
                    false => tr!("verdict-solvable", pushes = pushes),
                };
                let difficulty = verdict.difficulty.map(|(difficulty, is_exact)| {
                    match is_exact || Difficulty::ALL.last() == Some(&difficulty) {
                        true => tr!("verdict-difficulty", difficulty = difficulty),
                        false => tr!("verdict-least-difficulty", difficulty = difficulty),
                    }
                });
                (Icon::Tick, and_then(solvable, difficulty.as_ref()))
            }
        };
        (icon, and_then(words, verdict.twin.as_ref()))
    }
}

fn and_then(first: Phrase, second: Option<&Phrase>) -> Phrase {
    match second {
        Some(second) => tr!("verdict-and-then", first = first, second = second),
        None => first,
    }
}

fn palette(brush: Brush, tool: Tool) -> Block {
    let brushes = Brush::ALL
        .into_iter()
        .zip([
            tr!("editor-wall"),
            tr!("editor-floor"),
            tr!("editor-crate"),
            tr!("editor-goal"),
            tr!("editor-man"),
            tr!("editor-eraser"),
        ])
        .map(|(one, name)| Swatch {
            name,
            face: brush_picture(one).map_or(SwatchFace::Sign(Icon::Eraser), SwatchFace::Tile),
            is_chosen: one == brush && tool != Tool::Select,
        });
    let signs = [
        (tr!("editor-pen"), Icon::Pen),
        (tr!("editor-line"), Icon::Line),
        (tr!("editor-rectangle"), Icon::Square),
        (tr!("select"), Icon::Select),
    ];
    let tools = Tool::ALL.into_iter().zip(signs).map(|(one, (name, sign))| Swatch {
        name,
        face: SwatchFace::Sign(sign),
        is_chosen: one == tool,
    });
    Block::Palette(vec![brushes.collect(), tools.collect()])
}

fn choose(place: usize) -> Edit {
    match Brush::ALL.get(place) {
        Some(&brush) => Edit::Brush(brush),
        None => Edit::Tool(Tool::ALL[(place - Brush::ALL.len()) % Tool::ALL.len()]),
    }
}

fn page(desk: Desk, last: Res<LastDevice>) -> Page {
    let sketch_editor = &desk.editor.sketch_editor;
    let (is_pad, has_selection) = (last.device == Device::Pad, sketch_editor.selected().is_some());
    let label = |words, is_shown: bool| if is_shown { words } else { Phrase::NONE };
    let brush = |ahead: usize| {
        Edit::Brush(Brush::ALL[(sketch_editor.brush as usize + ahead) % Brush::ALL.len()])
    };
    let tool = Edit::Tool(Tool::ALL[(sketch_editor.tool as usize + 1) % Tool::ALL.len()]);
    let (turn, mirror) = (Edit::Flip(Flip::Turn), Edit::Flip(Flip::LeftToRight));

    let mut page = desk
        .page(Layout::Board)
        .block(palette(sketch_editor.brush, sketch_editor.tool))
        .on_slide(choose);
    page.status = Some(desk.verdict());
    if is_pad {
        let draw = match sketch_editor.tool {
            _ if sketch_editor.is_pressed() => tr!("done"),
            Tool::Select if has_selection => tr!("editor-move"),
            Tool::Select => tr!("select"),
            _ => tr!("editor-draw"),
        };
        page = page.prompt(Action::Draw, draw).prompt(Action::Erase, tr!("editor-erase"));
    }
    // The pad has no buttons to spare, and a selection needs no brush.
    page = match is_pad && has_selection {
        true => page.on(Action::PreviousBrush, tr!("editor-turn"), turn.clone()).on(
            Action::NextBrush,
            tr!("editor-mirror"),
            mirror.clone(),
        ),
        false => page.shortcut(Action::PreviousBrush, brush(Brush::ALL.len() - 1)).on(
            Action::NextBrush,
            label(tr!("editor-brush"), is_pad),
            brush(1),
        ),
    };
    let page = page
        .on(Action::NextTool, label(tr!("editor-tool"), is_pad), tool)
        .on(Action::Undo, tr!("undo"), Edit::Undo)
        .shortcut(Action::UndoPush, Edit::Undo)
        .on(Action::Redo, label(tr!("redo"), !is_pad), Edit::Redo)
        .on(Action::RedoPush, label(tr!("redo"), is_pad), Edit::Redo)
        .on(Action::Turn, label(tr!("editor-turn"), has_selection && !is_pad), turn)
        .on(Action::Mirror, label(tr!("editor-mirror"), has_selection && !is_pad), mirror)
        .on(Action::WallIn, label(tr!("editor-wall-in"), !has_selection), Edit::WallIn)
        .on(Action::Test, label(tr!("editor-test"), !has_selection), Trial::Play)
        .shortcut(Action::SelectAll, Edit::SelectAll)
        .shortcut(Action::Cut, Edit::Cut)
        .shortcut(Action::Save, SaveDraft(None))
        .shortcut(Action::NextRow, Edit::NextRow)
        .shortcut(Action::Backspace, Edit::Backspace);
    match (has_selection || sketch_editor.is_pressed()) && !is_pad && !last.is_touch {
        true => page.on(Action::Menu, tr!("let-go"), Edit::Cancel),
        false => page.on(Action::Menu, tr!("menu"), OpenMenu(Menu::EditorPause)).sign(Sign::More),
    }
}
