//! The draft on the easel, and the others. Opening one never costs another.

use std::sync::Arc;

use bevy::prelude::*;

use crate::drawing::{Easel, Sketch};
use crate::formats::{Entry, write_lurd};
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::warn_of;
use crate::game::packs::{Opening, ScanForPacks};
use crate::game::platform::{HoldsInput, Job, JobFailed, Seeds, UserFolders};
use crate::game::play::CurrentLevel;
use crate::game::saving::{BackupRestored, Saves};
use crate::game::states::{Screen, Turn, TurnSystems};
use crate::puzzle::Draft;
use crate::store::packs::own::Slot;
use crate::store::{Save, StoreError, StoredDraft, par};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drafts>()
        .add_observer(open)
        .add_observer(take_loaded)
        .add_observer(delete)
        .add_observer(|_: On<BackupRestored>, mut drafts: ResMut<Drafts>| drafts.is_loaded = false)
        .add_systems(OnEnter(Screen::Loaded), open_at_launch.run_if(resource_exists::<Opening>))
        .add_systems(
            Turn,
            keep.run_if(resource_exists_and_changed::<Editor>).in_set(TurnSystems::React),
        );
}

/// It stays when the player leaves, with its undo.
#[derive(Resource)]
pub(crate) struct Editor {
    pub easel: Easel,
    /// Its board follows the easel's.
    pub draft: StoredDraft,
    /// The sketch and the draft as they were last looked at for saving.
    kept: (Arc<Sketch>, StoredDraft),
}

impl Editor {
    fn new(mut draft: StoredDraft) -> Self {
        let easel = Easel::new(sketch_of(&draft));
        draft.board = easel.sketch().to_rows();
        Self { kept: (easel.sketch().clone(), draft.clone()), easel, draft }
    }
}

/// The latest first.
#[derive(Resource, Default)]
pub(crate) struct Drafts {
    all: Vec<(StoredDraft, Arc<Sketch>)>,
    is_loaded: bool,
}

impl Drafts {
    /// Those that no pack has.
    pub(crate) fn unsaved(&self) -> impl Iterator<Item = &(StoredDraft, Arc<Sketch>)> {
        self.all.iter().filter(|(draft, _)| !draft.is_saved)
    }

    /// Makes it the latest, and saves it.
    pub(super) fn put(
        &mut self,
        draft: &mut StoredDraft,
        sketch: Arc<Sketch>,
        seeds: &Seeds,
        saves: &mut Saves,
    ) {
        draft.touch(self.all.iter().map(|(other, _)| other), seeds.0);
        self.all.retain(|(other, _)| other.name != draft.name);
        if !draft.is_blank() {
            self.all.insert(0, (draft.clone(), sketch));
        }
        saves.soon(Save::Draft(draft.clone()));
    }

    fn remove(&mut self, is_gone: impl Fn(&StoredDraft) -> bool, saves: &mut Saves) {
        for (draft, _) in self.all.extract_if(.., |(draft, _)| is_gone(draft)) {
            saves.now(Save::Draft(draft.emptied()));
        }
    }
}

#[derive(Event, Clone)]
pub(crate) enum OpenEditor {
    /// Or else a blank one.
    LastDraft,
    Blank,
    Draft(Box<StoredDraft>),
}

impl OpenEditor {
    /// A level of the player's own is edited in its slot. Any other is a copy that credits its source.
    pub(crate) fn of_entry(entry: &Entry, author: &str, source: &str, slot: Option<Slot>) -> Self {
        Self::Draft(Box::new(draft_of(entry, author, source, slot)))
    }

    /// A copy of the level, with that board.
    pub(crate) fn of_position(current: &CurrentLevel, board: &Draft) -> Self {
        let mut draft = draft_of(&current.entry, &current.author, &current.source(), None);
        draft.board = Sketch::of(board).to_rows();
        Self::Draft(Box::new(draft))
    }
}

pub(super) fn draft_of(
    entry: &Entry,
    author: &str,
    source: &str,
    slot: Option<Slot>,
) -> StoredDraft {
    let mut draft = StoredDraft::default();
    draft.board = entry.draft().map(|board| Sketch::of(board).to_rows()).unwrap_or_default();
    draft.solution =
        par(entry).map(|best| write_lurd(best.moves().iter().copied())).unwrap_or_default();
    draft.title.clone_from(&entry.title);
    if slot.is_some() {
        (draft.author, draft.notes) = (entry.author.clone(), entry.notes.clone());
    } else {
        let by = if author.is_empty() { String::new() } else { format!(", by {author}") };
        draft.notes = format!("Based on {source}{by}.");
    }
    (draft.is_saved, draft.slot) = (slot.is_some(), slot);
    draft
}

pub(super) fn sketch_of(draft: &StoredDraft) -> Sketch {
    Sketch::from_rows(draft.board.iter().map(String::as_str)).unwrap_or_default()
}

