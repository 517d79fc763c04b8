//! `sokoban verify`: replays solutions and saved games.

use std::fmt;

use serde::Serialize;

use super::plurals::{count, score};
use super::{CliError, Output, chosen_entries};
use crate::formats::{BackwardReplay, Lurd, LurdError, Recording, RecordingKind, Source};
use crate::puzzle::{Level, Replay, Score};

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
    /// The title of the solution or saved game, if it came from the file.
    solution: &'a str,
    error: Option<String>,
    /// It need not solve the level, and has no say in the exit status.
    saved_game: bool,
    /// It is a saved game played backward, whose `pushes` are pulls.
    backward: bool,
}

#[derive(Default)]
struct Tally {
    solutions: usize,
    solved: usize,
    saved_games: usize,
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
    let (mut tally, mut without) = (Tally::default(), 0);
    for (index, entry) in entries {
        let Ok(level) = &entry.level else {
            output.fail(format_args!(
                "{}: {}",
                source.describe(),
                entry.problem(index).unwrap_or_default()
            ));
            continue;
        };
        let number = index + 1;
        match (moves, &entry.recordings[..]) {
            (Some(moves), _) => report(&judge(level, number, moves.parse()), &mut tally, output)?,
            (None, []) if has_any => without += 1,
            (None, []) => report(&judge(level, number, Ok(Lurd::default())), &mut tally, output)?,
            (None, recordings) => {
                for recording in recordings {
                    report(&judge_recording(level, number, recording), &mut tally, output)?;
                }
            }
        }
    }
    output.summary(&tally)?;
    if moves.is_none() && !has_any && tally.solutions > 0 {
        output.tell("there is no solution here to replay; give one with --level N --moves LURD");
    } else if without > 0 {
        output.tell(format_args!("passed over {} without a solution", count(without, "level")));
    }
    Ok(())
}

fn report(row: &Row, tally: &mut Tally, output: &mut Output) -> Result<(), CliError> {
    if row.saved_game {
        tally.saved_games += 1;
    } else if row.status == Status::Solved {
        tally.solutions += 1;
        tally.solved += 1;
    } else {
        tally.solutions += 1;
        output.mark_failed();
    }
    output.row(row)?;
    if let Some(error) = &row.error {
        let place = if row.saved_game { ", in a saved game" } else { "" };
        output.tell(format_args!("level {}{place}: {error}", row.level));
    }
    Ok(())
}

fn judge_recording<'a>(board: &Level, level: usize, recording: &'a Recording) -> Row<'a> {
    let kind = recording.kind();
    let row = match kind {
        RecordingKind::BackwardGame => judge_backward(board, level, recording),
        _ => judge(board, level, recording.moves()),
    };
    Row { solution: &recording.title, saved_game: kind.is_saved_game(), ..row }
}

fn judge(board: &Level, level: usize, moves: Result<Lurd, LurdError>) -> Row<'static> {
    let replay = Replay::new(board, moves.as_ref().map_or(&[], Lurd::directions));
    let error = moves
        .err()
        .map(|error| error.to_string())
        .or(replay.illegal.map(|illegal| illegal.to_string()));
    let score = Score { moves: replay.end.moves(), pushes: replay.end.pushes() };
    Row::new(level, score, replay.solves(), error)
}

fn judge_backward(board: &Level, level: usize, recording: &Recording) -> Row<'static> {
    let BackwardReplay { moves, pulls, is_complete, line } =
        BackwardReplay::new(board, recording.text());
    let error = line.err().map(|error| error.to_string());
    Row { backward: true, ..Row::new(level, Score { moves, pushes: pulls }, is_complete, error) }
}

impl Row<'_> {
    fn new(
        level: usize,
        Score { moves, pushes }: Score,
        solves: bool,
        error: Option<String>,
    ) -> Self {
        let status = match error {
            Some(_) => Status::Illegal,
            None if solves => Status::Solved,
            None => Status::Unsolved,
        };
        Self {
            level,
            status,
            moves,
            pushes,
            solution: "",
            error,
            saved_game: false,
            backward: false,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let saved_games = count(self.saved_games, "saved game");
        match (self.solutions, self.saved_games) {
            (_, 0) => write!(f, "{} of {} solved", self.solved, self.solutions),
            (0, _) => write!(f, "{saved_games}, and no solution"),
            _ => write!(f, "{} of {} solved, and {saved_games}", self.solved, self.solutions),
        }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status {
            Status::Solved => "solved",
            Status::Unsolved => "unsolved",
            Status::Illegal => "illegal",
        };
        let length = if self.backward {
            format!("{}, {}", count(self.moves, "move"), count(self.pushes, "pull"))
        } else {
            score(Score { moves: self.moves, pushes: self.pushes })
        };
        let kind = match (self.saved_game, self.backward) {
            (true, true) => "(saved game, backward) ",
            (true, false) => "(saved game) ",
            (false, _) => "",
        };
        let line = format!("{:>5}  {status:<8}  {length:<24}  {kind}{}", self.level, self.solution);
        f.write_str(line.trim_end())
    }
}
