use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueEnum};

use crate::generator::{Day, Difficulty, Seed, Style};
use crate::locale::Locale;
use crate::solver::Measure;

const EXAMPLES: &str = "\
Examples:
  sokoban                        Open the game
  sokoban pack.sok --level 7     Go straight into a level
  sokoban check levels.zip       List and validate levels

PATH is a file, a folder, a zip, or - for standard input.
Exit status: 0 all well; 1 something was invalid, unsolved or unreadable; 2 wrong usage.";

/// Push every crate onto a goal. Without a command, opens the game.
#[derive(Parser)]
#[command(name = "sokoban", version, after_help = EXAMPLES)]
#[command(
    override_usage = "sokoban [PATH] [--level N] [--theme NAME|FILE] [--language TAG]\n       sokoban <COMMAND> [--json] ..."
)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A pack to play
    pub path: Option<PathBuf>,
    /// The level to open, counted from 1 [default: the first unsolved one]
    #[arg(long, value_name = "N", requires = "path")]
    pub level: Option<usize>,
    /// A theme, or a skin as a PNG or BMP file, for this run
    #[arg(long, value_name = "NAME|FILE")]
    pub theme: Option<PathBuf>,
    /// The game's language for this run, such as de or zh-Hans [default: your choice, or the system's]
    #[arg(long, value_name = "TAG")]
    pub language: Option<Locale>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Open the editor, on a copy of a level or else on your last draft
    #[command(after_help = "Examples:\n  sokoban edit\n  sokoban edit pack.sok --level 7")]
    Edit {
        /// A file, a folder, a zip, or - for standard input
        path: Option<PathBuf>,
        /// The level, counted from 1. It need not be playable [default: 1]
        #[arg(long, value_name = "N", requires = "path")]
        level: Option<usize>,
        /// The editor's language for this run, such as de or zh-Hans
        #[arg(long, value_name = "TAG")]
        language: Option<Locale>,
    },
    /// List and validate the levels of a pack
    #[command(
        after_help = "Examples:\n  sokoban check pack.sok\n  sokoban check - --json < pack.slc"
    )]
    Check {
        /// A file, a folder, a zip, or - for standard input
        path: PathBuf,
    },
    /// Write a pack to standard output in another format
    #[command(after_help = "Example:\n  sokoban convert pack.slc --to sok > pack.sok")]
    Convert {
        /// A file, a folder, a zip, or - for standard input
        path: PathBuf,
        #[arg(long, value_name = "FORMAT")]
        to: Format,
    },
    /// Replay the given moves, or the solutions and saved games in a pack
    #[command(
        after_help = "Examples:\n  sokoban verify pack.sok\n  sokoban verify pack.sok --level 3 --moves 'ul2(dR)'"
    )]
    Verify {
        /// A file, a folder, a zip, or - for standard input
        path: PathBuf,
        /// Only this level, counted from 1
        #[arg(long, value_name = "N")]
        level: Option<usize>,
        /// Moves to replay in place of the pack's solutions
        #[arg(long, value_name = "LURD")]
        moves: Option<String>,
    },
    /// Solve levels, or prove that they cannot be solved
    #[command(
        after_help = "Examples:\n  sokoban solve pack.sok --time-limit 2\n  sokoban solve pack.sok --level 3 --from ulR --optimal pushes"
    )]
    Solve(Solving),
    /// Say what every solution must do, or which crates have lost the level
    #[command(
        after_help = "Examples:\n  sokoban explain pack.sok --level 3\n  sokoban explain pack.sok --level 3 --from ulR --json"
    )]
    Explain(Explaining),
    /// Shorten solutions, and write the pack with them to standard output as .sok
    #[command(
        visible_alias = "optimise",
        after_help = "Examples:\n  sokoban optimize solved.sok --time-limit 5 > better.sok\n  sokoban optimize pack.sok --level 3 --moves ullDurrdL --for pushes --json"
    )]
    Optimize(Optimizing),
    /// Write new levels to standard output as .sok, with solutions
    #[command(
        after_help = "Examples:\n  sokoban generate > new.sok\n  sokoban generate --seed 7 --count 30 --difficulty 4 --style mirror\n  sokoban generate --daily 2027-01-01"
    )]
    Generate(Generating),
    /// Add a pack to your library, and merge your exported solutions into your bests
    #[command(
        after_help = "Examples:\n  sokoban import ~/Downloads/pack.zip\n  sokoban import solved.sok --mine"
    )]
    Import {
        /// A file, a folder, a zip, or - for standard input
        path: PathBuf,
        /// Take all its solutions and saved games as your own
        #[arg(long)]
        mine: bool,
    },
    /// List the levels that you have played
    #[command(after_help = "Example:\n  sokoban progress --json")]
    Progress,
    /// Write a pack to standard output as .sok, with your solutions and lines
    #[command(
        after_help = "Examples:\n  sokoban export pack.sok > solved.sok\n  sokoban export 'First Steps'\n  sokoban export campaign"
    )]
    Export {
        /// A file, a folder, a zip, - for standard input, or the name of one of your packs
        #[arg(value_name = "PATH|NAME")]
        path: PathBuf,
    },
    /// Write your progress, packs, themes and settings to one zip
    #[command(after_help = "Example:\n  sokoban backup sokoban-backup.zip")]
    Backup {
        /// The zip to write, or - for standard output
        file: PathBuf,
    },
    /// Merge a backup into what you have; nothing is lost on either side
    #[command(after_help = "Example:\n  sokoban restore sokoban-backup.zip")]
    Restore {
        /// A backup from any desktop or browser, or - for standard input
        file: PathBuf,
    },
    /// Fetch collections from letslogic.com, and send your bests to its rankings
    #[command(
        after_help = "Examples:\n  sokoban letslogic list\n  sokoban letslogic get 12\n  sokoban letslogic submit\n\nThe key is that of LETSLOGIC_KEY, or else the one entered in the game, under Packs."
    )]
    Letslogic {
        #[command(subcommand)]
        command: SiteCommand,
    },
}

