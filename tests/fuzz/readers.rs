//! What must hold for any bytes at all. The fuzzer looks for bytes that break it, and the core
//! tests run it on those that once did.

use std::io;

use sokoban::formats::{Entry, Lurd, Pack, RecordingKind, read_pack};
use sokoban::formats::{write_slc, write_sok, write_xsb};
use sokoban::puzzle::{Level, Replay};
use sokoban::testing::{read_saves, replay_backward};

/// A few bytes can stand for millions of moves or squares, which only slows the search.
const MOST_SQUARES: usize = 10_000;
const MOST_DIGITS: usize = 5;

type Writer = fn(&Pack, &mut Vec<u8>) -> io::Result<()>;

/// Reads the bytes as a pack, as moves and as each kind of save.
pub fn check(bytes: &[u8]) {
    match read_pack("fuzz", bytes) {
        Ok(pack) => check_pack(&pack),
        Err(error) => assert!(error.to_string().len() < 120, "{error}"),
    }
    check_moves(&String::from_utf8_lossy(bytes));
    read_saves(bytes);
}

fn check_moves(text: &str) {
    let Ok(moves) = text.parse::<Lurd>() else { return };
    assert!(moves.directions().len() >= text.matches(char::is_alphabetic).count());
    let level: Level = "######\n#@$ .#\n# $ .#\n#    #\n######".parse().unwrap();
    assert!(Replay::new(&level, moves.directions()).end.moves() <= moves.directions().len());
}

fn check_pack(pack: &Pack) {
    assert!(!pack.entries.is_empty());
    let area = |level: &Level| usize::from(level.width()) * usize::from(level.height());
    let squares: usize = pack.playable().map(|(_, level)| area(level)).sum();
    if squares > MOST_SQUARES {
        return;
    }
    pack.entries.iter().for_each(replay);

    // A refused board is written as it is, and need not be found again.
    let mut playable = pack.clone();
    playable.entries.retain(|entry| entry.level.is_ok());
    if playable.entries.is_empty() {
        return;
    }
    let formats: [(Writer, bool); 3] = [(write_sok, true), (write_xsb, false), (write_slc, false)];
    for (write, keeps_moves) in formats {
        let mut written = Vec::new();
        write(&playable, &mut written).unwrap();
        let back = read_pack("fuzz", &written).map(|back| meaning(&back, keeps_moves));
        let text = String::from_utf8_lossy(&written);
        assert_eq!(back, Ok(meaning(&playable, keeps_moves)), "written as:\n{text}");
    }
}

fn replay(entry: &Entry) {
    let Ok(level) = &entry.level else { return };
    for recording in &entry.recordings {
        if recording.text().matches(char::is_numeric).count() > MOST_DIGITS {
            continue;
        }
        if recording.kind() == RecordingKind::BackwardGame {
            replay_backward(level, recording);
        } else if let Ok(moves) = recording.moves() {
            Replay::new(level, moves.directions());
        }
    }
}

/// What writing a pack and reading it back must keep, a fact a line.
fn meaning(pack: &Pack, with_moves: bool) -> Vec<String> {
    let mut facts = vec![format!("pack {:?} by {:?}", pack.title, pack.author)];
    for entry in &pack.entries {
        let board = entry.level.as_ref().map(|level| level.fingerprint());
        facts.push(format!("{:?} by {:?}: {board:?}", entry.title, entry.author));
        for recording in entry.recordings.iter().filter(|_| with_moves) {
            if recording.kind() == RecordingKind::BackwardGame || recording.moves().is_ok() {
                facts.push(format!("{:?} {}", recording.kind(), recording.text()));
            }
        }
    }
    facts
}
