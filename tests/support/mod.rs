//! What both test binaries share: a home folder, the built program, and a few boards.

pub mod letslogic;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use sokoban::formats::{Entry, Pack, Source, write_lurd};
use sokoban::puzzle::Level;
use tempfile::TempDir;

pub const ONE_PUSH: &str = "#####\n#@$.#\n#####\n";
/// Solved by `RR`, with room to wander.
pub const ROOM: &str = "#########\n#       #\n#       #\n#  @$ . #\n#       #\n#########\n";
/// Solved by `RllL`.
pub const TWO_WAYS: &str = "########\n#.$ @$.#\n#      #\n########\n";

pub struct Home(TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn data(&self) -> PathBuf {
        self.path().join(".local/share/sokoban")
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env("HOME", self.path());
        for name in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "DISPLAY", "WAYLAND_DISPLAY"] {
            command.env_remove(name);
        }
        // No test may reach LetsLogic, or use the key of whoever runs it.
        command.env("LETSLOGIC_URL", "nowhere").env_remove("LETSLOGIC_KEY");
        for name in ["ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"] {
            command.env_remove(name).env_remove(name.to_lowercase());
        }
        command
    }

    pub fn sokoban(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_sokoban"))
    }

    /// The arguments are parted by spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.run_with_input(arguments, b"")
    }

    pub fn run_with_input(&self, arguments: &str, input: &[u8]) -> Run {
        let mut command = self.sokoban();
        command
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The files that hold progress, damaged ones included.
    pub fn progress_files(&self) -> Vec<PathBuf> {
        let mut files = files_below(&self.data().join("progress"));
        files.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
        files
    }

    /// Lays out the files that a release stored, as kept in `tests/samples/`.
    pub fn with_sample(version: &str) -> Self {
        let (home, sample) = (
            Self::new(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version),
        );
        for (from, to) in [("data", ".local/share/sokoban"), ("config", ".config/sokoban")] {
            for file in files_below(&sample.join(from)) {
                let name = file.strip_prefix(sample.join(from)).unwrap();
                home.write(&format!("{to}/{}", name.display()), fs::read(&file).unwrap());
            }
        }
        home
    }
}

pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = found
        .flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

/// Different boards, each solved by `R`.
pub fn many_levels(count: usize) -> Vec<String> {
    let board = |number: usize| {
        let pattern: String =
            (0..17).map(|bit| if number >> bit & 1 == 1 { '#' } else { ' ' }).collect();
        format!("{0}\n#@$.{1}#\n#   {pattern}#\n{0}\n", "#".repeat(22), " ".repeat(17))
    };
    (0..count).map(board).collect()
}

/// A square level with a wall all round. `symbol` takes a column and a row inside the wall.
pub fn walled_room(side: usize, symbol: impl Fn(usize, usize) -> char) -> Level {
    let is_inside = |at| (1..side - 1).contains(&at);
    let mut board = String::new();
    for row in 0..side {
        for column in 0..side {
            board.push(if is_inside(column) && is_inside(row) { symbol(column, row) } else { '#' });
        }
        board.push('\n');
    }
    board.parse().unwrap()
}

/// One crate near a corner, and its goal in the opposite corner, `2 * (side - 4)` pushes away.
pub fn empty_room(side: usize) -> Level {
    walled_room(side, |column, row| match (column, row) {
        (1, 1) => '@',
        (2, 2) => '$',
        _ if column == side - 2 && row == side - 2 => '.',
        _ => ' ',
    })
}

pub fn levels_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")
}

/// In playing order.
pub fn bundled_packs() -> Vec<Pack> {
    let index = fs::read_to_string(levels_folder().join("index.ron")).unwrap();
    let files = index.split('"').filter(|word| word.ends_with(".sok"));
    files.map(|file| Source::Path(levels_folder().join(file)).read().unwrap()).collect()
}

/// The level's first solution, as LURD.
pub fn par(entry: &Entry) -> String {
    write_lurd(entry.solutions().next().unwrap().1.moves().iter().copied())
}
