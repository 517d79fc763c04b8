//! Boards at the limit of 500 x 500.

use sokoban::puzzle::Square;

use crate::playing_unhelped;

const OPEN: &str = "500#|#498-#|#-@$494-.#|496(#498-#|)500#";
const FULL: &str = "500#|#-@$494-.#|#498-#|496(#249($.)#|)500#";

#[test]
fn zoomed_right_out_it_takes_few_entities_and_is_still_played() {
    for board in [OPEN, FULL] {
        let (mut game, _home) = playing_unhelped(board);
        game.keys("- - -");
        let corner = game.point_of(Square::new(499, 499));
        assert!(corner.0 < 1280.0 && corner.1 < 720.0, "{corner:?}");
        game.keys("d d d z");
        game.wait(1000);
        assert_eq!(game.moves(), "RR");
        assert!(game.entity_count() < 3000, "{}", game.entity_count());
    }
}

#[test]
fn presses_wait_for_the_routes_of_a_picked_crate_and_none_is_lost() {
    let (mut game, _home) = playing_unhelped(OPEN);
    game.pad("select right a right right down a");
    assert_eq!(game.moves().matches(char::is_uppercase).count(), 3, "{}", game.moves());
}
