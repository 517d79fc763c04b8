use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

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
#[command(override_usage = "sokoban [PATH] [--level N]\n       sokoban <COMMAND> [--json] ...")]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A pack to play
    pub path: Option<PathBuf>,
    /// The level to open, counted from 1 [default: the first unsolved one]
    #[arg(long, value_name = "N", requires = "path")]
    pub level: Option<usize>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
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
    /// Replay the given moves, or the solutions in a pack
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
    /// Add a pack to your library, and merge your exported solutions into your bests
    #[command(after_help = "Example:\n  sokoban import ~/Downloads/pack.zip")]
    Import {
        /// A file, a folder, a zip, or - for standard input
        path: PathBuf,
    },
    /// List the levels that you have played
    #[command(after_help = "Example:\n  sokoban progress --json")]
    Progress,
    /// Write a pack to standard output as .sok, with your solutions
    #[command(after_help = "Example:\n  sokoban export pack.sok > solved.sok")]
    Export {
        /// A file, a folder, a zip, or - for standard input
        path: PathBuf,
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
