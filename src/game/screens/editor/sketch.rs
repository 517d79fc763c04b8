//! What surrounds the sketch: the verdict, the brushes and the prompts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::drawing::{Brush, Flip, Tool};
use crate::game::board::Viewport;
use crate::game::editor::{Edit, Editor, Outcome, SaveDraft, Trial, Verdict, brush_picture};
use crate::game::input::LastDevice;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::ui::{Block, Header, Icon, Layout, Page, PagesApp, Stat, Swatch, SwatchFace};
use crate::generator::Difficulty;
use crate::puzzle::Cell;
use crate::store::StoredDraft;
use crate::store::settings::{Action, Device};
use crate::wording::{count, short_name};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Editor, page);
}

pub(super) fn draft_title(draft: &StoredDraft) -> String {
    if draft.title.is_empty() { "Untitled".to_owned() } else { draft.title.clone() }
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
        let stat = |label, has| Stat {
            label,
            value: sketch.squares_with(has).count().to_string(),
            aside: String::new(),
        };
        let caption = match draft.slot.as_ref().and_then(|slot| Some((slot, slot.index()? + 1))) {
            Some((slot, number)) => {
                format!(
                    "{} · level {number}{}",
                    short_name(&slot.pack_title),
                    if draft.is_saved { "" } else { ", changed" }
                )
            }
            None => "Draft".to_owned(),
        };
        let stats = vec![stat("Crates", Cell::has_crate), stat("Goals", Cell::has_goal)];
        let header = Header { caption, title: draft_title(draft), stats, tally: None };
        Page { is_zoomed: self.viewport.is_zoomed(), ..Page::new(layout).header(header) }
    }

    pub(super) fn verdict(&self) -> (Icon, String) {
        let verdict = &self.verdict;
        let (icon, words) = match (&verdict.level, &verdict.outcome) {
            _ if self.editor.sketch_editor.sketch().is_blank() => {
                (Icon::Pen, "Draw some floor or walls to begin".to_owned())
            }
            (Err(flaw), _) => (
                if flaw.squares.is_empty() { Icon::Pen } else { Icon::Warning },
                flaw.words.clone(),
            ),
            (_, Outcome::Thinking) => (Icon::Begun, "No answer yet".to_owned()),
            (_, Outcome::Unknown) => (
                Icon::Begun,
                "No answer yet. Solve it yourself, or let the solver think longer".to_owned(),
            ),
            (_, Outcome::Unsolvable) => (Icon::Warning, "Unsolvable".to_owned()),
            (_, Outcome::Solved(best)) => {
                let proof = if verdict.is_fewest { "the fewest" } else { "perhaps fewer" };
                let mut words =
                    format!("Solvable in {}, {proof}", count(best.score().pushes, "push"));
                if let Some((difficulty, is_exact)) = verdict.difficulty {
                    let more = if is_exact || Difficulty::ALL.last() == Some(&difficulty) {
                        ""
                    } else {
                        " or more"
                    };
                    words += &format!(". Difficulty {difficulty}{more}");
                }
                (Icon::Tick, words)
            }
        };
        (icon, verdict.twin.iter().fold(words, |words, twin| format!("{words}. A twin of {twin}")))
    }
}

fn palette(brush: Brush, tool: Tool) -> Block {
    let brushes = Brush::ALL
        .into_iter()
        .zip(["Wall", "Floor", "Crate", "Goal", "Man", "Eraser"])
        .map(|(one, name)| Swatch {
            name,
            face: brush_picture(one).map_or(SwatchFace::Sign(Icon::Eraser), SwatchFace::Tile),
            is_chosen: one == brush && tool != Tool::Select,
        });
    let signs = [
        ("Pen", Icon::Pen),
        ("Line", Icon::Line),
        ("Rectangle", Icon::Square),
        ("Select", Icon::Select),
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
    let label = |words, is_shown: bool| if is_shown { words } else { "" };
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
            _ if sketch_editor.is_pressed() => "Done",
            Tool::Select if has_selection => "Move",
            Tool::Select => "Select",
            _ => "Draw",
        };
        page = page.prompt(Action::Draw, draw).prompt(Action::Erase, "Erase");
    }
    // The pad has no buttons to spare, and a selection needs no brush.
    page = match is_pad && has_selection {
        true => page.on(Action::PreviousBrush, "Turn", turn.clone()).on(
            Action::NextBrush,
            "Mirror",
            mirror.clone(),
        ),
        false => page.on(Action::PreviousBrush, "", brush(Brush::ALL.len() - 1)).on(
            Action::NextBrush,
            label("Brush", is_pad),
            brush(1),
        ),
    };
    let page = page
        .on(Action::NextTool, label("Tool", is_pad), tool)
        .on(Action::Undo, "Undo", Edit::Undo)
        .on(Action::UndoPush, "", Edit::Undo)
        .on(Action::Redo, label("Redo", !is_pad), Edit::Redo)
        .on(Action::RedoPush, label("Redo", is_pad), Edit::Redo)
        .on(Action::Turn, label("Turn", has_selection && !is_pad), turn)
        .on(Action::Mirror, label("Mirror", has_selection && !is_pad), mirror)
        .on(Action::WallIn, label("Wall in", !has_selection), Edit::WallIn)
        .on(Action::Test, label("Test", !has_selection), Trial::Play)
        .on(Action::SelectAll, "", Edit::SelectAll)
        .on(Action::Cut, "", Edit::Cut)
        .on(Action::Save, "", SaveDraft(None))
        .on(Action::NextRow, "", Edit::NextRow)
        .on(Action::Backspace, "", Edit::Backspace);
    match (has_selection || sketch_editor.is_pressed()) && !is_pad && !last.is_touch {
        true => page.on(Action::Menu, "Let go", Edit::Cancel),
        false => page.on(Action::Menu, "Menu", OpenMenu(Menu::EditorPause)),
    }
}
