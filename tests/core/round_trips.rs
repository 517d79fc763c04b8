//! Writing then reading gives a pack back, and no bytes at all can break the reader.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use sokoban::formats::{Entry, Lurd, Pack, read_pack, write_slc, write_sok, write_xsb};

use crate::strategies::{level, seeded};
use crate::support::{ONE_PUSH, TWO_WAYS};
use crate::{boards, read, titles};

/// Text that looks like something else.
const TRAPS: &[&str] = &[
    "#####",
    "#@$.#",
    "5#|#@$.#|5#",
    "lurd",
    "R",
    "12",
    "; 3",
    ":: hidden",
    "Title: other",
    "Author: other",
    "Comment:",
    "Comment-End:",
    "\\Comment-End:",
    "Game: Hexoban",
    "'quoted'",
    "> quoted",
    "```",
    "-----",
    "<L>&amp;\"",
    "XXXXX",
    "Solution: R",
    "Level 7",
    "# remark",
    "Date: never",
    "Ünï",
    "倉庫",
    "<?xml",
];

fn line() -> impl Strategy<Value = String> {
    prop_oneof![
        Just(String::new()),
        select(TRAPS).prop_map(str::to_owned),
        "[!-~]([ -~]{0,10}[!-~])?"
    ]
}

fn notes() -> impl Strategy<Value = String> {
    prop::collection::vec(line(), 0..4).prop_map(|lines| lines.join("\n").trim().to_owned())
}

fn pack() -> impl Strategy<Value = Pack> {
    let entry = (level(), line(), line(), notes(), 0..3_usize).prop_map(
        |(level, title, author, notes, solutions)| {
            let mut entry = Entry::new(Ok(Arc::new(level)));
            (entry.title, entry.author, entry.notes) = (title, author, notes);
            let recorded =
                format!("{ONE_PUSH}\nBest\n{}*R\nSolver: none\n\n; R\nl\n", "12(lU)".repeat(30));
            entry.recordings = read(recorded).entries[0].recordings[..solutions].to_vec();
            entry
        },
    );
    (line(), line(), notes(), prop::collection::vec(entry, 1..5)).prop_map(|parts| {
        let mut pack = Pack::default();
        (pack.title, pack.author, pack.notes, pack.entries) = parts;
        pack
    })
}

fn through(pack: &Pack, write: fn(&Pack, &mut Vec<u8>) -> std::io::Result<()>) -> Pack {
    let mut bytes = Vec::new();
    write(pack, &mut bytes).unwrap();
    read(bytes)
}

fn each<T>(pack: &Pack, part: impl Fn(&Entry) -> T) -> Vec<T> {
    pack.entries.iter().map(part).collect()
}

/// A good file with pieces cut out and traps put in.
fn mutant() -> impl Strategy<Value = Vec<u8>> {
    let slc = r#"<?xml version="1.0"?><SokobanLevels><Title>é</Title><LevelCollection><Level Id="1"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>"#;
    let text = format!(
        "Title: é\n\n; 1\n{TWO_WAYS}Comment:\nx\nComment-End:\n\nSolution\nR2(l)L\n\n3-5#|#@$.#|5#\n"
    );
    let insert = prop_oneof![
        select(TRAPS).prop_map(|trap| trap.as_bytes().to_vec()),
        prop::collection::vec(any::<u8>(), 0..3),
        Just(b"\n".to_vec())
    ];
    (
        select(vec![slc.to_owned(), text]),
        prop::collection::vec((0..400_usize, 0..6_usize, insert), 1..8),
    )
        .prop_map(|(file, edits)| {
            let mut bytes = file.into_bytes();
            for (at, cut, insert) in edits {
                let at = at % (bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + cut), insert);
            }
            bytes
        })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_format_keeps_boards_titles_and_authors(pack in pack()) {
        for write in [write_sok, write_xsb, write_slc] {
            let back = through(&pack, write);
            prop_assert_eq!((boards(&back), titles(&back)), (boards(&pack), titles(&pack)));
            prop_assert_eq!((&back.title, &back.author), (&pack.title, &pack.author));
            prop_assert_eq!(each(&back, |entry| entry.author.clone()), each(&pack, |entry| entry.author.clone()));
        }
    }

    #[test]
    fn sok_keeps_notes_and_solutions_too(pack in pack()) {
        let back = through(&pack, write_sok);
        let extras = |entry: &Entry| (entry.notes.clone(), entry.recordings.clone());
        prop_assert_eq!((&back.notes, each(&back, extras)), (&pack.notes, each(&pack, extras)));
    }

    #[test]
    fn any_bytes_give_levels_or_a_short_error(bytes in prop_oneof![mutant(), prop::collection::vec(any::<u8>(), 0..200)]) {
        match read_pack("test", &bytes) {
            Ok(pack) => prop_assert!(!pack.entries.is_empty()),
            Err(error) => prop_assert!(error.to_string().len() < 120),
        }
    }

    #[test]
    fn any_text_gives_moves_or_a_short_error(text in "[lurdLURD0-9() *x]{0,30}") {
        match text.parse::<Lurd>() {
            Ok(moves) => prop_assert!(moves.directions().len() >= text.matches(char::is_alphabetic).count()),
            Err(error) => prop_assert!(error.to_string().len() < 120),
        }
    }
}
