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
    for version in ["v1", "v1-endless", "v2", "v3"] {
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
fn the_sample_backups_still_open() {
    for version in ["v2", "v3"] {
        let (home, samples) =
            (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
        restore(&home, &fs::read(samples.join(format!("{version}-backup.zip"))).unwrap());
        assert_eq!(
            home.run("progress --json").out,
            Home::with_sample(version).run("progress --json").out
        );
    }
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
        (replaced(MANIFEST, "version: 3", "version: 4"), "from a newer version"),
        (replaced("progress", "version: 3", "version: 4"), "from a newer version"),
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

#[test]
fn a_backup_that_was_unpacked_and_zipped_again_is_restored_whole() {
    let (zip, expected) = (backup_of(&Home::with_sample("v2")), Home::new());
    restore(&expected, &zip);
    let renamings: [fn(&str) -> String; 3] = [
        |name| format!("My backup/{name}"),
        |name| name.replace('/', "\\"),
        |name| format!("a\\b\\{name}"),
    ];
    for rename in renamings {
        let home = Home::new();
        let again = edited(&zip, |files| {
            for litter in
                ["data/progress/.DS_Store", "data/packs/Thumbs.db", "__MACOSX/data/._place.ron"]
            {
                files.insert(litter.into(), "\0".into());
            }
            *files = files.iter().map(|(name, text)| (rename(name), text.clone())).collect();
        });
        restore(&home, &again);
        assert_eq!(everything(&home), everything(&expected));
    }
}

#[test]
fn damage_to_any_name_in_the_index_is_noticed() {
    let zip = backup_of(&Home::with_sample("v2"));
    let index = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    for name in ["config/", "data/drafts", "packs/", "sample.sok", "place.ron", "progress/"] {
        let (home, mut damaged) = (Home::new(), zip.clone());
        let at =
            zip[index..].windows(name.len()).position(|bytes| bytes == name.as_bytes()).unwrap();
        damaged[index + at + 1] ^= 1;
        let run = home.run_with_input("restore -", &damaged);
        assert!(run.status == 1 && run.err.contains("is not whole"), "{name}: {}", run.err);
        assert!(everything(&home).is_empty());
    }
    let astray = edited(&zip, |files| {
        let pack = files.remove("data/packs/sample.sok").unwrap();
        files.insert("data/paks/sample.sok".into(), pack);
    });
    assert!(Home::new().run_with_input("restore -", &astray).err.contains("4 of its 5 files"));
}

#[test]
fn restoring_what_is_here_already_writes_nothing() {
    let home = Home::with_sample("v2");
    let written = || {
        let times = everything(&home).into_iter().map(|(path, bytes)| {
            (home.path().join(&path).metadata().unwrap().modified().unwrap(), path, bytes)
        });
        Vec::from_iter(times)
    };
    let (zip, before) = (backup_of(&home), written());
    restore(&home, &zip);
    assert_eq!(written(), before);
}

#[test]
fn restoring_adds_no_pack_twice_and_joins_the_editors_own() {
    let (one, other) = (Home::new(), Home::new());
    let own = |boards: &[&str]| {
        let text = format!("Collection: My levels\n\n{}", boards.join("\n"));
        one.run_with_input("convert - --to sok", text.as_bytes()).out
    };
    for (home, files) in [
        (
            &one,
            [
                ("v1.1.sok", ROOM),
                ("v1.2.sok", TWO_WAYS),
                ("My levels.own.sok", &own(&[ROOM, ONE_PUSH])),
            ],
        ),
        (
            &other,
            [
                ("Room.txt", &ROOM.replace('\n', "\r\n")),
                ("v1.3.sok", ONE_PUSH),
                ("My levels.own.sok", &own(&[ROOM, TWO_WAYS])),
            ],
        ),
    ] {
        for (name, text) in files {
            home.write(&format!("{DATA}/packs/{name}"), text);
        }
    }
    other.write(&format!("{DATA}/removed/v1.2.sok"), TWO_WAYS);
    let zip = backup_of(&one);
    for _ in 0..2 {
        restore(&other, &zip);
        let names =
            everything(&other).into_keys().map(|path| path.strip_prefix(DATA).map(PathBuf::from));
        let expected = ["My levels.own.sok", "Room.txt", "v1.2.sok", "v1.3.sok"]
            .map(|name| Path::new("packs").join(name));
        assert_eq!(Vec::from_iter(names.flatten()), expected);
        assert_eq!(other.run("export MyLevels").out, own(&[ROOM, TWO_WAYS, ONE_PUSH]));
    }
}