#[derive(Subcommand)]
pub(super) enum SiteCommand {
    /// List the site's collections
    List,
    /// Add a collection to your library
    Get {
        /// Its number in the list
        id: u64,
    },
    /// Send your own bests that have not been sent
    Submit {
        /// A file, or the name of one of your packs [default: all your packs]
        #[arg(value_name = "PATH|NAME")]
        pack: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Format {
    /// Text, with notes and solutions
    Sok,
    /// Text, with titles and authors only
    Xsb,
    /// XML
    Slc,
}

#[derive(clap::Args)]
pub(super) struct Explaining {
    /// A file, a folder, a zip, or - for standard input
    pub path: PathBuf,
    /// Only this level, counted from 1
    #[arg(long, value_name = "N")]
    pub level: Option<usize>,
    /// Moves already made; the position after them is explained
    #[arg(long, value_name = "LURD")]
    pub from: Option<String>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(clap::Args)]
pub(super) struct Solving {
    /// A file, a folder, a zip, or - for standard input
    pub path: PathBuf,
    /// Only this level, counted from 1
    #[arg(long, value_name = "N")]
    pub level: Option<usize>,
    /// Moves already made; the solution continues after them
    #[arg(long, value_name = "LURD")]
    pub from: Option<String>,
    /// Accept only the best solution by this measure
    #[arg(long, value_name = "MEASURE")]
    pub optimal: Option<Count>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(clap::Args)]
pub(super) struct Optimizing {
    /// A file, a folder, a zip, or - for standard input
    pub path: PathBuf,
    /// Only this level, counted from 1
    #[arg(long, value_name = "N")]
    pub level: Option<usize>,
    /// A solution to shorten in place of the pack's best
    #[arg(long, value_name = "LURD")]
    pub moves: Option<String>,
    /// What to save first
    #[arg(long = "for", value_name = "MEASURE", default_value = "moves")]
    pub measure: Count,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(clap::Args)]
pub(super) struct Limits {
    /// For each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub time_limit: Duration,
    /// For the program and its search; a large pack takes about 1 KiB a level on top
    #[arg(long, value_name = "MIB", default_value = "512")]
    pub memory_limit: NonZeroUsize,
    /// [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Generating {
    /// The same seed gives the same levels [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// How many levels
    #[arg(long, value_name = "N", default_value = "10")]
    pub count: NonZeroUsize,
    /// 1 has two or three crates, and 5 has five or six
    #[arg(long, value_name = "1..5", default_value = "2")]
    pub difficulty: Difficulty,
    /// The character of the levels [default: a mixture]
    #[arg(long)]
    pub style: Option<Style>,
    /// Begin with a room that is built in, as endless mode does while you wait
    #[arg(long, conflicts_with = "style")]
    pub quick: bool,
    /// The daily puzzle of that date [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "count", "difficulty", "style", "quick"])]
    pub daily: Option<Option<Day>>,
    /// Changes only the speed [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Count {
    /// The fewest moves, and of those the fewest pushes
    Moves,
    /// The fewest pushes, and of those the fewest moves
    Pushes,
}

impl From<Count> for Measure {
    fn from(count: Count) -> Self {
        if count == Count::Moves { Self::Moves } else { Self::Pushes }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(super) fn threads_or_all(asked: Option<NonZeroUsize>) -> NonZeroUsize {
    asked.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}
