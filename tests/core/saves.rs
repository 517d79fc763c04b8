//! The player's files: here, what a kill, a full disk or a link does to them.

mod damage;
mod exchange;
mod settings;
mod versions;

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;

use sokoban::puzzle::{Direction, Level, Solution};
use sokoban::testing::{Folders, LevelProgress, RunningCopy};

use crate::support::{Home, ONE_PUSH, ROOM, TWO_WAYS, files_below, many_levels};
use crate::{boards, read};

const SETTINGS: &str = ".config/sokoban/settings.ron";
const PLACE: &str = ".local/share/sokoban/place.ron";
const ROOM_PROGRESS: &str = ".local/share/sokoban/progress/03/03d9e441e611429421d63d266d9ec030.ron";

fn with_own(board: &str, moves: &str) -> String {
    format!("{board}\nPlayer's solution\n{moves}\n\n")
}

fn bests(home: &Home) -> Vec<[String; 2]> {
    let best = |row: &serde_json::Value| {
        ["best_moves", "best_pushes"].map(|field| row[field].as_str().unwrap().to_owned())
    };
    home.run("progress --json").rows().iter().map(best).collect()
}

fn start(home: &Home) -> RunningCopy {
    RunningCopy::start(Folders::under(home.path()))
}

fn text(home: &Home, file: &str) -> String {
    fs::read_to_string(home.path().join(file)).unwrap()
}

fn room() -> Level {
    ROOM.parse().unwrap()
}

fn temporary_files(home: &Home) -> Vec<PathBuf> {
    let mut files = files_below(home.path());
    files.retain(|path| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.starts_with('.') && name != ".lock"
    });
    files
}

