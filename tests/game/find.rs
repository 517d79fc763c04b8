//! Finding a level, and the order of the packs.

use sokoban::testing::Headless;

use crate::support::{ONE_PUSH, ROOM, TWO_WAYS, many_levels};
use crate::{assert_shows, at_title, choose, playing, win};

#[test]
fn digits_go_to_that_level_of_a_large_pack() {
    let (mut game, _home) = playing(&many_levels(1000).join("\n"));
    game.keys("Escape ArrowDown Enter 7 3 7 Enter");
    assert!(game.title().contains("737/1000"));
}

#[test]
fn a_pad_types_a_number_too() {
    let (mut game, _home) = playing(&many_levels(1000).join("\n"));
    game.pad("start down a x x a right a a start a");
    assert!(game.title().contains("122/1000"), "{}", game.title());
}

#[test]
fn titles_and_authors_are_found_in_every_pack_in_any_case() {
    let (mut game, home) = at_title();
    let pack = format!(
        "Collection: Cellar\nAuthor: Zyx\n\nÉtage\n{ROOM}\nAttic\n{TWO_WAYS}Author: Qoph\n"
    );
    home.write(".local/share/sokoban/packs/cellar.sok", pack);
    for (query, title, author) in
        [("éTAGE", "Étage", "ZYX"), ("qoph", "Attic", "QOPH"), ("cellar 2", "Attic", "QOPH")]
    {
        choose(&mut game, "Packs");
        game.keys("f");
        crate::until(&mut game, |game| game.text().contains("240 LEVELS"));
        game.type_text(query);
        assert_shows(&mut game, "1 LEVEL|");
        game.keys("Enter");
        assert!(game.title().contains(title), "{query}");
        assert_shows(&mut game, &format!("CELLAR BY {author}"));
        game.pad("start");
    }
}

#[test]
fn the_list_is_filtered_by_unsolved_or_in_progress() {
    let (mut game, _home) = playing(&format!("{ONE_PUSH}\n{TWO_WAYS}"));
    win(&mut game, "r");
    game.pad("a down start");
    choose(&mut game, "Tools > Find a level");
    for count in ["240 LEVELS|", "239 LEVELS|", "1 LEVEL|"] {
        assert_shows(&mut game, count);
        game.pad("rb");
    }
}

#[test]
fn packs_sort_by_title_and_a_system_pack_with_nothing_playable_is_left_out() {
    let home = crate::support::Home::new();
    home.write(".local/share/sokoban/packs/a.sok", format!("Collection: Zebra\n\n{ROOM}"));
    home.write(".local/share/sokoban/packs/z.sok", format!("Collection: apple\n\n{TWO_WAYS}"));
    home.write("share/games/cavepacker/maps/duo1.sok", "6#|#@$.@#|6#");
    let mut game = Headless::start(home.path());
    choose(&mut game, "Packs");
    game.keys("End");
    crate::until(&mut game, |game| game.text().contains("10 PACKS"));
    assert_eq!(game.focused().unwrap(), "Zebra");
}

#[test]
fn accents_do_not_count_on_either_side() {
    let (mut game, _home) = playing(&format!("Café Øst\n{ROOM}\nCafeteria\n{ONE_PUSH}"));
    for (query, found) in [("cafe", "2 LEVELS"), ("CAFÉ", "2 LEVELS"), ("cafe ost", "1 LEVEL")] {
        game.pad("start");
        choose(&mut game, "Tools > Find a level");
        game.type_text(query);
        assert_shows(&mut game, found);
        game.pad("start");
    }
}

#[test]
fn cancel_on_the_keyboard_of_the_screen_leaves_the_query_as_it_was() {
    let (mut game, _home) = playing(ROOM);
    game.pad("start");
    choose(&mut game, "Tools > Find a level");
    game.pad("x a start x a a b");
    assert!(game.widgets().iter().any(|widget| widget.ends_with(" = 1")), "{:?}", game.widgets());
}
