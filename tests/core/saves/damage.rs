//! Whatever is sound in a damaged file is kept.

use std::fs;

use sokoban::testing::read_saves;

use super::{ROOM_PROGRESS, SETTINGS, bests, text, with_own};
use crate::support::{Home, ONE_PUSH, ROOM};

#[test]
fn a_damaged_file_is_kept_aside_and_the_rest_loads() {
    let damages: [fn(String) -> String; 4] = [
        |_| String::new(),
        |text| text[..40].into(),
        |text| text.replace("#@$.#", "#.$@#"),
        |text| text.replace("\"R\"", "\"L\""),
    ];
    for damage in damages {
        let home = Home::new();
        home.run_with_input("import -", with_own(ONE_PUSH, "R").as_bytes());
        let file = home.progress_files().remove(0);
        home.run_with_input("import -", with_own(ROOM, "RR").as_bytes());
        let damaged = damage(fs::read_to_string(&file).unwrap());
        fs::write(&file, &damaged).unwrap();

        let run = home.run("progress --json");
        assert!(run.err.contains("a damaged file was kept aside"), "{}", run.err);
        assert_eq!(fs::read_to_string(file.with_extension("ron.damaged-1")).unwrap(), damaged);
        assert_eq!(bests(&home), [["RR"; 2]]);
    }
}

/// A field of a stored file, or an item of one of its lists, with where it lies.
struct Part<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

/// What starts with that indent and that text, each up to the comma after it.
fn parts<'a>(file: &'a str, opening: &str, depth: usize) -> Vec<Part<'a>> {
    let indent = format!("\n{}", "    ".repeat(depth));
    let mut parts = Vec::new();
    for (at, _) in file.match_indices(&format!("{indent}{opening}")) {
        let start = at + indent.len();
        let line = file[start..].lines().next().unwrap();
        if !line.starts_with([' ', ')', ']', '}']) {
            let length = match line.chars().last().unwrap() {
                ',' => line.len(),
                _ => {
                    let closes = |(at, _): &(usize, &str)| {
                        !file[start + at + indent.len()..].starts_with(' ')
                    };
                    let (last, _) = file[start..].match_indices(&indent).find(closes).unwrap();
                    last + file[start + last..].find(',').unwrap() + 1
                }
            };
            parts.push(Part { text: &file[start..start + length], start, end: start + length });
        }
    }
    parts
}

/// The file cut off at every byte, and with every byte spoiled in several ways. Each comes with
/// the range that is harmed.
fn harmed(file: &str) -> Vec<(Vec<u8>, std::ops::Range<usize>)> {
    let mut all = Vec::new();
    for at in 0..file.len() {
        all.push((file.as_bytes()[..at].to_vec(), at..file.len()));
        for byte in *b"\"(],x\xff" {
            let mut bytes = file.as_bytes().to_vec();
            bytes[at] = byte;
            // A letter just before a name makes another name of it.
            all.push((bytes, at..at + 2));
        }
    }
    all
}

fn is_sound(part: &Part, harm: &std::ops::Range<usize>) -> bool {
    part.end <= harm.start || harm.end <= part.start
}

