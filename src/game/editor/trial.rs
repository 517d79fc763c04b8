//! Playing the draft, watching its solution, and coming back to it.

use bevy::prelude::*;

use super::drafts::Editor;
use super::own_packs::entry_of;
use super::verdict::{DraftSolutionImproved, Verdict};
use crate::formats::Pack;
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::packs::Sequence;
use crate::game::platform::Clock;
use crate::game::play::{CurrentLevel, GridRequested, LevelAddress, LevelSolved, StartReplay};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::puzzle::Attempt;
use crate::store::packs::PackId;
use crate::text::{ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_systems(OnEnter(Menu::Editor), show_sketch.run_if(not(in_state(Mode::Edit))))
        .add_systems(Turn, take_win.in_set(TurnSystems::React));
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Trial {
    Play,
    WatchSolution,
}

impl Verdict {
    /// The draft as a level to play or to share, or else why it is none.
    pub(crate) fn as_level(&self, editor: &Editor) -> Result<CurrentLevel, Notice> {
        let entry = entry_of(&editor.draft, editor.sketch_editor.sketch())
            .map_err(|flaw| Notice::warning(flaw.to_phrase()))?;
        let pack = Pack { entries: vec![entry], ..default() };
        let (address, par) =
            (LevelAddress { pack: PackId::Draft, index: 0 }, self.best().map(|best| best.score()));
        Sequence::level(address, &pack, par)
            .ok_or_else(|| Notice::warning(tr!("editor-this-is-no-level-yet")))
    }
}

fn show_sketch(mut grids: MessageWriter<GridRequested>, mut clock: ResMut<Clock>) {
    grids.write(GridRequested::bare(Mode::Edit, None));
    clock.lay_out_again();
}

fn start(
    request: On<Trial>,
    editor: Res<Editor>,
    verdict: Res<Verdict>,
    mut grids: MessageWriter<GridRequested>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    match (verdict.as_level(&editor), *request, verdict.best()) {
        (Err(refusal), ..) => commands.trigger(refusal),
        (Ok(level), Trial::Play, _) => {
            let bare = GridRequested::bare(Mode::Test, Some(Attempt::new(level.level.clone())));
            grids.write(GridRequested { level: Some(level), ..bare });
            stack.close_all();
        }
        (Ok(level), Trial::WatchSolution, Some(best)) => {
            stack.open(Menu::Editor);
            commands.trigger(StartReplay::of_solution(&level, best, true));
        }
        (Ok(_), Trial::WatchSolution, None) => {
            commands.trigger(Notice::warning(tr!("editor-nothing-to-watch")))
        }
    }
}

/// The player may find what the solver could not.
fn take_win(
    mut wins: MessageReader<LevelSolved>,
    mut editor: If<ResMut<Editor>>,
    mut verdict: If<ResMut<Verdict>>,
    mut commands: Commands,
) {
    for win in wins.read().filter(|win| win.mode == Mode::Test) {
        let is_best = verdict.consider(&win.solution.directions(), &mut editor);
        let score = win.solution.score();
        commands.trigger(Notice::info(match is_best {
            true => tr!("trial-new-par", score = score),
            false => tr!("trial-solved", score = score),
        }));
        if is_best {
            commands.trigger(DraftSolutionImproved);
        }
    }
}
