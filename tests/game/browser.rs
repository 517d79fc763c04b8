use crate::support::{ONE_PUSH, ROOM, many_levels};
use crate::{assert_shows, choose, playing, win};

#[test]
fn cards_show_bests_attempts_and_why_a_level_is_unplayable() {
    let (mut game, _home) = playing(&format!("{ONE_PUSH}\n{ROOM}\n#####\n# $.#\n#####"));
    win(&mut game, "r");
    game.pad("a up start");
    choose(&mut game, "Levels");
    assert_shows(&mut game, "1 of 2 solved|3|1|1/1|2|| In progress|Unplayable|3");
    game.pad("right a");
    assert_shows(&mut game, "Level 3, line 12: no man");
    game.pad("right y");
    assert_eq!(game.menu(), "Replay");
}

#[test]
fn only_the_visible_cards_exist_however_large_the_pack() {
    let entities = [30, 10_000].map(|levels| {
        let (mut game, _home) = playing(&many_levels(levels).join("\n"));
        game.pad("start");
        choose(&mut game, "Levels");
        game.wait(3000);
        game.entity_count()
    });
    assert!(entities[1].abs_diff(entities[0]) < 10, "{entities:?}");
}

#[test]
fn pages_turn_on_the_triggers_and_a_held_direction_accelerates() {
    let (mut game, _home) = playing(&many_levels(2000).join("\n"));
    game.pad("start");
    choose(&mut game, "Levels");
    game.pad("rt rt lt");
    assert_eq!(game.focused().unwrap(), "Level 16");
    game.button("right", true);
    let [first, second, third] = [(); 3].map(|()| {
        game.wait(600);
        game.focused().unwrap()["Level ".len()..].parse::<usize>().unwrap()
    });
    assert!(
        third - second > second - first && second - first > first - 16,
        "{first} {second} {third}"
    );
}
