//! Nudges and culprits, judged by brute force through the rules.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use sokoban::puzzle::{Direction, Level, Position, Replay, Square, Tile};
use sokoban::solver::{Explanation, Nudge, NudgeKind, explain};

use crate::solver::patient;
use crate::strategies::{crowded_level, direction, level, seeded};
use crate::support::{Home, bundled_packs, levels_folder};

/// One move, as a ban sees it.
struct Made<'a> {
    push: Option<[Square; 2]>,
    last_pushed_to: Option<Square>,
    after: &'a Position,
}

/// Whether any solution makes no banned move.
fn can_win(level: &Level, start: &Position, is_banned: impl Fn(&Made) -> bool) -> bool {
    let (mut waiting, mut seen) = (vec![(start.clone(), None)], HashSet::new());
    while let Some((position, last_pushed_to)) = waiting.pop() {
        if position.stored() == position.crates().len() {
            return true;
        }
        for direction in Direction::ALL {
            let mut after = position.clone();
            let Ok(made) = after.step(level, direction) else { continue };
            let push = made.is_push.then(|| [after.man(), after.man().step(direction)]);
            let pushed_to = push.map(|[_, to]| to).or(last_pushed_to);
            let mut crates = after.crates().to_vec();
            crates.sort();
            if !is_banned(&Made { push, last_pushed_to, after: &after })
                && seen.insert((crates, after.man(), pushed_to))
            {
                waiting.push((after, pushed_to));
            }
        }
    }
    false
}

fn holds(level: &Level, start: &Position, Nudge { kind, squares, .. }: &Nudge) -> bool {
    let at = squares[0];
    let (is_goal, has_crate) = (level.tile(at) == Tile::Goal, start.crate_at(at).is_some());
    let enters = |made: &Made| made.push.is_some_and(|[_, to]| to == at);
    let needs = |is_banned: &dyn Fn(&Made) -> bool| !can_win(level, start, is_banned);
    match kind {
        NudgeKind::LeaveGoal => {
            is_goal && has_crate && needs(&|made| made.push.is_some_and(|[from, _]| from == at))
        }
        NudgeKind::ComeBack => !is_goal && has_crate && needs(&enters),
        NudgeKind::Visit => !is_goal && !has_crate && needs(&enters),
        NudgeKind::Park => {
            !is_goal
                && needs(&|made| {
                    made.last_pushed_to == Some(at) && made.push.is_some_and(|[from, _]| from != at)
                })
        }
        NudgeKind::KeepOpen => needs(&|made| made.after.man() == at || enters(made)),
        NudgeKind::FillLast => needs(&|made| enters(made) && made.after.is_solved()),
        // The next goal is empty whenever this one is filled.
        NudgeKind::FillBefore => {
            !has_crate
                && !can_win(level, start, |made| {
                    enters(made) && made.after.crate_at(squares[1]).is_none()
                })
        }
        NudgeKind::FillOrder => false,
    }
}