#[test]
fn every_sound_field_of_a_progress_file_is_kept_wherever_it_is_cut_or_spoiled() {
    let file = text(&Home::with_sample("v3"), ROOM_PROGRESS);
    let board = parts(&file, "board", 1).remove(0);
    let mut fields = parts(&file, "", 1);
    assert_eq!(fields.len(), 22);
    // The pulls of backward play mean nothing without their start, so that is kept only whole.
    fields.push(parts(&file, "done", 2).remove(0));
    let items = parts(&file, "(", 2);
    assert_eq!(items.len(), 5);
    let mut losses = Vec::new();
    for (bytes, harm) in harmed(&file) {
        let [kept, ..] = read_saves(&bytes);
        if is_sound(&board, &harm) {
            let (kept, shown) = (kept.unwrap_or_default(), String::from_utf8_lossy(&bytes));
            // A bracket out of place may put an item inside another, but a cut never does.
            let items = items.iter().filter(|_| bytes.len() < file.len());
            for part in fields.iter().chain(items).filter(|part| is_sound(part, &harm)) {
                if !kept.contains(part.text) {
                    losses.push(format!("{} is lost from\n{shown}", part.text));
                }
            }
        }
    }
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

#[test]
fn every_sound_setting_and_binding_is_kept_wherever_the_file_is_cut_or_spoiled() {
    let file = text(&Home::with_sample("v2"), SETTINGS).replace("version: 2", "version: 3");
    let (mut settings, bindings) = (parts(&file, "", 1), parts(&file, "", 2));
    let heading = settings.pop().unwrap().start;
    assert_eq!((settings.len(), bindings.len()), (18, 2));
    for (bytes, harm) in harmed(&file) {
        let [_, kept, _] = read_saves(&bytes);
        let (kept, shown) = (kept.unwrap(), String::from_utf8_lossy(&bytes));
        let is_renamed = (heading - 1..heading + "bindings".len()).contains(&harm.start);
        for part in settings.iter().chain(bindings.iter().filter(|_| !is_renamed)) {
            let is_kept = kept.contains(part.text);
            assert!(is_kept || !is_sound(part, &harm), "{} is lost from\n{shown}", part.text);
        }
        // Half a number is not a number.
        assert!(!kept.contains("music_volume_percent: 3,") || bytes.len() == file.len());
    }
}

#[test]
fn a_progress_file_of_version_1_keeps_what_lies_before_any_cut() {
    let file = text(&Home::with_sample("v1"), ROOM_PROGRESS)
        .replace("best_moves: None", "best_moves: Some(\"drUluRRurD\")")
        .replace("best_pushes: None", "best_pushes: Some(\"udududududududududRR\")")
        .replace("helped: false,", "helped: false,\n    par: Some(\"RR\"),");
    let fields = [("best_", 1), ("par", 1), ("done", 2), ("undone", 2)];
    let fields: Vec<_> = fields.iter().flat_map(|(name, at)| parts(&file, name, *at)).collect();
    assert_eq!(fields.len(), 5);
    for cut in 0..=file.len() {
        let [kept, ..] = read_saves(&file.as_bytes()[..cut]);
        let kept = kept.unwrap_or_default();
        for part in fields.iter().filter(|part| part.end <= cut) {
            let stored = part.text.replace("best_", "own_best_");
            assert!(kept.contains(&stored), "{stored} is lost from\n{}", &file[..cut]);
        }
    }
}

#[test]
fn a_file_cut_off_inside_its_attempt_keeps_its_bests_and_is_repaired() {
    let home = Home::with_sample("v1");
    let file = ".local/share/sokoban/progress/bd/bd6341d3b5e5e6de0870ddac448328d6.ron";
    let before = home.run("progress --json").out;
    home.write(file, text(&home, file).replace("None,\n)\n", "Some((\n        done: \"u"));
    let run = home.run("progress --json");
    assert!(run.err.contains("could not read `attempt`"), "{}", run.err);
    let again = home.run("progress --json");
    assert_eq!((&run.out, &again.out, again.status), (&before, &before, 0));
}

#[test]
fn moves_whose_board_is_damaged_come_back_when_the_board_is_met() {
    let home = Home::with_sample("v3");
    let (before, file) = (bests(&home), text(&home, ROOM_PROGRESS));
    home.write(ROOM_PROGRESS, file.replace("@$", "@%"));
    assert!(home.run("progress").err.ends_with("could not read `board`\n"));
    assert!(home.run_with_input("export -", ROOM.as_bytes()).out.contains("drUluRRurD"));
    home.run_with_input("import -", with_own(ROOM, "ududdrUluRRurD").as_bytes());
    assert_eq!((bests(&home), text(&home, ROOM_PROGRESS)), (before, file));
}

#[test]
fn what_is_sound_is_read_even_where_it_cannot_be_repaired() {
    let home = Home::with_sample("v2");
    let cut = text(&home, ROOM_PROGRESS).replace("par: Some(\"RR\"),\n)\n", "par: So");
    home.write(ROOM_PROGRESS, &cut);
    fs::create_dir(home.data().join("progress/.lock")).unwrap();
    let run = home.run("progress --json");
    assert!(run.err.contains("could not read `par`") && run.err.contains("could not be repaired"));
    assert_eq!((run.rows().len(), text(&home, ROOM_PROGRESS)), (1, cut));
}
