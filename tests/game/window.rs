//! The built binary in a real window, under Xvfb.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Home, ROOM};

/// Killed when the test ends, however it ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn start_display() -> (Process, String) {
    let arguments =
        ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
    let mut server = Command::new("Xvfb")
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map(Process)
        .expect("Xvfb, which scripts/test installs");
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

#[track_caller]
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn the_binary_alone_is_the_game_and_a_win_survives_being_killed() {
    let (home, (_server, display)) = (Home::new(), start_display());
    let xdotool = |arguments: &[&str]| {
        let output =
            Command::new("xdotool").args(arguments).env("DISPLAY", &display).output().unwrap();
        Some(String::from_utf8(output.stdout).unwrap().trim().to_owned())
            .filter(|_| output.status.success())
    };
    let game =
        home.sokoban().env("DISPLAY", &display).stderr(Stdio::null()).spawn().map(Process).unwrap();
    let window = eventually(|| xdotool(&["search", "--onlyvisible", "--name", "^Sokoban$"]));
    xdotool(&["windowfocus", "--sync", &window]).unwrap();
    xdotool(&[
        "key", "--delay", "2", "Return", "Up", "Down", "Right", "Right", "Return", "Return", "Down",
    ])
    .unwrap();

    eventually(|| {
        xdotool(&["getwindowname", &window])
            .filter(|title| title == "First Steps 2/15: The Far Side - Sokoban")
    });
    eventually(|| (home.run("progress --json").rows().len() == 2).then_some(()));
    drop(game);
    let rows = home.run("progress --json").rows();
    assert_eq!([&rows[0]["best_moves"], &rows[1]["in_progress"]], ["udRR", "d"]);
}

#[test]
fn no_display_or_no_gpu_gets_advice_and_no_panic() {
    let home = Home::new();
    home.write("pack.sok", ROOM);
    let run = home.run("pack.sok");
    assert!(
        run.status == 1
            && run.err.starts_with("sokoban: cannot open a window: there is no display"),
        "{}",
        run.err
    );

    let (_server, display) = start_display();
    let no_driver = home.path().join("none.json");
    let output = home
        .sokoban()
        .env("DISPLAY", display)
        .env("VK_ICD_FILENAMES", &no_driver)
        .env("VK_DRIVER_FILES", &no_driver)
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && message.contains("sokoban: no usable GPU")
            && !message.contains("panicked"),
        "{message}"
    );
}