fn is_lost_with_only(level: &Level, position: &Position, crates: &[Square]) -> bool {
    let mut rows = position.draft(level).rows();
    for gone in position.crates().iter().filter(|square| !crates.contains(square)) {
        let (at, bare) =
            (gone.column as usize, if level.tile(*gone) == Tile::Goal { "." } else { " " });
        rows[gone.row as usize].replace_range(at..=at, bare);
    }
    !crates.is_empty() && {
        let fewer: Level = rows.join("\n").parse().unwrap();
        !can_win(&fewer, &Position::start(&fewer), |_| false)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_claim_agrees_with_brute_force(level in prop_oneof![level(), crowded_level()], moves in prop::collection::vec(direction(), 0..8)) {
        let position = Replay::new(&level, &moves).end;
        prop_assume!(position.stored() < position.crates().len());
        match explain(&level, &position, &[], &patient()) {
            Explanation::Winnable(nudges) => {
                prop_assert!(can_win(&level, &position, |_| false));
                for nudge in nudges {
                    prop_assert_eq!(holds(&level, &position, &nudge), nudge.is_proved, "{:?}", nudge);
                }
            }
            Explanation::Lost(loss) => {
                prop_assert!(loss.is_least && is_lost_with_only(&level, &position, &loss.culprits));
                for spared in 0..loss.culprits.len() {
                    let mut fewer = loss.culprits.clone();
                    fewer.remove(spared);
                    prop_assert!(!is_lost_with_only(&level, &position, &fewer), "{:?}", loss);
                }
            }
            Explanation::GaveUp(_) => prop_assert!(false, "it gave up with no limit"),
        }
    }
}

#[test]
fn no_lesson_can_be_won_without_its_idea() {
    let mut lessons = 0;
    for entry in bundled_packs().iter().flat_map(|pack| &pack.entries) {
        let Some(idea) = entry.notes.lines().find_map(|line| line.strip_prefix("Lesson: ")) else {
            continue;
        };
        assert!(entry.notes.starts_with("Tip: "), "{}", entry.title);
        if idea == "tool" {
            continue;
        }
        let level = entry.level.as_ref().unwrap();
        let start = Position::start(level);
        let Explanation::Winnable(nudges) = explain(level, &start, &[], &patient()) else {
            panic!("{} cannot be won", entry.title)
        };
        let nudge = nudges.iter().find(|nudge| json!(nudge.kind) == idea);
        assert!(
            nudge.is_some_and(|nudge| nudge.is_proved && holds(level, &start, nudge)),
            "{}: {nudges:?}",
            entry.title
        );
        lessons += 1;
    }
    assert_eq!(lessons, 40);
}

fn explained(board: &str, options: &str) -> (i32, Value) {
    let run = Home::new()
        .run_with_input(format!("explain - --json {options}").trim_end(), board.as_bytes());
    (run.status, run.rows().remove(0))
}

fn squares(list: &Value) -> Vec<[u64; 2]> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|square| ["row", "column"].map(|axis| square[axis].as_u64().unwrap()))
        .collect()
}

#[test]
fn the_command_names_the_culprits_and_their_cause() {
    for (board, cause, culprits) in [
        ("7#|#$4-#|#-@$..#|7#", "corner", &[[2, 2]][..]),
        ("8#|#2-$3-#|#-@$-..#|#6-#|8#", "wall_without_goal", &[[2, 4]]),
        ("8#|#-$$-..#|#-@-$-.#|#6-#|8#", "frozen", &[[2, 3], [2, 4]]),
        ("9#|#-$-$-.-#|#-@3-.-#|#7-#|9#", "too_few_goals", &[[2, 3], [2, 5]]),
        ("9#|#-.@-$2-#|#3-2#-2#|9#", "shut_out", &[[2, 6]]),
    ] {
        let (status, row) = explained(board, "");
        assert_eq!(
            (status, &row["status"], &row["cause"]),
            (1, &json!("lost"), &json!(cause)),
            "{board}"
        );
        assert_eq!(squares(&row["culprits"]), culprits, "{board}");
    }
}

#[test]
fn the_command_puts_the_most_surprising_nudge_first_and_goes_on_from_given_moves() {
    let board = "8#|#+2-*2-#|3#2-$-#|2-2#3-#|3-5#";
    let (status, row) = explained(board, "");
    assert_eq!((status, &row["status"], &row["culprits"]), (0, &json!("winnable"), &json!([])));
    let text = "In every solution, the crate at row 2, column 5 leaves its goal.";
    assert_eq!(
        row["nudges"][0],
        json!({"kind": "leave_goal", "squares": [{"row": 2, "column": 5}], "text": text, "proved": true})
    );
    assert_eq!(explained(board, "--from rrRR").1["cause"], "corner");
    let (status, row) = explained(board, "--from u");
    assert!(
        status == 1
            && row["status"] == "invalid"
            && row["error"].as_str().unwrap().contains("a wall is in the way")
    );
}

#[test]
fn with_no_time_for_a_proof_it_speaks_only_of_one_solution() {
    let pack = std::fs::read_to_string(levels_folder().join("night-freight.sok")).unwrap();
    let (_, row) = explained(&pack, "--level 15 --time-limit 0.001");
    let nudges = row["nudges"].as_array().unwrap();
    assert!(row["status"] == "winnable" && nudges.iter().any(|nudge| nudge["proved"] == false));
    for nudge in nudges {
        assert_eq!(
            nudge["text"].as_str().unwrap().starts_with("In every solution"),
            nudge["proved"] == true
        );
    }
}
