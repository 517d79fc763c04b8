//! Titles, notes and solutions, in each convention.

use crate::support::ONE_PUSH;
use crate::{read, titles};

/// `B` on a line of its own stands for a board.
pub fn pack(layout: &str) -> sokoban::formats::Pack {
    read(
        layout
            .lines()
            .map(|line| if line == "B" { ONE_PUSH.to_owned() } else { format!("{line}\n") })
            .collect::<String>(),
    )
}

#[test]
fn titles_are_found_in_every_convention() {
    for (layout, expected) in [
        ("One\n\nB\n\nTwo\nB", ["One", "Two"]),
        ("; Pack\n\n; by us\n;\n; 1\n\nB\n\n; 2\n\nB", ["1", "2"]),
        ("B\n; 1\n\nB\n; 2", ["1", "2"]),
        ("; Pack\n\nB\n; 1\n\nB\n; 2", ["1", "2"]),
        ("B\n\n; 1\n\nB\n\n; 2", ["1", "2"]),
        ("; 1\nB\n; 2\nB\n; the end", ["1", "2"]),
        ("; 1\n; easy\nB\n\n; 2\n; hard\nB", ["1", "2"]),
        ("Level 1\nB\n\nLevel 2\n'Name'\nB", ["Level 1", "Name"]),
        ("Title: Pack\n\n;1\nB\nTitle: One\n\n;2\nB\nTitle: Two", ["One", "Two"]),
        ("Title: One\nAuthor: Us\nB\n\nTitle: Two\nAuthor: Us\nB", ["One", "Two"]),
        ("B\na note\nand another\n\nB", ["", ""]),
        ("B\n\nDate: 2001\n\nB", ["", ""]),
        ("#1 (easy)\n\nB\n\n## Two\n\nB", ["#1 (easy)", "Two"]),
        ("Dull\n\nB\n\nLulu\n\nB", ["Dull", "Lulu"]),
        ("B\n\nR\n\nB", ["", ""]),
    ] {
        assert_eq!(titles(&pack(layout)), expected, "{layout}");
    }
}

#[test]
fn what_comes_before_the_first_board_describes_the_pack() {
    let pack = pack(
        "Collection: Ours\nAuthor: Us\nSome words\nand more\n\nOne\nB\nAuthor: Them\nComment: first\nTitle: no\nComment-End:",
    );
    assert_eq!([&pack.title, &pack.author, &pack.notes], ["Ours", "Us", "Some words\nand more"]);
    let entry = &pack.entries[0];
    assert_eq!([&entry.title, &entry.author, &entry.notes], ["One", "Them", "first\nTitle: no"]);
}

#[test]
fn a_comment_that_is_never_closed_swallows_no_level() {
    assert_eq!(pack("B\nComment: short\n\nB\nComment:\nlong\nComment_end:\n\nB").entries.len(), 3);
}

#[test]
fn solutions_and_saved_games_stay_with_their_level() {
    let pack = pack(
        "B\n\nBest Solution 1/1\nr\nSolver: none\n\nSaved game\n1\n\nSolution: R\n\n2(r\n1l)*\n\nTwo\nB",
    );
    let recordings = &pack.entries[0].recordings;
    let found: Vec<_> = recordings
        .iter()
        .map(|found| (found.title.as_str(), found.moves().unwrap().directions().len()))
        .collect();
    assert_eq!(found, [("Best Solution 1/1", 1), ("Solution", 1), ("", 4)]);
    assert_eq!((pack.entries[0].solutions().count(), titles(&pack)[1]), (3, "Two"));
}

#[test]
fn a_count_may_be_wrapped_over_two_lines() {
    assert_eq!(
        pack("B\n\nSolution\nl1\n0r").entries[0].recordings[0].moves().unwrap().directions().len(),
        11
    );
}

#[test]
fn titles_hold_no_control_characters() {
    assert_eq!(titles(&pack("B\nTitle: \u{1b}[2Jclear\u{7}\u{202e}")), ["[2Jclear"]);
}
