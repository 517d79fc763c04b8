//! The words in the game's own level files and themes. Each id is made from an English name.

use super::Phrase;

pub(crate) fn world_name(name: &str) -> Phrase {
    from_file("world-name", name, name)
}

/// The first line of the pack's notes.
pub(crate) fn world_about(name: &str, notes: &str) -> Phrase {
    from_file("world-about", name, notes.lines().next().unwrap_or_default())
}

pub(crate) fn bundled_title(title: &str) -> Phrase {
    from_file("level-name", title, title)
}

pub(crate) fn bundled_tip(title: &str, tip: &str) -> Phrase {
    from_file("level-tip", title, tip)
}

pub(crate) fn theme_name(label: &str) -> Phrase {
    from_file("theme-name", label, label)
}

fn from_file(kind: &str, name: &str, english: &str) -> Phrase {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let id = format!("{kind}-{}", words.join("-").to_lowercase());
    Phrase::FromFile { id, english: english.to_owned() }
}
