//! The editor's drafts, playable or not. Each has a file of its own, so that no draft replaces another.

use std::path::PathBuf;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::disk;
use super::document::{self, Document, VERSION};
use super::error::StoreError;
use super::fields::Fields;
use super::folders::Folders;
use super::packs::library::free_name;
use super::packs::own::Slot;
use crate::formats::plain_text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredDraft {
    /// The name of its file, without the extension.
    #[serde(skip)]
    pub name: String,
    version: u32,
    /// In the standard alphabet, with `-` for floor and a space for a blank square.
    pub board: Vec<String>,
    pub title: String,
    pub author: String,
    pub notes: String,
    /// The name that the player last typed as an author, which new levels get.
    pub usual_author: String,
    /// The best that is known, as LURD. It may be of an earlier board.
    pub solution: String,
    /// Where saving puts it.
    pub slot: Option<Slot>,
    /// Its pack has it as it is.
    pub is_saved: bool,
    /// In seconds since 1970.
    changed_at: u64,
}

impl StoredDraft {
    /// The latest first.
    pub(crate) fn load_all(folders: &Folders, warnings: &mut Vec<StoreError>) -> Vec<Self> {
        let mut drafts = Vec::new();
        for path in disk::list(&folders.drafts()) {
            if let Some(name) =
                path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ron"))
            {
                drafts.extend(document::load(&DraftFile { folders, name }, warnings));
            }
        }
        drafts.sort_by_key(|draft: &Self| std::cmp::Reverse(draft.changed_at));
        drafts
    }

    /// Makes it later than the others, even if the clock has been set back. A new one gets a name.
    pub(crate) fn touch<'a>(
        &mut self,
        others: impl Iterator<Item = &'a Self>,
        noise: impl std::fmt::Display,
    ) {
        let latest =
            others.filter(|other| other.name != self.name).map(|other| other.changed_at).max();
        let after_others = latest.map_or(0, |latest| latest.saturating_add(1));
        // Its time never goes back, or a new draft could be given its name.
        self.changed_at = disk::now().max(after_others).max(self.changed_at);
        if self.name.is_empty() {
            self.name = format!("{}-{noise}", self.changed_at);
        }
    }

    /// One that holds nothing is removed. `before` is the draft as this copy last knew it. What
    /// another copy has drawn in the same file since becomes a draft of its own.
    pub(super) fn save(
        &self,
        before: &Self,
        folders: &Folders,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let file = DraftFile { folders, name: &self.name };
        if let Some(stored) = document::load(&file, warnings)
            && !stored.has_same_work(before)
            && !stored.has_same_work(self)
        {
            let path = free_name(&folders.drafts(), &self.name, ".ron");
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            document::update(&DraftFile { folders, name: &name }, warnings, |_| stored)?;
        }
        match self.is_blank() {
            true if disk::is_file(&file.path()) => disk::remove(&file.path()),
            true => Ok(()),
            false => document::update(&file, warnings, |_| self.clone()),
        }
    }

    /// Whether the two have the same board and words.
    pub(crate) fn has_same_work(&self, other: &Self) -> bool {
        let words = |draft: &Self| {
            let all = [&draft.title, &draft.author, &draft.notes];
            all.map(|text| plain_text(text).replace(' ', ""))
        };
        self.board == other.board && words(self) == words(other)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.board.is_empty() && self.title.is_empty() && self.notes.is_empty()
    }

    /// Saving this removes the draft.
    pub(crate) fn emptied(&self) -> Self {
        Self { name: self.name.clone(), ..Self::default() }
    }
}

struct DraftFile<'a> {
    folders: &'a Folders,
    name: &'a str,
}

impl Document for DraftFile<'_> {
    type Contents = StoredDraft;

    fn path(&self) -> PathBuf {
        self.folders.drafts().join(format!("{}.ron", self.name))
    }

    fn lock_folder(&self) -> PathBuf {
        self.folders.data.clone()
    }

    fn read(&self, fields: &mut Fields) -> Option<StoredDraft> {
        let mut text = |name| fields.take::<String>(name).unwrap_or_default();
        let [title, author, notes, solution] =
            ["title", "author", "notes", "solution"].map(&mut text);
        let read_board = |text| {
            let rows: Vec<String> = super::fields::parse(text)?;
            crate::drawing::Sketch::from_rows(rows.iter().map(String::as_str)).map(|_| rows)
        };
        let draft = StoredDraft {
            name: self.name.to_owned(),
            version: VERSION,
            board: fields.take_with("board", read_board).unwrap_or_default(),
            title: plain_text(&title),
            author: plain_text(&author),
            usual_author: plain_text(&fields.take("usual_author").unwrap_or(author)),
            notes: Vec::from_iter(notes.lines().map(plain_text)).join("\n"),
            solution,
            slot: fields.take("slot").flatten(),
            is_saved: fields.take("is_saved").unwrap_or_default(),
            changed_at: fields.take("changed_at").unwrap_or_default(),
        };
        (!draft.is_blank()).then_some(draft)
    }

    fn to_text(draft: &StoredDraft) -> ron::Result<String> {
        ron::ser::to_string_pretty(
            &StoredDraft { version: VERSION, ..draft.clone() },
            PrettyConfig::default(),
        )
    }
}
