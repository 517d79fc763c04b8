//! The draft that is being edited, and the others. Opening one never costs another.

use std::sync::Arc;

use bevy::prelude::*;

use crate::drawing::{Sketch, SketchEditor};
use crate::formats::{Entry, write_lurd};
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::warn_of;
use crate::game::packs::{LaunchTarget, ScanForPacks};
use crate::game::platform::{HoldsInput, InView, Job, JobFailed, JobName, Seeds, UserFolders};
use crate::game::play::CurrentLevel;
use crate::game::saving::{BackupRestored, CaughtUp, Saves};
use crate::game::states::{FrameSystems, Screen, Turn, TurnSystems};
use crate::puzzle::Draft;
use crate::store::packs::own::Slot;
use crate::store::{Save, StoreError, StoredDraft, par};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drafts>()
        .add_observer(open)
        .add_observer(take_loaded)
        .add_observer(delete)
        .add_observer(load_again)
        .add_observer(take_changed)
        .add_systems(
            Update,
            tell_what_is_open.run_if(resource_exists::<Editor>).in_set(FrameSystems::Follow),
        )
        .add_observer(|_: On<BackupRestored>, mut drafts: ResMut<Drafts>| drafts.is_loaded = false)
        .add_systems(
            OnEnter(Screen::Loaded),
            open_at_launch.run_if(resource_exists::<LaunchTarget>),
        )
        .add_systems(
            Turn,
            keep.run_if(resource_exists_and_changed::<Editor>).in_set(TurnSystems::React),
        );
}

/// It stays when the player leaves, with its undo.
#[derive(Resource)]
pub(crate) struct Editor {
    pub sketch_editor: SketchEditor,
    /// Its board follows the sketch.
    pub draft: StoredDraft,
    /// The sketch and the draft as they were last looked at for saving.
    kept: (Arc<Sketch>, StoredDraft),
}

impl Editor {
    fn new(mut draft: StoredDraft) -> Self {
        let sketch_editor = SketchEditor::new(sketch_of(&draft));
        draft.board = sketch_editor.sketch().to_rows();
        Self { kept: (sketch_editor.sketch().clone(), draft.clone()), sketch_editor, draft }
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
        let before = self.all.extract_if(.., |(other, _)| other.name == draft.name).last();
        if !draft.is_blank() {
            self.all.insert(0, (draft.clone(), sketch));
        }
        let before = before.map(|(before, _)| before).unwrap_or_default();
        saves.soon(Save::Draft(Box::new([before, draft.clone()])));
    }

    fn remove(&mut self, is_gone: impl Fn(&StoredDraft) -> bool, saves: &mut Saves) {
        for (draft, _) in self.all.extract_if(.., |(draft, _)| is_gone(draft)) {
            let after = draft.emptied();
            saves.now(Save::Draft(Box::new([draft, after])));
        }
    }
}

