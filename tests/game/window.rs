//! The built binary in a real window, under Xvfb.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Home, ONE_PUSH, ROOM, files_below};

/// Killed when the test ends, however it ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn start_display() -> (Process, String) {
    let arguments =
        ["-displayfd", "1", "-screen", "0", "1024x600x24", "-nolisten", "tcp", "-noreset"];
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

pub fn xdotool_on(display: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new("xdotool").args(arguments).env("DISPLAY", display).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().to_owned())
}

/// The game, and the id of its window, which has the focus.
pub fn launch(command: &mut Command, display: &str) -> (Process, String) {
    let game = command.env("DISPLAY", display).stderr(Stdio::null()).spawn().map(Process).unwrap();
    let search = ["search", "--onlyvisible", "--name", "Sokoban$"];
    let window = eventually(|| xdotool_on(display, &search));
    xdotool_on(display, &["windowfocus", "--sync", &window]).unwrap();
    (game, window)
}

#[test]
fn the_binary_alone_is_the_game_and_a_win_survives_being_killed() {
    let (home, (_server, display)) = (Home::new(), start_display());
    let xdotool = |arguments: &[&str]| xdotool_on(&display, arguments);
    let (game, window) = launch(&mut home.sokoban(), &display);
    xdotool(&[
        "key", "--delay", "2", "Return", "Up", "Down", "Right", "Right", "Return", "Return", "Down",
    ])
    .unwrap();

    eventually(|| {
        xdotool(&["getwindowname", &window])
            .filter(|title| title == "First Steps 2/15: The Far Side - Sokoban")
    });
    eventually(|| (home.run("progress --json").rows().len() == 2).then_some(()));
    let geometry = xdotool(&["getwindowgeometry", &window]).unwrap();
    assert!(geometry.ends_with("880x516"), "it must fit a screen of 1024 x 600: {geometry}");
    drop(game);
    let rows = home.run("progress --json").rows();
    assert_eq!([&rows[0]["best_moves"], &rows[1]["in_progress"]], ["udRR", "d"]);
}

#[test]
fn a_link_on_the_command_line_brings_its_challenge() {
    let (home, (_server, display)) = (Home::new(), start_display());
    let _game = launch(home.sokoban().arg(crate::challenges::ON_ROOM), &display);
    let has_it = |file| std::fs::read_to_string(file).is_ok_and(|text| text.contains("udRR"));
    eventually(|| files_below(home.path()).into_iter().any(has_it).then_some(()));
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

#[test]
fn sigterm_and_ctrl_c_end_the_game_with_a_last_save() {
    let (_server, display) = start_display();
    for signal in ["TERM", "INT"] {
        let home = Home::new();
        home.write("pack.sok", format!("{ROOM}\n{ONE_PUSH}"));
        // While this is in the way, the moves are in memory only.
        let obstacle = home.write(".local/share/sokoban", "");
        let (mut game, window) = launch(home.sokoban().arg("pack.sok"), &display);
        xdotool_on(&display, &["key", "Up", "Left", "n"]).unwrap();
        eventually(|| {
            xdotool_on(&display, &["getwindowname", &window]).filter(|title| title.contains("2/2"))
        });
        std::fs::remove_file(obstacle).unwrap();
        let kill = format!("kill -{signal} {}", game.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(eventually(|| game.0.try_wait().unwrap()).success(), "{signal}");
        assert_eq!(home.run("progress --json").rows()[0]["in_progress"], "ul", "{signal}");
    }
}

#[test]
fn the_language_is_that_of_the_command_line_or_else_the_systems() {
    let (home, (_server, display)) = (Home::new(), start_display());
    home.write("pack.sok", ROOM);
    for (arguments, level) in
        [(&["pack.sok"][..], "Niveau 1"), (&["pack.sok", "--language", "es"], "Nivel 1")]
    {
        let (_game, window) =
            launch(home.sokoban().args(arguments).env("LANG", "fr_CA.UTF-8"), &display);
        let title = || xdotool_on(&display, &["getwindowname", &window]);
        eventually(|| title().filter(|title| title.replace('\u{a0}', " ").contains(level)));
    }
}
