use sokoban::formats::limits::{MAX_FILE_BYTES, MAX_LEVELS, MAX_NESTING, MAX_SIDE};
use sokoban::formats::{ReadError, read_pack};

use crate::archives::{gzip, zip};
use crate::support::ONE_PUSH;
use crate::{boards, read};

fn room(width: usize, height: usize) -> String {
    format!("{width}#|#@$.{}-#|{}(#{}-#|){width}#\n", width - 5, height - 3, width - 2)
}

#[test]
fn the_largest_board_is_read() {
    let pack = read(room(MAX_SIDE, MAX_SIDE));
    assert_eq!(
        pack.entries[0].level.as_ref().map(|level| (level.width(), level.height())),
        Ok((500, 500))
    );
}

#[test]
fn a_limit_on_a_level_refuses_that_level_alone() {
    let nested =
        |inner| format!("{}{inner}{}", "(".repeat(MAX_NESTING + 1), ")".repeat(MAX_NESTING + 1));
    for (level, cause) in [
        (room(MAX_SIDE + 1, 4), "the board is too large"),
        (room(6, MAX_SIDE + 1), "the board is too large"),
        ("9999(9999(9999#))|#@$.#|5#".into(), "the board is too large"),
        ("99999999999999999999#|#@$.#|5#".into(), "in the board, a repeat count is too large"),
        (nested("5#|#@$.#|5#"), "in the board, brackets are nested too deeply"),
        (format!("{ONE_PUSH}\nSolution\n9999(9999(lr))"), "in a solution, too many moves"),
        (
            format!("{ONE_PUSH}\nSolution\n{}", nested("R")),
            "in a solution, brackets are nested too deeply",
        ),
        (format!("{ONE_PUSH}{}", "\nSolution\nR\n".repeat(1001)), "too many solutions"),
    ] {
        let read = boards(&read(format!("{ONE_PUSH}\n{level}\n\n{ONE_PUSH}")));
        assert!(
            read.len() == 3 && read[1].starts_with(cause) && read[2] == ONE_PUSH,
            "{cause}: {:.80}",
            read[1]
        );
    }
}

#[test]
fn a_limit_on_a_file_or_a_pack_refuses_the_file() {
    let half = vec![b' '; MAX_FILE_BYTES / 2 + 1];
    for (bytes, error) in [
        (Vec::new(), ReadError::Empty),
        (b" \r\n".to_vec(), ReadError::Empty),
        (b"\x7fELF\x02\x01\0\0\0#####".to_vec(), ReadError::Binary),
        (b"Nothing but words.".to_vec(), ReadError::NoLevel),
        (b"<?xml version=\"1.0\"?><svg/>".to_vec(), ReadError::NotSlc),
        (vec![b' '; MAX_FILE_BYTES + 1], ReadError::TooLarge),
        (zip(&[("a", &half), ("b", &half)]), ReadError::TooLargeUnpacked),
        (gzip(&half).repeat(2), ReadError::TooLargeUnpacked),
        (gzip(b"\x7fELF\x02\x01\0\0\0#####"), ReadError::Binary),
        (format!("{ONE_PUSH}\n").repeat(MAX_LEVELS + 1).into(), ReadError::TooManyLevels),
        ((room(MAX_SIDE, MAX_SIDE) + "\n").repeat(500).into(), ReadError::TooManySymbols),
        (format!("<SokobanLevels>{}", "<a>".repeat(MAX_NESTING)).into(), ReadError::XmlTooDeep),
    ] {
        assert_eq!(read_pack("test", &bytes).err(), Some(error));
    }
}