#[derive(Event, Clone)]
pub(crate) enum OpenEditor {
    /// Or else a blank one.
    LastDraft,
    Blank,
    Draft(Box<StoredDraft>),
    /// The draft of that name, or else the last one.
    Named(String),
    /// A new draft, which is kept at once.
    Pasted(Box<Entry>),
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

/// All of a pasted level but its board. What the player has typed already stays.
pub(super) fn take_words(entry: &Entry, draft: &mut StoredDraft) {
    if draft.title.is_empty() && draft.notes.is_empty() {
        (draft.title, draft.notes) = (entry.title.clone(), entry.notes.clone());
        if !entry.author.is_empty() {
            draft.author.clone_from(&entry.author);
        }
    }
    draft.solution =
        par(entry).map(|best| write_lurd(best.moves().iter().copied())).unwrap_or_default();
}

pub(super) fn sketch_of(draft: &StoredDraft) -> Sketch {
    Sketch::from_rows(draft.board.iter().map(String::as_str)).unwrap_or_default()
}

/// By its name.
#[derive(Event, Clone)]
pub(crate) struct DeleteDraft(pub String);

#[derive(Event)]
struct Loaded(OpenEditor, Vec<StoredDraft>, Vec<StoreError>);

#[derive(Event)]
struct LoadedAgain(Vec<StoredDraft>);

fn open_at_launch(target: Res<LaunchTarget>, mut commands: Commands) {
    match &*target {
        LaunchTarget::Editor(None) => commands.trigger(OpenEditor::LastDraft),
        LaunchTarget::Editor(Some((id, pack, index))) => {
            let (entry, slot) = (&pack.entries[*index], Slot::of(id, pack, Some(*index)));
            let source = crate::game::play::level_source(pack.label(), entry, *index);
            commands.trigger(OpenEditor::of_entry(entry, pack.author_of(entry), &source, slot));
        }
        LaunchTarget::Reload(InView::Draft(name)) => {
            commands.trigger(OpenEditor::Named(name.clone()))
        }
        LaunchTarget::Reload(InView::NewDraft(draft)) => {
            commands.trigger(OpenEditor::Draft(draft.clone()))
        }
        _ => {}
    }
}

fn tell_what_is_open(
    editor: Res<Editor>,
    screen: Res<State<Screen>>,
    mut told: Local<Option<(String, Arc<Sketch>)>>,
    mut commands: Commands,
) {
    let (draft, (sketch, _)) = (&editor.draft, &editor.kept);
    let is_told = |(name, old): &(String, Arc<Sketch>)| {
        *name == draft.name && (!name.is_empty() || Arc::ptr_eq(old, sketch))
    };
    if *screen != Screen::Editor {
        *told = None;
    } else if !told.as_ref().is_some_and(is_told) {
        *told = Some((draft.name.clone(), sketch.clone()));
        commands.trigger(match draft.name.as_str() {
            "" => InView::NewDraft(Box::new(draft.clone())),
            name => InView::Draft(name.to_owned()),
        });
    }
}

fn open(
    request: On<OpenEditor>,
    editor: Option<Res<Editor>>,
    mut drafts: ResMut<Drafts>,
    folders: Res<UserFolders>,
    seeds: Res<Seeds>,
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
        (OpenEditor::Named(name), _) => {
            let named = drafts.all.iter().map(|(draft, _)| draft).find(|draft| draft.name == *name);
            named.or(latest.as_ref()).cloned().unwrap_or_default()
        }
        (OpenEditor::Blank | OpenEditor::Pasted(_), _) => StoredDraft::default(),
        (OpenEditor::Draft(draft), _) => {
            let is_of_level = |other: &&StoredDraft| draft.is_saved && other.slot == draft.slot;
            drafts.unsaved().map(|(other, _)| other).find(is_of_level).unwrap_or(draft).clone()
        }
    };
    if let Some(latest) = latest
        && draft.name.is_empty()
    {
        // A new level is by the same author, and for the same pack, as the last.
        if draft.slot.is_none() {
            (draft.author, draft.slot) =
                (latest.usual_author.clone(), latest.slot.map(Slot::at_end));
        }
        draft.usual_author = latest.usual_author;
    }
    if let OpenEditor::Pasted(entry) = request.event() {
        take_words(entry, &mut draft);
        let sketch = entry.draft().map(Sketch::of).unwrap_or_default();
        draft.board = sketch.to_rows();
        drafts.put(&mut draft, Arc::new(sketch), &seeds, &mut saves);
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
    commands
        .spawn((JobName(tr!("job-loading-your-drafts")), HoldsInput, Job::new(work)))
        .observe(go_on);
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

fn load_again(
    _: On<CaughtUp>,
    drafts: Res<Drafts>,
    folders: Res<UserFolders>,
    mut commands: Commands,
) {
    if drafts.is_loaded {
        let folders = folders.0.clone();
        let work = move || LoadedAgain(StoredDraft::load_all(&folders, &mut Vec::new()));
        commands.spawn((JobName(tr!("job-loading-your-drafts")), HoldsInput, Job::new(work)));
    }
}

/// The files have all that this copy has drawn, and what others have drawn since.
fn take_changed(
    mut loaded: On<LoadedAgain>,
    mut drafts: ResMut<Drafts>,
    editor: Option<ResMut<Editor>>,
) {
    if let Some(mut editor) = editor
        && let Some(stored) = loaded.0.iter().find(|stored| stored.name == editor.draft.name)
        && !stored.has_same_work(&editor.draft)
    {
        *editor = Editor::new(stored.clone());
    }
    let with_sketch = |draft| {
        let sketch = Arc::new(sketch_of(&draft));
        (draft, sketch)
    };
    drafts.all = loaded.0.drain(..).map(with_sketch).collect();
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
    let Editor { sketch_editor, draft, kept: (sketch, before) } = editor.bypass_change_detection();
    if sketch_editor.is_settled() && !Arc::ptr_eq(sketch, sketch_editor.sketch()) {
        *sketch = sketch_editor.sketch().clone();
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
