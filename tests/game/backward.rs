//! Playing from the end, and meeting in the middle.

use sokoban::puzzle::Square;
use sokoban::testing::Headless;

use crate::support::{bundled_packs, par};
use crate::{arrows, assert_shows, at_title, choose, playing};

/// Solved by `rRRR`.
const HALL: &str = "#########\n#@ $  . #\n#       #\n#########";

#[test]
fn one_button_turns_the_level_round_and_each_way_keeps_its_history() {
    let (mut game, home) = playing(HALL);
    game.pad("down ls");
    assert_eq!(
        (game.board().lines().nth(1), game.ghosts()),
        (Some("#@ .  $ #"), vec![Square::new(3, 1)])
    );
    game.keys(&arrows("rrrrl"));
    assert_eq!(game.moves(), "rrrrL");
    game.pad("ls");
    assert_eq!((game.moves().as_str(), game.ghosts()), ("d", vec![Square::new(5, 1)]));
    game.pad("ls");
    game.quit();
    let mut game = Headless::open(home.path(), &home.path().join("pack.sok"));
    game.keys("z");
    assert_eq!(game.moves(), "rrrr");
    game.keys("y b");
    assert_eq!(game.moves(), "d");
}

#[test]
fn the_two_lines_join_into_the_players_own_solution_whichever_arrives_last() {
    for (first, last) in [("b rrrrl b", "rrr"), ("rr b", "rrrrll"), ("b", "rrrrlll")] {
        let (mut game, home) = playing(HALL);
        for part in first.split(' ').chain([last]) {
            game.keys(&if part == "b" { part.to_owned() } else { arrows(part) });
        }
        game.wait(1500);
        assert_shows(&mut game, "Your two lines met");
        game.quit();
        assert_eq!(home.run("progress --json").rows()[0]["own_best_moves"], "rRRR", "{first}");
    }
}

#[test]
fn crates_that_match_with_the_man_on_the_wrong_side_are_no_meeting() {
    let (mut game, _home) = playing("#########\n#  $ . @#\n#########");
    game.keys("b a a a a");
    assert_eq!((game.menu().as_str(), game.board().lines().nth(1)), ("None", Some("# @*    #")));
}

#[test]
fn the_man_can_let_go_of_a_crate() {
    let (mut game, _home) = playing(HALL);
    game.keys(&format!("b {} g a", arrows("rrrr")));
    assert_eq!(game.moves(), "rrrrl");
}

#[test]
fn a_backward_line_is_written_and_read_in_the_usual_notation() {
    let (mut game, home) = playing(HALL);
    game.keys(&format!("b {}", arrows("rrrrrdlluL")));
    let moves = game.moves();
    game.quit();
    let exported = home.run("export pack.sok").out;
    assert!(exported.contains(&format!("[rrrrrr]{moves}")), "{exported}");
    let row = &home.run_with_input("verify - --json", exported.as_bytes()).rows()[0];
    assert!(row["backward"] == true && row["pushes"] == 1);

    let (mut game, _home) = playing(&format!("{HALL}\n\nSnapshot\n[rrrr]L*L"));
    game.keys("l Enter y");
    assert_eq!(game.board().lines().nth(1), Some("#  +$   #"));
}

#[test]
fn with_spare_goals_it_says_why_not() {
    let (mut game, _home) = playing("7#|#@$-..#|7#");
    game.pad("start");
    choose(&mut game, "Tools > Play backward");
    assert_shows(&mut game, "more goals than crates");
}

#[test]
fn any_par_played_in_reverse_wins_its_level() {
    let (mut game, _home) = at_title();
    game.hold_searches();
    game.pad("a");
    for entry in &bundled_packs()[0].entries {
        let (level, moves) = (entry.level.as_ref().unwrap(), par(entry));
        let solution = entry.solutions().next().unwrap().1;
        let end = sokoban::puzzle::Replay::new(level, &solution.directions()).end.man();
        game.keys("b");
        game.wait(600);
        if game.text().contains("more goals") {
            game.keys("n");
            continue;
        }
        game.drag(end, end);
        game.keys("g");
        let mut is_pulling = false;
        for made in solution.moves().iter().rev() {
            if game.menu() == "None" {
                let switch = if made.is_push != is_pulling { "g " } else { "" };
                let step = arrows(&made.direction.opposite().letter().to_string());
                game.keys(&format!("{switch}{step}"));
                is_pulling = made.is_push;
            }
        }
        assert_eq!(game.menu(), "Complete", "{moves}");
        game.keys("n");
    }
}

#[test]
fn the_game_says_when_the_crates_are_home_and_the_man_is_on_the_wrong_side() {
    let (mut game, _home) = playing("#######\n#  $.@#\n#######");
    game.keys("b a a");
    assert_shows(&mut game, "The crates are home, but the man cannot walk back");
    game.keys("z");
    assert!(!game.text().contains("are home"));
}
