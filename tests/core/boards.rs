//! Alphabets, run-length encoding, and what makes a board playable.

use crate::support::ONE_PUSH;
use crate::{boards, read};

const EVERY_SYMBOL: &str = "  ######\n###   .#\n#+$ *$ #\n########\n";

#[test]
fn every_alphabet_reads_the_same() {
    for written in [
        EVERY_SYMBOL,
        "--######\n###---.#\n#+$-*$-#\n########",
        "__######\n###___.#\n#+o_*o_#\n########",
        "  ######\n###   .#\n#Pb Bb #\n########",
        "  XXXXXX\nXXX   .X\nX+* &* X\nXXXXXXXX",
        "  ######\n###   X#\n#+O *O #\n########",
        "2-6#|3#3-.#|#+$-*$-#|2(2(2#))",
        "2-6#|\n###   .#\n#+$-*$-#|8#|",
        "\t  ######\n\t###   .#\n\t#+$ *$ #\n\t########",
    ] {
        assert_eq!(boards(&read(written)), [EVERY_SYMBOL], "{written}");
    }
}

#[test]
fn each_fault_has_its_own_message() {
    for (board, message) in [
        ("#####\n# $.#\n#####", "no man"),
        ("######\n#@$.@#\n######", "several men (2); only one can be played"),
        ("#####\n#@ .#\n#####", "no crate that the man can reach"),
        ("######\n#@$$.#\n######", "more crates (2) than goals (1)"),
        ("### ###\n#     #\n#@$ . #\n#######", "a gap in the wall at row 1, column 4"),
        ("#######\n#     #####\n#@$ .\n#######", "a gap in the wall at row 3, column 7"),
        ("######\n#@$.x#\n######", "an unknown symbol 'x' at row 2, column 5"),
        ("  # # # #\n # @ $ . #\n  # # # #", "a Hexoban level, and only Sokoban can be played"),
        ("#####\n#@$.#\n#####\nGame: Trioban", "a Trioban level, and only Sokoban can be played"),
        ("#####\n#@B.#\n#####", "an unknown alphabet"),
        ("###########\n#@\t$.#\n###########", "a tab in row 2"),
    ] {
        let read = boards(&read(board));
        assert!(read.len() == 1 && read[0].starts_with(message), "{board}\n{read:?}");
    }
}

#[test]
fn a_bad_level_keeps_its_number_and_names_its_line() {
    let pack = read(format!("{ONE_PUSH}\n; broken\n#####\n#@$.\n#####\n\n{ONE_PUSH}"));
    assert_eq!(
        pack.entries[1].problem(1).unwrap(),
        "level 2, line 6: a gap in the wall at row 2, column 5"
    );
    assert_eq!(pack.playable().map(|(index, _)| index).collect::<Vec<_>>(), [0, 2]);
}

#[test]
fn a_crate_on_a_goal_closes_a_gap_only_if_it_can_never_move() {
    let fixed = read("######\n**@$.#\n**####");
    assert_eq!(fixed.entries[0].level.as_ref().unwrap().crate_count(), 1);
    assert!(boards(&read("######\n* @$.#\n######"))[0].starts_with("a gap"));
    assert!(read("*****\n*****#\n#@$. #\n######").entries[0].level.is_ok());
}

#[test]
fn what_the_man_cannot_reach_is_decoration() {
    let pack = read("#########\n#@$.#$$ #\n#########\n-\n #.#");
    let level = pack.entries[0].level.as_ref().unwrap();
    assert_eq!((level.crate_count(), level.decoration().count(), level.height()), (1, 3, 5));
}

#[test]
fn levels_need_no_blank_line_between_them() {
    for between in ["; 2\n", "-----\n", "*****\n", "# the second\n", "Level 2\n"] {
        assert_eq!(
            boards(&read(format!("{ONE_PUSH}{between}{ONE_PUSH}"))),
            [ONE_PUSH; 2],
            "{between}"
        );
    }
    assert_eq!(boards(&read("5#|#@$.#|5#\n5#|#@$.#|5#\n")), [ONE_PUSH; 2]);
}

#[test]
fn comments_and_banners_are_not_boards() {
    let text = format!(
        ":: #####\n:: #@$.#\n:: #####\n\n##########\n# Pack 1 #\n##########\n\nComment:\n{ONE_PUSH}Comment-End:\n\n# bob\n#\n{ONE_PUSH}# ...\n"
    );
    assert_eq!(boards(&read(text)), [ONE_PUSH]);
}

#[test]
fn slc_keeps_leading_spaces_and_resolves_no_entity() {
    let rows: String = EVERY_SYMBOL.lines().map(|row| format!("<L>{row}</L>")).collect();
    let doctype = r#"<!DOCTYPE SokobanLevels [<!ENTITY secret SYSTEM "secret.txt">]>"#;
    let pack = read(format!(
        r#"<?xml version="1.0"?>{doctype}<SokobanLevels><Title>A &amp; &secret;</Title>
        <LevelCollection Copyright="Us"><Level Id="&lt;1&gt;">{rows}<L/></Level></LevelCollection></SokobanLevels>"#
    ));
    assert_eq!(boards(&pack), [EVERY_SYMBOL]);
    assert_eq!(
        (pack.title.as_str(), pack.author.as_str(), crate::titles(&pack)),
        ("A & &secret;", "Us", vec!["<1>"])
    );
}
