//! Finds levels in every pack, by number, title or author.

use super::{Packs, Sequence};
use crate::game::assets::folded;
use crate::game::language::Language;
use crate::game::play::LevelAddress;
use crate::game::saving::Progress;
use crate::puzzle::Level;
use crate::store::packs::PackId;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Filter {
    #[default]
    All,
    Unsolved,
    InProgress,
}

impl Filter {
    pub(crate) const ALL: [Self; 3] = [Self::All, Self::Unsolved, Self::InProgress];

    fn lets_through(self, level: &Level, progress: &Progress) -> bool {
        match self {
            Self::All => true,
            Self::Unsolved => !progress.is_solved(level),
            Self::InProgress => progress.of(level).is_some_and(|known| known.is_in_progress()),
        }
    }
}

/// The levels that match, with those that match by their number first.
#[derive(Default)]
pub(crate) struct Found {
    packs: Vec<PackId>,
    levels: Vec<Match>,
}

/// Small, because there may be hundreds of thousands.
#[derive(Clone, Copy)]
struct Match {
    pack: u32,
    index: u32,
}

impl Found {
    /// Each word must be the level's number, or be in its title, its author or its pack's name.
    pub(crate) fn search(
        query: &str,
        filter: Filter,
        first: Option<&PackId>,
        packs: &Packs,
        progress: &Progress,
        language: &Language,
    ) -> Self {
        let query = folded(query);
        let mut ids: Vec<_> = packs.all().into_iter().map(|entry| entry.id.clone()).collect();
        if let Some(at) = ids.iter().position(|id| Some(id) == first) {
            ids[..=at].rotate_right(1);
        }
        let (mut levels, mut by_name) = (Vec::new(), Vec::new());
        for (pack, place) in
            ids.iter().zip(0..).filter_map(|(id, place)| Some((packs.get(id)?, place)))
        {
            let id = &ids[place as usize];
            // The game's own packs show other names than they store.
            let is_renamed = id.is_bundled() || !Sequence::of(id).has_end();
            let name = language.say(&Sequence::pack_name(id, pack.label()));
            let label = folded(&format!("{} {name}", pack.label()));
            let words: Vec<_> =
                query.split_whitespace().map(|text| Word::new(text, &label)).collect();
            for (index, level) in pack.playable() {
                let is_number = |word: &Word| word.number == Some(index + 1);
                let shown =
                    || folded(&language.say(&Sequence::title(id, &pack.entries[index], index)));
                let fits = |word: &Word| {
                    word.names_pack
                        || is_number(word)
                        || pack.names(index).contains(word.text)
                        || (is_renamed && shown().contains(word.text))
                };
                if words.iter().all(fits) && filter.lets_through(level, progress) {
                    let list = if words.iter().any(is_number) { &mut levels } else { &mut by_name };
                    list.push(Match { pack: place, index: index as u32 });
                }
            }
        }
        levels.append(&mut by_name);
        Self { packs: ids, levels }
    }

    pub(crate) fn len(&self) -> usize {
        self.levels.len()
    }

    pub(crate) fn address(&self, place: usize) -> LevelAddress {
        let Match { pack, index } = self.levels[place];
        LevelAddress { pack: self.packs[pack as usize].clone(), index: index as usize }
    }
}

struct Word<'a> {
    text: &'a str,
    number: Option<usize>,
    names_pack: bool,
}

impl<'a> Word<'a> {
    fn new(text: &'a str, pack_label: &str) -> Self {
        let number = text.trim_start_matches('#').parse().ok();
        Self { text, number, names_pack: pack_label.contains(text) }
    }
}
