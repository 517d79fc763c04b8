//! What is to be said, before it is put into any language.

use crate::generator::Difficulty;
use crate::puzzle::Score;
use crate::store::settings::Look;
use crate::wording::{SHORT_NAME, shorten};

/// The message of that id in `en.ftl`: `tr!("pasted-moves", moves = 12)`.
macro_rules! tr {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::Message(
            $id,
            vec![$((stringify!($name), $crate::text::ToPhrase::to_phrase(&$value))),*],
        )
    };
}
pub(crate) use tr;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phrase {
    /// An id, and its arguments by name.
    Message(&'static str, Vec<(&'static str, Self)>),
    Verbatim(String),
    /// Its English is in one of the game's own files, and not in `en.ftl`.
    FromFile {
        id: String,
        english: String,
    },
    /// As an argument, it chooses the plural.
    Number(u64),
    Capitalised(Box<Self>),
}

/// For text that is the same in every language: a title, a path, a row of moves.
pub(crate) fn verbatim(text: impl Into<String>) -> Phrase {
    Phrase::Verbatim(text.into())
}

impl Phrase {
    pub(crate) const NONE: Self = Self::Verbatim(String::new());

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// The cause of an error begins in lower case, because it usually ends a sentence.
    pub(crate) fn capitalised(self) -> Self {
        Self::Capitalised(Box::new(self))
    }

    /// Cuts a player's text. The game's own names are short already.
    pub(crate) fn shortened(&self, most_letters: usize) -> Self {
        match self {
            Self::Verbatim(text) => verbatim(shorten(text, most_letters)),
            own => own.clone(),
        }
    }

    /// Short enough to stand in a sentence.
    pub(crate) fn short(&self) -> Self {
        self.shortened(SHORT_NAME)
    }

    /// One after another. Each brings its own full stop.
    pub(crate) fn sentences(all: impl IntoIterator<Item = Self>) -> Self {
        let join = |first, second| tr!("two-sentences", first = first, second = second);
        all.into_iter().reduce(join).unwrap_or_default()
    }

    /// In a row, with dots between them.
    pub(crate) fn facts(all: impl IntoIterator<Item = Self>) -> Self {
        let join = |first, second| tr!("two-facts", first = first, second = second);
        all.into_iter().reduce(join).unwrap_or_default()
    }

    /// These [`Self::facts`], less that one.
    pub(crate) fn without_fact(&self, known: &Self) -> Self {
        match self {
            _ if self == known => Self::NONE,
            Self::Message("two-facts", both) => {
                let facts = both.iter().map(|(_, fact)| fact.without_fact(known));
                Self::facts(facts.filter(|fact| !fact.is_empty()))
            }
            _ => self.clone(),
        }
    }

    /// With commas between them. Those that are empty are left out.
    pub(crate) fn list(all: impl IntoIterator<Item = Self>) -> Self {
        let join = |first, second| tr!("heard-list", first = first, second = second);
        all.into_iter().filter(|one| !one.is_empty()).reduce(join).unwrap_or_default()
    }

    /// A name, and a detail that belongs with it.
    pub(crate) fn beside(self, detail: impl ToPhrase) -> Self {
        tr!("name-and-detail", name = self, detail = detail)
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::NONE
    }
}

/// What can be an argument of a message.
pub(crate) trait ToPhrase {
    fn to_phrase(&self) -> Phrase;
}

impl ToPhrase for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: ToPhrase + ?Sized> ToPhrase for &T {
    fn to_phrase(&self) -> Phrase {
        T::to_phrase(self)
    }
}

impl ToPhrase for str {
    fn to_phrase(&self) -> Phrase {
        verbatim(self)
    }
}

impl ToPhrase for String {
    fn to_phrase(&self) -> Phrase {
        verbatim(self)
    }
}

impl ToPhrase for std::path::PathBuf {
    fn to_phrase(&self) -> Phrase {
        verbatim(self.to_string_lossy())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl ToPhrase for $number {
            fn to_phrase(&self) -> Phrase {
                Phrase::Number(*self as u64)
            }
        }
    )*};
}
numbers!(u16, u32, u64, usize);

impl ToPhrase for Difficulty {
    fn to_phrase(&self) -> Phrase {
        Phrase::Number(u8::from(*self).into())
    }
}

impl ToPhrase for Look {
    fn to_phrase(&self) -> Phrase {
        tr!("look-name", look = *self as usize + 1)
    }
}

impl ToPhrase for Score {
    fn to_phrase(&self) -> Phrase {
        tr!("score", moves = self.moves, pushes = self.pushes)
    }
}
