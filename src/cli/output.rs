use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::process::ExitCode;

use serde::Serialize;

use crate::formats::{Pack, Source, plain_text};

/// Results go to standard output, for people or as JSON. Messages go to standard error.
pub(super) struct Output {
    results: BufWriter<Stdout>,
    is_json: bool,
    has_failed: bool,
}

impl Output {
    pub(super) fn new(is_json: bool) -> Self {
        Self { results: BufWriter::new(io::stdout()), is_json, has_failed: false }
    }

    pub(super) fn is_json(&self) -> bool {
        self.is_json
    }

    pub(super) fn row(&mut self, row: &(impl Serialize + Display)) -> io::Result<()> {
        if self.is_json {
            serde_json::to_writer(&mut self.results, row)?;
            writeln!(self.results)
        } else {
            writeln!(self.results, "{row}")
        }
    }

    /// A closing line for people, which a program would work out for itself.
    pub(super) fn summary(&mut self, text: impl Display) -> io::Result<()> {
        if self.is_json { Ok(()) } else { writeln!(self.results, "{text}") }
    }

    /// A message that leaves the exit status alone.
    pub(super) fn tell(&mut self, message: impl Display) {
        // Keeps the two streams in order on a terminal. If either is closed, nobody is left to tell.
        self.flush().ok();
        let line = format!("sokoban: {}\n", plain_text(&message.to_string()));
        io::stderr().write_all(line.as_bytes()).ok();
    }

    pub(super) fn fail(&mut self, message: impl Display) {
        self.tell(message);
        self.mark_failed();
    }

    pub(super) fn mark_failed(&mut self) {
        self.has_failed = true;
    }

    /// Reports the files of a zip or folder that could not be read.
    pub(super) fn fail_skipped(&mut self, pack: &Pack, source: &Source) {
        for skipped in &pack.skipped {
            self.fail(format_args!("{}: {skipped}", source.describe()));
        }
    }

    /// Reports every level and file of a pack that was refused.
    pub(super) fn fail_refused(&mut self, pack: &Pack, source: &Source) {
        self.fail_skipped(pack, source);
        for problem in pack.problems() {
            self.fail(format_args!("{}: {problem}", source.describe()));
        }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.results.flush()
    }

    pub(super) fn exit_code(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
