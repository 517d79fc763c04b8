//! A file as people save or paste it reads the same as a clean one.

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;
use sokoban::formats::Pack;

use crate::strategies::{level, seeded};
use crate::support::ONE_PUSH;
use crate::{boards, read, titles};

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn pasted(text: &str) -> Vec<(&'static str, String)> {
    let is_row = |line: &str| line.contains('#');
    vec![
        ("clean", text.to_owned()),
        ("trailing blanks", each_line(text, |line| format!("{line} \t "))),
        ("non-breaking spaces", text.replace(' ', "\u{a0}")),
        (
            "tabs",
            each_line(text, |line| format!("{}{line}", if is_row(line) { "\t\t" } else { "" })),
        ),
        ("indented", each_line(text, |line| format!("    {line}"))),
        (
            "hash comments",
            format!("# made today\n#\n# by us\n{}", text.replace("\n\n#", "\n\n# a comment\n#")),
        ),
        ("fenced", format!("```text\n{text}```\n")),
        ("quoted", each_line(text, |line| format!("> {line}"))),
        ("quoted twice", each_line(text, |line| format!(">>{line}"))),
    ]
}

fn saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    vec![
        ("UTF-8", text.into()),
        ("BOM", marked.clone().into()),
        ("UTF-16 LE", utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 LE, unmarked", utf16(text, u16::to_le_bytes)),
        ("UTF-16 BE, unmarked", utf16(text, u16::to_be_bytes)),
        ("Latin-1", WINDOWS_1252.encode(text).0.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR CR LF", text.replace('\n', "\r\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no final newline", text.trim_end().into()),
        ("DOS end of file", format!("{}\u{1a}", text.replace('\n', "\r\n")).into()),
    ]
}

fn meaning(pack: &Pack) -> impl PartialEq + std::fmt::Debug + use<> {
    let details = pack
        .entries
        .iter()
        .map(|entry| (entry.title.clone(), entry.author.clone(), entry.recordings.clone()));
    (pack.title.clone(), boards(pack), details.collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_way_of_saving_reads_the_same(levels in prop::collection::vec(level(), 1..4)) {
        let written = levels.iter().zip(1..).map(|(level, number)| {
            format!("\nCafé {number}\n\n{}\nAuthor: Zoë\n\nSolution\nrr2(ul)\n", level.draft().rows().join("\n"))
        });
        let clean = format!("Collection: Ours\n{}", written.collect::<String>());
        prop_assert_eq!(read(&clean).playable().count(), levels.len());
        for (paste, text) in pasted(&clean) {
            for (save, bytes) in saved(&text) {
                prop_assert_eq!(meaning(&read(bytes)), meaning(&read(&clean)), "{}, {}", paste, save);
            }
        }
    }
}

#[test]
fn titles_in_older_encodings_are_recognised() {
    for (encoding, name) in [
        (WINDOWS_1252, "Un été à Noël, déjà"),
        (WINDOWS_1251, "Первый уровень"),
        (GBK, "推箱子的第一关，简单的开始"),
        (SHIFT_JIS, "倉庫番、はじめの一歩"),
    ] {
        assert_eq!(titles(&read(encoding.encode(&format!("; {name}\n{ONE_PUSH}")).0)), [name]);
    }
}

#[test]
fn a_board_is_the_same_whichever_encoding_is_guessed() {
    let board = "######\n#  @ #\n#  $.#\n######\n";
    for title in [&b""[..], b"\xc5", b"Caf\xe9", b"\xb2\xd6\xbf\xe2", b"\x96\xc0\x98\x48"] {
        // Only the encodings of one byte to a letter have a space that does not break.
        let is_single_byte = title.len() < 2 || title.starts_with(b"Caf");
        for space in [&b" "[..], if is_single_byte { b"\xa0" } else { b"-" }] {
            let rows = board.as_bytes().split(|&byte| byte == b' ').collect::<Vec<_>>().join(space);
            let file = [b"; ", title, b"\n", &rows].concat();
            assert_eq!(boards(&read(&file)), [board], "{}", file.escape_ascii());
        }
    }
}

#[test]
fn slc_is_read_in_the_encoding_that_it_is_really_in() {
    let rows: String = ONE_PUSH.lines().map(|row| format!("<L>{row}</L>\n")).collect();
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<SokobanLevels><LevelCollection><Level Id=\"Café\">{rows}</Level></LevelCollection></SokobanLevels>\n"
    );
    for (save, bytes) in saved(&xml) {
        assert_eq!(titles(&read(bytes)), ["Café"], "{save}");
    }
}
