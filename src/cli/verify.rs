use std::fmt;

use serde::Serialize;

use super::{CliError, Output, chosen_entries};
use crate::formats::{Lurd, LurdError, Source};
use crate::puzzle::{Level, Replay, Score};
use crate::wording::{count, score};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Solved,
    Unsolved,
    Illegal,
}

#[derive(Serialize)]
struct Row<'a> {
    level: usize,
    status: Status,
    /// Up to the first illegal move.
    moves: usize,
    pushes: usize,
    /// The title of the solution, if it came from the file.
    solution: &'a str,
    error: Option<String>,
}

pub(super) fn run(
    source: &Source,
    only: Option<usize>,
    moves: Option<&str>,
    output: &mut Output,
) -> Result<(), CliError> {
    let pack = source.read()?;
    let entries = chosen_entries(&pack, source, only, moves.map(|_| "--moves"))?;
    output.fail_skipped(&pack, source);

    // Levels without a solution are passed over, unless that would leave nothing to report.
    let has_any = entries.iter().any(|(_, entry)| !entry.recordings.is_empty());
    let (mut replayed, mut solved, mut without) = (0, 0, 0);
    for (index, entry) in entries {
        let Ok(level) = &entry.level else {
            output.fail(format_args!(
                "{}: {}",
                source.describe(),
                entry.problem(index).unwrap_or_default()
            ));
            continue;
        };
        let mut report = |title, moves| {
            let row = judge(level, index + 1, title, moves);
            replayed += 1;
            solved += usize::from(row.status == Status::Solved);
            if row.status != Status::Solved {
                output.mark_failed();
            }
            output.row(&row)?;
            row.error.inspect(|error| output.tell(format_args!("level {}: {error}", row.level)));
            Ok::<_, CliError>(())
        };
        match (moves, &entry.recordings[..]) {
            (Some(moves), _) => report("", moves.parse())?,
            (None, []) if has_any => without += 1,
            (None, []) => report("", Ok(Lurd::default()))?,
            (None, recordings) => {
                recordings.iter().try_for_each(|found| report(&found.title, found.moves()))?
            }
        }
    }
    output.summary(format_args!("{solved} of {replayed} solved"))?;
    if moves.is_none() && !has_any && replayed > 0 {
        output.tell("there is no solution here to replay; give one with --level N --moves LURD");
    } else if without > 0 {
        output.tell(format_args!("passed over {} without a solution", count(without, "level")));
    }
    Ok(())
}

fn judge<'a>(
    board: &Level,
    level: usize,
    solution: &'a str,
    moves: Result<Lurd, LurdError>,
) -> Row<'a> {
    let replay = Replay::new(board, moves.as_ref().map_or(&[], Lurd::directions));
    let error = moves
        .err()
        .map(|error| error.to_string())
        .or(replay.illegal.map(|illegal| illegal.to_string()));
    let status = match error {
        Some(_) => Status::Illegal,
        None if replay.solves() => Status::Solved,
        None => Status::Unsolved,
    };
    Row { level, status, moves: replay.end.moves(), pushes: replay.end.pushes(), solution, error }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status {
            Status::Solved => "solved",
            Status::Unsolved => "unsolved",
            Status::Illegal => "illegal",
        };
        let length = score(Score { moves: self.moves, pushes: self.pushes });
        f.write_str(
            format!("{:>5}  {status:<8}  {length:<24}  {}", self.level, self.solution).trim_end(),
        )
    }
}
