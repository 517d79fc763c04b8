//! How the levels of a pack follow one another, and what they are called.
//!
//! Other code asks here, and never which kind of pack it has. So a new kind needs its answers in
//! this file, and something that makes its levels.

use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::{Entry, Pack};
use crate::game::menus::Menu;
use crate::game::play::{CurrentLevel, LevelAddress, LevelRequested, level_title};
use crate::game::saving::Progress;
use crate::generator::{Day, Difficulty};
use crate::puzzle::{Level, Score};
use crate::store::packs::{LINKED_PACK, PackId};
use crate::text::{Phrase, ToPhrase, bundled_title, level_name, pack_title, tr, world_name};
use crate::wording::short_name;

/// In a window's title.
const MOST_LETTERS: usize = 100;
/// Endless levels come in shifts of this many.
pub(crate) const SHIFT: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sequence {
    /// The levels of a file. After the last comes the first.
    Fixed,
    /// Levels that are made ahead of the player.
    Endless(Difficulty),
    /// One level for each date, made when it is first opened.
    Daily,
}

/// Opens the first endless level from `index` on. It stays as a resource while the player waits.
#[derive(Event, Resource, Clone, Copy)]
pub(super) struct AwaitedLevel {
    pub difficulty: Difficulty,
    pub index: usize,
}

/// Opens that day's level. It stays as a resource while the player waits.
#[derive(Event, Resource, Clone, Copy)]
pub(crate) struct OpenDay(pub Day);

/// Copies the day's result and a link, but not the solution.
#[derive(Event, Clone, Copy)]
pub(crate) struct ShareDay(pub Day);

/// Where a [`LevelRequested`] leads.
pub(super) enum Onward {
    /// To the level at that index.
    Level(usize),
    Awaited(AwaitedLevel),
    Day(Day),
    Nowhere(Phrase),
}

impl Sequence {
    pub(crate) fn of(id: &PackId) -> Self {
        match id {
            PackId::Endless(difficulty) => Self::Endless(*difficulty),
            PackId::Daily => Self::Daily,
            _ => Self::Fixed,
        }
    }

    /// The packs that have no end, but can be browsed level by level.
    pub(super) fn unending() -> impl Iterator<Item = PackId> {
        Difficulty::ALL.into_iter().map(PackId::Endless)
    }

    /// A pack without one grows in memory, ahead of its file, and is not in the list of packs.
    pub(crate) fn has_end(self) -> bool {
        self == Self::Fixed
    }

    /// Where the player picks each level, with its name, if a win leads there and not to the next.
    pub(crate) fn picker(self) -> Option<(Phrase, Menu)> {
        match self {
            Self::Daily => Some((tr!("calendar"), Menu::Daily)),
            Self::Fixed | Self::Endless(_) => None,
        }
    }

    /// Where the player chooses another pack like this one, with its name.
    pub(crate) fn chooser(id: &PackId) -> (Phrase, Menu) {
        match Self::of(id) {
            Self::Endless(_) => (tr!("difficulty"), Menu::Endless),
            _ if id.is_bundled() => (tr!("map"), Menu::Map),
            _ => (tr!("packs"), Menu::Packs),
        }
    }

    /// `label` is what its file says, which for the game's own packs is English.
    pub(crate) fn pack_name(id: &PackId, label: &str) -> Phrase {
        match id {
            PackId::Endless(difficulty) => tr!("pack-endless", difficulty = difficulty),
            PackId::Daily => tr!("pack-daily"),
            PackId::Draft => tr!("pack-draft"),
            PackId::Link(_) if label == LINKED_PACK => tr!("pack-linked"),
            PackId::Bundled(_) => world_name(label),
            _ => pack_title(label),
        }
    }

    /// What a level is called on screen. The title that is stored with an endless one gives its seed.
    pub(crate) fn title(id: &PackId, entry: &Entry, index: usize) -> Phrase {
        let sequence = Self::of(id);
        match (sequence, &entry.level, sequence.day(entry)) {
            _ if id.is_bundled() => bundled_title(&entry.title),
            (Self::Endless(_), Ok(level), _) => level_name(level.fingerprint()),
            (.., Some(day)) => day.to_phrase(),
            _ => level_title(entry, index),
        }
    }

