//! The built binary, heard as a screen reader on Linux hears it, on buses of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::by_ear::{Listener, solve_three_levels};
use crate::support::Home;
use crate::window::{Process, launch, start_display, xdotool_on};

struct OnTheBus {
    display: String,
    announcements: Receiver<String>,
}

impl Listener for OnTheBus {
    fn press(&mut self, key: &str) -> String {
        xdotool_on(&self.display, &["key", key]).unwrap();
        self.wait()
    }

    fn wait(&mut self) -> String {
        self.announcements.recv_timeout(Duration::from_secs(120)).expect("speech")
    }
}

fn lines_of(command: &mut Command) -> (Process, impl Iterator<Item = String> + use<>) {
    let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut process = started.map(Process).expect("D-Bus, which scripts/test installs");
    let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    (process, lines)
}

fn ask(bus: &str, method: &str, arguments: &[&str]) -> String {
    let target = ["--print-reply=literal", "--dest=org.a11y.Bus", "/org/a11y/bus", method];
    let mut command = Command::new("dbus-send");
    let output = command.arg(format!("--bus={bus}")).args(target).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
fn a_reader_that_starts_after_the_game_hears_enough_to_solve_three_levels() {
    let (home, (_server, display)) = (Home::new(), start_display());
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--session", "--nofork", "--print-address"]).env_clear().envs([
        ("HOME", home.path().as_os_str()),
        ("XDG_RUNTIME_DIR", home.path().as_os_str()),
        ("GSETTINGS_BACKEND", "memory".as_ref()),
        ("PATH", &std::env::var_os("PATH").unwrap()),
    ]);
    let (_daemon, mut printed) = lines_of(&mut daemon);
    let bus = printed.next().unwrap();

    let readers_bus = ask(&bus, "org.a11y.Bus.GetAddress", &[]);
    let mut monitor = Command::new("dbus-monitor");
    let (_monitor, mut lines) =
        lines_of(monitor.args(["--address", &readers_bus, "member=Announcement"]));
    // It gives up its name as it begins to listen.
    lines.find(|line| line.contains("NameLost")).unwrap();
    let (sender, announcements) = channel();
    std::thread::spawn(move || {
        for line in lines.filter(|line| line.contains("variant")) {
            if let Some((_, quoted)) = line.split_once("string \"") {
                sender.send(quoted.trim_end_matches('"').trim().to_owned()).ok();
            }
        }
    });

    let _game = launch(home.sokoban().env("DBUS_SESSION_BUS_ADDRESS", &bus), &display);
    let on = ["string:org.a11y.Status", "string:ScreenReaderEnabled", "variant:boolean:true"];
    ask(&bus, "org.freedesktop.DBus.Properties.Set", &on);
    let mut player = OnTheBus { display, announcements };
    while !player.wait().contains("Play, 1 of 5.") {}
    solve_three_levels(&mut player);
}