/// By its name.
#[derive(Event, Clone)]
pub(crate) struct DeleteDraft(pub String);

#[derive(Event)]
struct Loaded(OpenEditor, Vec<StoredDraft>, Vec<StoreError>);

fn open_at_launch(opening: Res<Opening>, mut commands: Commands) {
    match &*opening {
        Opening::Editor(None) => commands.trigger(OpenEditor::LastDraft),
        Opening::Editor(Some((id, pack, index))) => {
            let (entry, slot) = (&pack.entries[*index], Slot::of(id, pack, Some(*index)));
            let source = crate::game::play::level_source(pack.label(), entry, *index);
            commands.trigger(OpenEditor::of_entry(entry, pack.author_of(entry), &source, slot));
        }
        _ => {}
    }
}

fn open(
    request: On<OpenEditor>,
    editor: Option<Res<Editor>>,
    mut drafts: ResMut<Drafts>,
    folders: Res<UserFolders>,
    mut saves: ResMut<Saves>,
    mut screen: ResMut<NextState<Screen>>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    if !drafts.is_loaded {
        return load(request.clone(), &folders, &mut commands);
    }
    screen.as_mut().set_if_neq(Screen::Editor);
    stack.open_alone(Menu::Editor);
    let latest = drafts.all.first().map(|(draft, _)| draft.clone());
    let mut draft = match (request.event(), &editor) {
        (OpenEditor::LastDraft, Some(_)) => return,
        (OpenEditor::Draft(draft), Some(editor))
            if !draft.name.is_empty() && draft.name == editor.draft.name =>
        {
            return;
        }
        (OpenEditor::LastDraft, None) => latest.clone().unwrap_or_default(),
        (OpenEditor::Blank, _) => StoredDraft::default(),
        (OpenEditor::Draft(draft), _) => {
            let is_of_level = |other: &&StoredDraft| draft.is_saved && other.slot == draft.slot;
            drafts.unsaved().map(|(other, _)| other).find(is_of_level).unwrap_or(draft).clone()
        }
    };
    // A new level is by the same author, and for the same pack, as the last.
    if let Some(latest) = latest.filter(|_| draft.name.is_empty() && draft.slot.is_none()) {
        (draft.author, draft.slot) = (latest.author, latest.slot.map(Slot::at_end));
    }
    let kept = drafts.all.first().map(|(latest, _)| latest.name.clone());
    drafts.remove(
        |other| other.is_saved && other.name != draft.name && Some(&other.name) != kept.as_ref(),
        &mut saves,
    );
    commands.insert_resource(Editor::new(draft));
}

fn load(request: OpenEditor, folders: &UserFolders, commands: &mut Commands) {
    let (folders, failed) = (folders.0.clone(), request.clone());
    let work = move || {
        let mut warnings = Vec::new();
        Loaded(request, StoredDraft::load_all(&folders, &mut warnings), warnings)
    };
    let go_on = move |_: On<JobFailed>, mut commands: Commands| {
        commands.trigger(Loaded(failed.clone(), Vec::new(), Vec::new()))
    };
    commands.spawn((Name::new("Loading your drafts"), HoldsInput, Job::new(work))).observe(go_on);
    commands.trigger(ScanForPacks);
}

fn take_loaded(mut loaded: On<Loaded>, mut drafts: ResMut<Drafts>, mut commands: Commands) {
    for draft in loaded.1.drain(..) {
        if drafts.all.iter().all(|(known, _)| known.name != draft.name) {
            let sketch = Arc::new(sketch_of(&draft));
            drafts.all.push((draft, sketch));
        }
    }
    drafts.is_loaded = true;
    warn_of(&loaded.2, &mut commands);
    commands.trigger(loaded.0.clone());
}

fn delete(
    request: On<DeleteDraft>,
    mut drafts: ResMut<Drafts>,
    mut editor: ResMut<Editor>,
    mut saves: ResMut<Saves>,
) {
    drafts.remove(|draft| draft.name == request.0, &mut saves);
    if editor.draft.name == request.0 {
        *editor = Editor::new(StoredDraft::default());
    }
}

/// A level that has only been looked at, or solved, makes no draft.
fn keep(
    mut editor: ResMut<Editor>,
    mut drafts: ResMut<Drafts>,
    seeds: Res<Seeds>,
    mut saves: ResMut<Saves>,
) {
    let Editor { easel, draft, kept: (sketch, before) } = editor.bypass_change_detection();
    if easel.is_settled() && !Arc::ptr_eq(sketch, easel.sketch()) {
        *sketch = easel.sketch().clone();
        draft.board = sketch.to_rows();
    }
    let is_edited = (&draft.board, &draft.title, &draft.author, &draft.notes)
        != (&before.board, &before.title, &before.author, &before.notes);
    draft.is_saved &= !is_edited;
    if is_edited || (draft != before && !draft.name.is_empty()) {
        drafts.put(draft, sketch.clone(), &seeds, &mut saves);
    }
    before.clone_from(draft);
}
