//! The live verdict, the overlays, the generator's help, and testing.

use sokoban::puzzle::Square;

use super::{EASY_START, editing, in_menu, paste};
use crate::support::{ROOM, bundled_packs};
use crate::{assert_shows, choose};

#[test]
fn what_is_wrong_is_said_and_marked_on_its_squares() {
    let (mut game, _home) = editing("");
    for (board, words, squares) in [
        ("######|#@$. #|#### #", "a gap in the wall", vec![(4, 2)]),
        ("########|#@.$  $#|########", "1 crate more than there are goals", vec![(6, 1)]),
        ("######|#@$.@#|######", "2 men", vec![(1, 1), (4, 1)]),
        ("#####|#@ .#|#####", "no crate", vec![]),
        ("#####|#$@.#|#####", "Unsolvable", vec![(1, 1)]),
    ] {
        paste(&mut game, board);
        assert_shows(&mut game, words);
        let squares: Vec<_> =
            squares.into_iter().map(|(column, row)| Square::new(column, row)).collect();
        assert_eq!(game.sketch_marks("Flaw"), squares, "{board}");
    }
}

#[test]
fn the_verdict_agrees_with_the_campaign_and_names_the_twin_when_it_is_turned() {
    let (mut game, home) = editing("");
    for pack in &bundled_packs()[1..4] {
        let entry = &pack.entries[4];
        paste(&mut game, &entry.draft().unwrap().rows().join("\n"));
        game.keys("r f");
        let pushes = entry.solutions().next().unwrap().1.score().pushes;
        let made = &home
            .run(&format!("{} --json", entry.notes.split("sokoban ").nth(1).unwrap()))
            .rows()[0];
        let difficulty = [224, 1118, 5000, 22_361]
            .iter()
            .filter(|&&least| made["states"].as_u64().unwrap() >= least)
            .count()
            + 1;
        let verdict = format!(
            "Solvable in {pushes} pushes, the fewest. Difficulty {difficulty}. A twin of level 5 of {}",
            pack.title
        );
        assert_shows(&mut game, &verdict);
    }
}

#[test]
fn a_verdict_is_never_shown_for_an_older_board_and_drawing_never_waits_for_one() {
    let (mut game, _home) = editing("######|#@$ .#|#    #|######");
    assert_shows(&mut game, "Solvable in 2");
    game.hold_searches();
    game.keys("s d d d x");
    assert_shows(&mut game, "No answer yet");
    game.keys("z");
    game.keys("y");
    assert_eq!(game.searches().len(), 1);
    game.release_searches();
    assert_shows(&mut game, "Unsolvable");
}

#[test]
fn overlays_show_dead_squares_and_what_the_solution_does_not_use() {
    let (mut game, _home) = editing("#######|#@$ .*#|# #####|#######");
    in_menu(&mut game, "Solver > Show dead squares > Show what is unused");
    game.pad("start");
    assert_eq!(game.sketch_marks("Dead"), [Square::new(1, 1), Square::new(1, 2)]);
    assert_eq!(game.sketch_marks("Unused"), [Square::new(5, 1), Square::new(1, 2)]);
}

#[test]
fn trim_takes_what_is_not_needed_and_can_be_undone() {
    let (mut game, _home) = editing("#########|#*      #|#  @$ . #|#     . #|#########");
    let before = game.sketch();
    in_menu(&mut game, "Solver > Trim");
    assert_eq!(game.sketch(), "######|#@$-.#|######");
    game.keys("z");
    assert_eq!(game.sketch(), before);
}

#[test]
fn trimming_keeps_the_fewest_pushes() {
    let (mut game, _home) = editing("");
    for entry in &bundled_packs()[0].entries[8..] {
        paste(&mut game, &entry.draft().unwrap().rows().join("\n"));
        in_menu(&mut game, "Solver > Trim");
        assert_shows(
            &mut game,
            &format!(
                "Solvable in {} pushes, the fewest",
                entry.solutions().next().unwrap().1.score().pushes
            ),
        );
    }
}

#[test]
fn a_harder_start_has_the_same_walls_and_goals_and_the_pushes_that_it_promised() {
    let (mut game, _home) = editing(EASY_START);
    let fixed = |sketch: String| sketch.replace(['$', '@'], "-").replace(['*', '+'], ".");
    let before = game.sketch();
    in_menu(&mut game, "Solver > Make it harder");
    let promised = game.focused().unwrap();
    assert!(promised.split(' ').next().unwrap().parse::<usize>().unwrap() > 5, "{promised}");
    game.pad("a");
    assert_shows(&mut game, &format!("Solvable in {promised}, the fewest"));
    assert_eq!(fixed(game.sketch()), fixed(before.clone()));
    game.keys("z");
    assert_eq!(game.sketch(), before);
}

#[test]
fn a_test_is_one_press_saves_nothing_and_comes_back_to_the_draft_with_its_undo() {
    let (mut game, home) = editing(ROOM);
    let before = game.sketch();
    game.keys("t d n l");
    assert_eq!((game.menu().as_str(), game.sketch()), ("Editor", before.clone()));
    game.pad("select right right");
    assert_shows(&mut game, "Solved in 2 moves, 2 pushes");
    game.pad("start start");
    choose(&mut game, "Solver > Watch the solution");
    game.wait(1000);
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("Replay", "RR"));
    game.pad("b");
    assert_eq!(game.sketch(), before);
    game.keys("z");
    assert_eq!(game.sketch(), "");
    game.quit();
    assert!(home.progress_files().is_empty());
}

#[test]
fn the_players_own_solution_serves_where_the_solver_has_none() {
    let (mut game, _home) = editing("");
    game.hold_searches();
    paste(&mut game, ROOM);
    game.keys("t w s d d Escape");
    assert_shows(&mut game, "Solvable in 2 pushes, perhaps fewer");
}

#[test]
fn trimming_never_walls_off_a_crate_that_must_be_moved() {
    let (mut game, _home) =
        editing("#########|#   #   #|# $   $ #|#  #. . #|# @$ .# #|#     * #|#########");
    assert_shows(&mut game, "Solvable in 8 pushes, the fewest");
    in_menu(&mut game, "Solver > Trim");
    assert_shows(&mut game, "Solvable in 8 pushes, the fewest");
    assert_eq!(game.sketch().matches('$').count(), 3);
}