    /// `None` if that entry is not playable.
    pub(crate) fn level(
        address: LevelAddress,
        pack: &Pack,
        pack_par: Option<Score>,
    ) -> Option<CurrentLevel> {
        let (sequence, entry) = (Self::of(&address.pack), pack.entries.get(address.index)?);
        Some(CurrentLevel {
            level: entry.level.clone().ok()?,
            entry: Arc::new(entry.clone()),
            title: Self::title(&address.pack, entry, address.index),
            pack_name: Self::pack_name(&address.pack, pack.label()),
            pack_label: pack.label().to_owned(),
            author: pack.author_of(entry).to_owned(),
            total: sequence.has_end().then_some(pack.entries.len()),
            pack_par,
            address,
        })
    }

    /// Above the board: the pack, and the level's place in it.
    pub(crate) fn caption(level: &CurrentLevel) -> (Phrase, Phrase) {
        let pack = match level.author.as_str() {
            "" => level.pack_name.clone(),
            author => {
                tr!("pack-by-author", pack = level.pack_name.short(), author = short_name(author))
            }
        };
        match (Self::of(&level.address.pack), level.total) {
            (daily @ Self::Daily, _) => {
                let step =
                    daily.day(&level.entry).map(|day| tr!("daily-step", step = day.step_in_week()));
                (tr!("daily-puzzle"), step.unwrap_or_default())
            }
            (_, Some(total)) => {
                (pack, tr!("place-of-total", number = level.number(), total = total))
            }
            (_, None) => {
                let (shift, number) =
                    (level.address.index / SHIFT + 1, level.address.index % SHIFT + 1);
                (pack, tr!("place-in-shift", shift = shift, number = number, total = SHIFT))
            }
        }
    }

    pub(crate) fn window_title(level: &CurrentLevel) -> Phrase {
        let [pack, title] =
            [&level.pack_name, &level.title].map(|name| name.shortened(MOST_LETTERS));
        let number = level.number();
        match (Self::of(&level.address.pack), level.total) {
            (Self::Daily, _) => tr!("window-day", pack = pack, title = title),
            (_, Some(total)) => tr!(
                "window-level-of-total",
                pack = pack,
                number = number,
                total = total,
                title = title
            ),
            (_, None) => tr!("window-level", pack = pack, number = number, title = title),
        }
    }

    pub(super) fn onward(
        request: LevelRequested,
        from: &CurrentLevel,
        pack: &Pack,
        progress: &Progress,
        today: Day,
    ) -> Onward {
        use LevelRequested::{First, Next, NextUnsolved, Previous};
        let (sequence, index) = (Self::of(&from.address.pack), from.address.index);
        if let Some(Day(date)) = sequence.day(&from.entry) {
            let other = if request == Previous { date.pred_opt() } else { date.succ_opt() };
            return match other.map(Day) {
                Some(day) if day <= today => Onward::Day(day),
                _ => Onward::Nowhere(tr!("next-is-tomorrow")),
            };
        }
        let found = match request {
            First => pack.playable().next(),
            Previous => {
                onwards(pack, index).rfind(|&(other, _)| other != index).or(pack.playable().next())
            }
            Next => onwards(pack, index).next(),
            NextUnsolved => onwards(pack, index).find(|(_, level)| !progress.is_solved(level)),
        };
        let is_ahead = found.is_some_and(|(found, _)| found > index);
        match (sequence, request, found) {
            (Self::Endless(_), Previous, _) if is_ahead => Onward::Nowhere(tr!("no-earlier-level")),
            (Self::Endless(difficulty), Next | NextUnsolved, _) if !is_ahead => {
                Onward::Awaited(AwaitedLevel { difficulty, index: pack.entries.len() })
            }
            (.., Some((index, _))) => Onward::Level(index),
            (.., None) => Onward::Nowhere(tr!("no-unsolved-level")),
        }
    }

    /// That of a daily puzzle.
    pub(crate) fn day(self, entry: &Entry) -> Option<Day> {
        if self == Self::Daily { Day::of_title(&entry.title) } else { None }
    }
}

/// The playable levels after that one, wrapping round and ending with it.
pub(super) fn onwards(
    pack: &Pack,
    index: usize,
) -> impl DoubleEndedIterator<Item = (usize, &Arc<Level>)> {
    let count = pack.entries.len();
    let playable = move |ahead: usize| {
        let at = (index + ahead) % count;
        Some((at, pack.entries[at].level.as_ref().ok()?))
    };
    (1..=count).filter_map(playable)
}
