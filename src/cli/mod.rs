//! The command line. `docs/command-line.md` is its manual.

mod args;
mod backup;
mod bar;
mod check;
mod convert;
mod edit;
mod error;
mod explain;
mod export;
mod generate;
mod import;
mod letslogic;
mod limits;
mod optimize;
mod output;
mod play;
mod plurals;
mod progress;
mod solve;
mod verify;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::formats::{Entry, Link, Pack, Source};
use args::{Args, Command};
use error::CliError;
use output::Output;

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    let args = Args::parse();
    let mut output = Output::new(args.json);
    let result = run(args, &mut output).and_then(|()| Ok(output.flush()?));
    match result {
        // Whoever was reading has seen enough, as with `| head`.
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => {
            output.fail(&error);
            return error.exit_code();
        }
        Ok(()) => {}
    }
    output.exit_code()
}

fn run(args: Args, output: &mut Output) -> Result<(), CliError> {
    match args.command {
        None => play::run(args.path.as_deref(), args.level, args.theme.as_deref(), args.language),
        Some(Command::Edit { path, level, language }) => {
            edit::run(path.as_deref(), level, language.or(args.language))
        }
        Some(Command::Check { path }) => check::run(&open(&path)?, output),
        Some(Command::Convert { path, to }) => convert::run(&open(&path)?, to, output),
        Some(Command::Verify { path, level, moves }) => {
            verify::run(&open(&path)?, level, moves.as_deref(), output)
        }
        Some(Command::Import { path, mine }) => import::run(&open(&path)?, mine, output),
        Some(Command::Explain(asked)) => explain::run(&open(&asked.path)?, &asked, output),
        Some(Command::Solve(asked)) => solve::run(&open(&asked.path)?, &asked, output),
        Some(Command::Optimize(asked)) => optimize::run(&open(&asked.path)?, &asked, output),
        Some(Command::Generate(asked)) => generate::run(&asked, output),
        Some(Command::Backup { file }) => backup::write(&file, output),
        Some(Command::Restore { file }) => backup::restore(&file, output),
        Some(Command::Letslogic { command }) => letslogic::run(command, output),
        Some(Command::Progress) => progress::list(output),
        Some(Command::Export { path }) => export::run(&open(&path)?, output),
    }
}

fn open(path: &Path) -> Result<Source, CliError> {
    if path == Path::new("-") {
        Ok(Source::from_stream("standard input", io::stdin().lock())?)
    } else if let Some(link) = path.to_str().filter(|text| is_link(text) && !path.exists()) {
        Ok(Source::Memory { name: "Shared level".into(), bytes: link.as_bytes().into() })
    } else {
        Ok(Source::Path(path.to_owned()))
    }
}

fn is_link(text: &str) -> bool {
    text.contains("://") || Link::fragment_of(text).is_some()
}

/// The entry that `--level` names, with its index.
fn numbered<'a>(
    pack: &'a Pack,
    source: &Source,
    number: usize,
) -> Result<(usize, &'a Entry), CliError> {
    let found = number.checked_sub(1).and_then(|index| Some((index, pack.entries.get(index)?)));
    found.ok_or_else(|| CliError::NoSuchLevel {
        file: source.describe(),
        number,
        count: pack.entries.len(),
    })
}

/// The entry that `--level` names, or else all of them. `needs_one` is an option that suits only one.
fn chosen_entries<'a>(
    pack: &'a Pack,
    source: &Source,
    only: Option<usize>,
    needs_one: Option<&'static str>,
) -> Result<Vec<(usize, &'a Entry)>, CliError> {
    match (only, needs_one, pack.entries.len()) {
        (Some(number), ..) => Ok(vec![numbered(pack, source, number)?]),
        (None, Some(option), levels @ 2..) => Err(CliError::WhichLevel { option, levels }),
        (None, ..) => Ok(pack.entries.iter().enumerate().collect()),
    }
}
