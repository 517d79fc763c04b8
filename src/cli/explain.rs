//! `sokoban explain`: the nudges or the culprits of each level.

use std::fmt;
use std::time::Instant;

use serde::Serialize;

use super::args::Explaining;
use super::bar::level_bar;
use super::limits::{seconds_since, watched};
use super::solve::starting_position;
use super::{CliError, Output, chosen_entries};
use crate::formats::{Entry, Source};
use crate::puzzle::{Level, Position, Square};
use crate::solver::{Cause, Explanation, KnownSolution, Loss, Nudge, NudgeKind, explain};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Winnable,
    Lost,
    GaveUp,
    #[default]
    Invalid,
}

#[derive(Default, Serialize)]
struct Row {
    level: usize,
    status: Status,
    nudges: Vec<NudgeRow>,
    culprits: Vec<Place>,
    /// They lose the level too, but the time ran out before each was shown to be needed.
    suspects: Vec<Place>,
    cause: Option<Cause>,
    text: Option<String>,
    seconds: f64,
    error: Option<String>,
}

#[derive(Serialize)]
struct NudgeRow {
    kind: NudgeKind,
    squares: Vec<Place>,
    text: String,
    proved: bool,
}

/// A square, counted from 1.
#[derive(Serialize)]
struct Place {
    row: i16,
    column: i16,
}

fn places(squares: &[Square]) -> Vec<Place> {
    squares.iter().map(|square| Place { row: square.row + 1, column: square.column + 1 }).collect()
}

pub(super) fn run(
    source: &Source,
    asked: &Explaining,
    output: &mut Output,
) -> Result<(), CliError> {
    let pack = source.read()?;
    let entries =
        chosen_entries(&pack, source, asked.level, asked.from.as_ref().map(|_| "--from"))?;
    output.fail_skipped(&pack, source);
    let bar = level_bar(entries.len());
    for (index, entry) in entries {
        let began = Instant::now();
        let mut row = Row { level: index + 1, error: entry.problem(index), ..Row::default() };
        if let Ok(level) = &entry.level {
            match starting_position(level, asked.from.as_deref()) {
                Ok(position) => {
                    let (options, known) = (asked.limits.options(), known_solutions(entry, level));
                    let search = || explain(level, &position, &known, &options);
                    row.record(watched(&bar, index + 1, &options.control, search));
                }
                Err(cause) => row.error = Some(format!("level {}: in --from, {cause}", index + 1)),
            }
        }
        row.seconds = seconds_since(began);
        if row.status != Status::Winnable {
            output.mark_failed();
        }
        bar.suspend(|| {
            if let Some(error) = &row.error {
                output.tell(format_args!("{}: {error}", source.describe()));
            }
            output.row(&row).and_then(|()| output.flush())
        })?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}

fn known_solutions(entry: &Entry, level: &Level) -> Vec<KnownSolution> {
    let start = Position::start(level);
    entry
        .solutions()
        .map(|(_, solution)| KnownSolution::new(level, &start, &solution.directions()))
        .collect()
}

impl Row {
    fn record(&mut self, explanation: Explanation) {
        let (status, nudges) = match explanation {
            Explanation::Winnable(nudges) => (Status::Winnable, nudges),
            Explanation::GaveUp(nudges) => (Status::GaveUp, nudges),
            Explanation::Lost(loss) => {
                *(if loss.is_least { &mut self.culprits } else { &mut self.suspects }) =
                    places(&loss.culprits);
                (self.cause, self.text) = (Some(loss.cause), Some(loss_text(&loss)));
                (Status::Lost, Vec::new())
            }
        };
        let row = |nudge: &Nudge| NudgeRow {
            kind: nudge.kind,
            squares: places(&nudge.squares),
            text: nudge_text(nudge),
            proved: nudge.is_proved,
        };
        (self.status, self.nudges) = (status, nudges.iter().map(row).collect());
    }
}

fn listed(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join("; ")
}

fn nudge_text(Nudge { kind, squares, is_proved }: &Nudge) -> String {
    let (at, rest) = squares.split_at(1);
    let (at, rest) = (listed(at), listed(rest));
    let fact = match kind {
        NudgeKind::LeaveGoal => format!("the crate at {at} leaves its goal"),
        NudgeKind::ComeBack => format!("a crate comes back to {at}"),
        NudgeKind::Visit => format!("a crate visits {at}"),
        NudgeKind::Park => format!("a crate waits at {at} while another moves"),
        NudgeKind::KeepOpen => format!("the doorway at {at} is used"),
        NudgeKind::FillLast => format!("the goal at {at} is filled last"),
        NudgeKind::FillBefore => format!("the goal at {at} is filled before {rest}"),
        NudgeKind::FillOrder => format!("the goals are filled in the order {at}; {rest}"),
    };
    format!("In {} solution, {fact}.", if *is_proved { "every" } else { "one" })
}

fn loss_text(Loss { culprits, cause, .. }: &Loss) -> String {
    let fact = match cause {
        Cause::Corner => "is in a corner",
        Cause::WallWithoutGoal => "is against a wall with no goal",
        Cause::Frozen => "hold each other still",
        Cause::TooFewGoals => "have too few goals within reach",
        Cause::ShutOut if culprits.len() == 1 => "shuts the man out of a room",
        Cause::ShutOut => "shut the man out of a room",
        Cause::NoRoute => "can reach no goal",
        Cause::InTheWay => "are in each other's way",
        Cause::NoWayBack => "cannot be pulled home",
    };
    format!(
        "The {} at {} {fact}.",
        if culprits.len() == 1 { "crate" } else { "crates" },
        listed(culprits)
    )
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status {
            Status::Winnable => "winnable",
            Status::Lost => "lost",
            Status::GaveUp => "gave up",
            Status::Invalid => "invalid",
        };
        write!(f, "{:>5}  {status:<8}  {:>7.3} s", self.level, self.seconds)?;
        for text in self.text.iter().chain(self.nudges.iter().map(|nudge| &nudge.text)) {
            write!(f, "\n       {text}")?;
        }
        Ok(())
    }
}