/// The system kills the program at the byte where a file outgrows its limit of 1 or 2 KiB.
/// Returns the half-written file.
fn import_and_die(home: &Home, file: &str) -> Vec<u8> {
    let script = "ulimit -c 0; ulimit -f 2; exec \"$0\" import \"$1\"";
    let arguments = ["-c", script, env!("CARGO_BIN_EXE_sokoban"), file];
    let status = home.command("sh").args(arguments).output().unwrap().status;
    assert!(status.signal().is_some(), "{status}");
    let [partial] = &temporary_files(home)[..] else { panic!("one write was under way") };
    fs::read(partial).unwrap()
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_old_state_or_the_new() {
    for victim in 0..3 {
        let home = Home::new();
        let levels = many_levels(3);
        let (old, long) = ("du".repeat(1500) + "R", "du".repeat(1400) + "R");
        let new = |index| if index == victim { long.as_str() } else { "R" };
        home.write("old.sok", levels.iter().map(|board| with_own(board, &old)).collect::<String>());
        home.write("new.sok", (0..3).map(|at| with_own(&levels[at], new(at))).collect::<String>());
        home.run("import old.sok");

        let partial = import_and_die(&home, "new.sok");
        let expected = [0, 1, 2].map(|index| [if index < victim { "R" } else { &old }; 2]);
        assert_eq!(bests(&home), expected);
        assert!(temporary_files(&home).is_empty());

        assert_eq!(home.run("import new.sok").status, 0);
        assert_eq!(bests(&home), [0, 1, 2].map(|index| [new(index); 2]));
        let is_the_whole = |file: &PathBuf| {
            let whole = fs::read(file).unwrap();
            whole.starts_with(&partial) && whole.len() > partial.len()
        };
        assert_eq!(home.progress_files().into_iter().filter(is_the_whole).count(), 1);
    }
}

#[test]
fn a_kill_while_a_pack_is_copied_leaves_no_half_pack() {
    let (home, pack) = (Home::new(), many_levels(60).join("\n"));
    home.write("pack.sok", &pack);
    let partial = import_and_die(&home, "pack.sok");
    assert!(!partial.is_empty() && pack.as_bytes().starts_with(&partial));
    assert_eq!(home.run("import pack.sok --json").rows()[0]["added"], true);
    assert_eq!(files_below(&home.data().join("packs")), [home.data().join("packs/pack.sok")]);
}

#[test]
fn tidying_takes_temporary_files_and_nothing_else() {
    let home = Home::new();
    let kept = [".config/sokoban/.settings.ron.backup", "dotfiles/.other.ron.a1B2c3"];
    let kept = kept.map(|name| home.write(name, ""));
    for name in ["place.ron", "packs/a.sok", "endless/Endless 1.sok", "progress/03/03.ron"] {
        let path = PathBuf::from(name);
        let temporary =
            path.with_file_name(format!(".{}.a1B2c3", path.file_name().unwrap().display()));
        home.write(&format!(".local/share/sokoban/{}", temporary.display()), "");
    }
    home.write("dotfiles/.sokoban.ron.a1B2c3", "");
    symlink("../../dotfiles/sokoban.ron", home.path().join(SETTINGS)).unwrap();
    home.run_with_input("import -", ROOM.as_bytes());
    assert_eq!(temporary_files(&home), kept);
}

#[test]
fn tidying_waits_for_the_write_of_another_running_copy() {
    let home = Home::new();
    let live = home.write(".local/share/sokoban/.place.ron.a1B2c3", "()");
    let lock = File::open(home.write(".local/share/sokoban/.lock", "")).unwrap();
    lock.lock().unwrap();
    let mut child = home.sokoban().arg("progress").stdout(Stdio::null()).spawn().unwrap();
    // The kernel shows a process that waits for a lock with an arrow.
    let id = format!(" {} ", child.id());
    let is_waiting = |line: &str| line.contains("->") && line.contains(&id);
    while !fs::read_to_string("/proc/locks").unwrap().lines().any(is_waiting) {
        assert_eq!(child.try_wait().unwrap(), None, "it did not wait");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    fs::rename(live, home.path().join(PLACE)).unwrap();
    drop(lock);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_disk_with_no_room_costs_nothing_that_was_saved() {
    let home = Home::new();
    home.run_with_input("import -", with_own(ROOM, "udRR").as_bytes());
    home.write("better.sok", with_own(ROOM, "RR"));
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" import better.sok";
    let output =
        home.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_sokoban")]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("sokoban: cannot write"));
    assert_eq!(bests(&home), [["udRR"; 2]]);
}

#[test]
fn linked_files_are_written_through_even_if_the_target_is_missing() {
    let home = Home::new();
    home.write("sync/0", "(version: 1, rumble: false, muted: 7)");
    let links = [SETTINGS, PLACE, ROOM_PROGRESS, ".local/share/sokoban/endless/Endless 1.sok"];
    for (index, link) in links.map(|link| home.path().join(link)).iter().enumerate() {
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(home.path().join(format!("sync/{index}")), link).unwrap();
    }
    symlink("../../../sync/new/packs", home.data().join("packs")).unwrap();

    let mut copy = start(&home);
    copy.change_settings("muted:false", "muted:true");
    copy.open(&home.write("room.sok", with_own(ROOM, "RR")), 0);
    copy.save_endless(read(ONE_PUSH));
    copy.write().unwrap();
    assert_eq!(home.run("import room.sok").status, 0);

    assert!(links.iter().all(|link| home.path().join(link).is_symlink()));
    let parts = ["muted: true,\n    rumble: false", "room.sok", "Some(\"RR\")", ONE_PUSH];
    for (index, part) in parts.iter().enumerate() {
        assert!(text(&home, &format!("sync/{index}")).contains(part), "{part}");
    }
    assert_eq!(text(&home, "sync/new/packs/room.sok"), with_own(ROOM, "RR"));
}

#[test]
fn links_in_a_circle_are_reported() {
    for target in ["packs", "packs/inner"] {
        let home = Home::new();
        fs::create_dir_all(home.data()).unwrap();
        symlink(target, home.data().join("packs")).unwrap();
        let run = home.run_with_input("import -", ROOM.as_bytes());
        assert!(run.status == 1 && run.err.contains("cannot write"), "{}", run.err);
    }
}

#[test]
fn saves_that_fail_wait_in_the_queue_and_add_up() {
    let home = Home::new();
    // Permissions do not stop root, but a file in the folder's place stops everyone.
    let obstacles = [".local", ".config"].map(|name| home.write(name, ""));
    let (mut copy, pack) = (start(&home), home.write("pack.sok", format!("{ROOM}\n{ONE_PUSH}")));
    let blank = LevelProgress::new(&read(ROOM), 0).unwrap();
    let mut solved = blank.clone();
    solved
        .add_solution(&Arc::new(Solution::verify(&room(), &[Direction::Right; 2]).unwrap()), false);

    copy.save_progress(solved, false);
    copy.change_settings("muted:false", "muted:true");
    copy.save_endless(read(ONE_PUSH));
    copy.open(&pack, 0);
    assert!(copy.write().is_err());
    copy.save_progress(blank, true);
    copy.change_settings("rumble:true", "rumble:false");
    copy.save_endless(read(TWO_WAYS));
    copy.open(&pack, 1);
    assert!(copy.write().is_err());
    obstacles.iter().for_each(|path| fs::remove_file(path).unwrap());
    copy.write().unwrap();

    let mut next = start(&home);
    assert_eq!((next.settings(), next.resume().unwrap().1), (copy.settings(), 1));
    assert!(next.hint_seen(&room()));
    assert_eq!(bests(&home), [["RR"; 2]]);
    next.save_endless(read(format!("{TWO_WAYS}\n{ROOM}")));
    next.write().unwrap();
    let endless = read(text(&home, ".local/share/sokoban/endless/Endless 1.sok"));
    assert_eq!(boards(&endless), [ONE_PUSH, TWO_WAYS, ROOM]);
    assert_eq!(endless.title, "Endless 1");
}
