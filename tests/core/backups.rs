//! `sokoban backup` and `sokoban restore`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{Home, ONE_PUSH, ROOM, TWO_WAYS, files_below};

const DATA: &str = ".local/share/sokoban";
const SETTINGS: &str = ".config/sokoban/settings.ron";
const MANIFEST: &str = "sokoban-backup.ron";

fn backup_of(home: &Home) -> Vec<u8> {
    assert_eq!(home.run("backup out.zip").status, 0);
    fs::read(home.path().join("out.zip")).unwrap()
}

fn restore(home: &Home, zip: &[u8]) {
    let run = home.run_with_input("restore -", zip);
    assert_eq!(run.status, 0, "{}", run.err);
}

fn everything(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files =
        [".local", ".config"].map(|folder| files_below(&home.path().join(folder))).concat();
    files.retain(|path| !path.ends_with(".lock"));
    files
        .into_iter()
        .map(|path| (path.strip_prefix(home.path()).unwrap().into(), fs::read(path).unwrap()))
        .collect()
}

fn text(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

fn solved(home: &Home, board: &str, moves: &str) {
    let pack = format!("{board}\nPlayer's solution\n{moves}\n");
    assert_eq!(home.run_with_input("import -", pack.as_bytes()).status, 0);
}

fn edited(zip: &[u8], edit: impl Fn(&mut BTreeMap<String, String>)) -> Vec<u8> {
    let (mut zip, mut files) = (ZipArchive::new(Cursor::new(zip)).unwrap(), BTreeMap::new());
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        let text = files.entry(file.name().to_owned()).or_default();
        file.read_to_string(text).unwrap();
    }
    edit(&mut files);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn everything_of_every_format_version_arrives_on_an_empty_machine() {
    for version in ["v1", "v1-endless", "v2"] {
        let (home, other) = (Home::with_sample(version), Home::new());
        home.write(&format!("{DATA}/themes/own.png"), [0, 255, 1]);
        home.write(&format!("{DATA}/packs/folder/deeper/Café.sok"), ROOM);
        let zip = backup_of(&home);
        restore(&other, &zip);
        assert_eq!(other.run("progress --json").out, home.run("progress --json").out);
        assert_eq!(backup_of(&other), zip, "{version}");
    }
}

#[test]
fn the_sample_backup_still_opens() {
    let home = Home::new();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v2-backup.zip");
    restore(&home, &fs::read(sample).unwrap());
    assert_eq!(home.run("progress --json").out, Home::with_sample("v2").run("progress --json").out);
}

#[test]
fn restoring_loses_nothing_on_either_side_and_a_second_time_changes_nothing() {
    let (one, other) = (Home::new(), Home::new());
    solved(&one, ROOM, "udRR");
    solved(&one, ONE_PUSH, "R");
    solved(&other, ROOM, "ududRR");
    solved(&other, TWO_WAYS, "RllL");
    one.write(SETTINGS, "(version: 2, muted: true, text_size_percent: 120)");
    other.write(SETTINGS, "(version: 2, rumble: false, text_size_percent: 80)");
    for (home, mark) in [(&one, "one"), (&other, "other")] {
        home.write(&format!("{DATA}/packs/same.sok"), format!("{mark}\n{ROOM}"));
        home.write(&format!("{DATA}/themes/own.png"), mark);
        home.write(&format!("{DATA}/themes/own.theme.ron"), "(atlas: \"own.png\")");
    }
    one.write(&format!("{DATA}/endless/Endless 1.sok"), ROOM);
    other.write(&format!("{DATA}/endless/Endless 1.sok"), TWO_WAYS);

    let (zip, before) = (backup_of(&one), everything(&other));
    restore(&other, &zip);
    let mut bests: Vec<_> = other
        .run("progress --json")
        .rows()
        .iter()
        .map(|row| row["best_moves"].to_string())
        .collect();
    bests.sort();
    assert_eq!(bests, ["\"R\"", "\"RllL\"", "\"udRR\""]);
    for setting in ["muted: true", "rumble: false", "text_size_percent: 80"] {
        assert!(text(&other, SETTINGS).contains(setting), "{setting}");
    }
    let after = everything(&other);
    for (path, bytes) in before
        .iter()
        .filter(|(path, _)| path.iter().any(|part| part == "packs" || part == "themes"))
    {
        assert_eq!(&after[path], bytes);
    }
    assert!(text(&other, &format!("{DATA}/packs/same 2.sok")).starts_with("one"));
    assert_eq!(text(&other, &format!("{DATA}/themes/own 2.theme.ron")), "(atlas: \"own 2.png\")");
    assert_eq!(text(&other, &format!("{DATA}/themes/own 2.png")), "one");
    assert_eq!(other.run(&format!("check {DATA}/endless --json")).rows().len(), 2);

    restore(&other, &zip);
    assert_eq!(everything(&other), after);
}

#[test]
fn of_two_attempts_the_later_goes_on_and_the_other_is_kept() {
    let zip = backup_of(&Home::with_sample("v2"));
    for (played_at, goes_on, kept) in
        [("1798250000", "u", "R?u+?l+?ld"), ("1798230000", "Rull", "ud")]
    {
        let home = Home::with_sample("v2");
        let elsewhere = edited(&zip, |files| {
            for text in files.values_mut() {
                *text = text.replace("d!R?u+?l+?l", "u").replace("1798240000", played_at);
            }
        });
        restore(&home, &elsewhere);
        assert_eq!(home.run("progress --json").rows()[0]["in_progress"], goes_on);
        assert!(
            fs::read_to_string(&home.progress_files()[0])
                .unwrap()
                .contains(&format!("moves: \"{kept}\""))
        );
    }
}

#[test]
fn a_damaged_or_newer_backup_changes_nothing_and_says_why() {
    let zip = backup_of(&Home::with_sample("v2"));
    let replaced = |name: &str, from: &str, to: &str| {
        edited(&zip, |files| {
            for (_, text) in files.iter_mut().filter(|(file, _)| file.contains(name)) {
                *text = text.replace(from, to);
            }
        })
    };
    let mut flipped = zip.clone();
    let place = zip.windows(10).position(|name| name == b"sample.sok").unwrap();
    flipped[place + 30] ^= 0x10;
    let home = Home::with_sample("v1-endless");
    let before = everything(&home);
    for (bytes, cause) in [
        (zip[..zip.len() / 2].to_vec(), "it is cut off"),
        (flipped, "sample.sok cannot be unpacked"),
        (ROOM.into(), "not a backup"),
        (Vec::new(), "not a backup"),
        (replaced(MANIFEST, "version: 2", "version: 3"), "from a newer version"),
        (replaced("progress", "version: 2", "version: 3"), "from a newer version"),
        (replaced("progress", "\"udRR\"", "\"udR\""), "could not read `helped_best"),
        (edited(&zip, |files| _ = files.remove("data/packs/sample.sok")), "of its 5 files"),
        (
            edited(&zip, |files| _ = files.insert("data/packs/../../x".into(), String::new())),
            "leads out",
        ),
    ] {
        let run = home.run_with_input("restore -", &bytes);
        assert!(run.status == 1 && run.err.contains(cause), "{cause}: {}", run.err);
        assert_eq!(everything(&home), before, "{cause}");
    }
}

#[test]
fn a_backup_replaces_only_a_backup() {
    let home = Home::with_sample("v2");
    home.write("pack.sok", ROOM);
    let run = home.run("backup pack.sok");
    assert!(
        run.status == 1 && run.err.contains("is there already") && text(&home, "pack.sok") == ROOM
    );
    backup_of(&home);
    let row = &home.run("backup out.zip --json").rows()[0];
    assert_eq!((&row["levels"], &row["packs"]), (&1.into(), &1.into()));
}
