//! The player's own packs, and sharing.

use std::fs;

use sokoban::formats::{Pack, Source};
use sokoban::testing::Headless;

use super::{editing, in_menu, paste};
use crate::support::{Home, ONE_PUSH, ROOM, TWO_WAYS, files_below, par};
use crate::{assert_shows, at_title, choose};

const FILE: &str = ".local/share/sokoban/packs/My levels.own.sok";

fn stored(home: &Home) -> Pack {
    Source::Path(home.path().join(FILE)).read().unwrap()
}

fn titles(home: &Home) -> Vec<String> {
    stored(home).entries.into_iter().map(|entry| entry.title).collect()
}

fn fill_in(game: &mut Headless, path: &str, text: &str) {
    choose(game, path);
    game.type_text(text);
    game.keys("Enter");
}

/// The list of the pack is open, on its first level.
fn with_three_levels() -> (Headless, Home) {
    let (mut game, home) = editing("");
    for (title, board) in [("One", ONE_PUSH), ("Two", ROOM), ("Three", TWO_WAYS)] {
        in_menu(&mut game, "New level");
        paste(&mut game, &format!("{title}\n{board}"));
        in_menu(&mut game, "Save");
    }
    in_menu(&mut game, "My levels");
    (game, home)
}

#[test]
fn a_saved_level_has_its_names_and_its_par_and_is_played_like_any_other() {
    let (mut game, home) = editing(TWO_WAYS);
    in_menu(&mut game, "Name and share");
    for (field, text) in [("Title", "#1 $"), ("Author", "Me"), ("Notes", "Tip: go | on")] {
        fill_in(&mut game, field, text);
    }
    game.pad("b");
    choose(&mut game, "Save");
    let entry = stored(&home).entries.remove(0);
    assert_eq!(
        [&entry.title, &entry.author, &entry.notes, &par(&entry)],
        ["#1 $", "Me", "Tip: go\non", "RllL"]
    );
    assert!(!game.text().contains("twin"));
    in_menu(&mut game, "Title screen > Packs > My levels > #1 $");
    assert_shows(&mut game, "par 2");

    game.pad("start");
    choose(&mut game, "Tools > Edit > Edit this level");
    game.keys("s s d x");
    in_menu(&mut game, "Save");
    assert_eq!(stored(&home).entries.len(), 1);
    assert_eq!(stored(&home).entries[0].draft().unwrap().rows()[2], "##     #");
}

#[test]
fn levels_are_reordered_duplicated_and_removed_with_a_way_back() {
    let (mut game, home) = with_three_levels();
    for (option, wanted) in [
        ("Move later", vec!["Two", "One", "Three"]),
        ("Duplicate", vec!["Two", "One", "One", "Three"]),
        ("Move later", vec!["Two", "One", "Three", "One"]),
        ("Move earlier", vec!["Two", "One", "One", "Three"]),
        ("Remove", vec!["Two", "One", "Three"]),
    ] {
        game.pad("y");
        choose(&mut game, option);
        assert_eq!(titles(&home), wanted, "{option}");
    }
    game.pad("rb");
    choose(&mut game, "One");
    assert_shows(&mut game, "A twin of level 2 of My levels");
    in_menu(&mut game, "Save");
    assert_eq!(titles(&home), ["Two", "One", "One", "Three"]);
}

#[test]
fn a_pack_goes_with_its_last_level_and_comes_back_with_it() {
    let (mut game, home) = editing(ROOM);
    in_menu(&mut game, "Save");
    in_menu(&mut game, "My levels");
    game.pad("y");
    choose(&mut game, "Remove");
    assert!(!home.path().join(FILE).exists());
    assert_shows(&mut game, "1 DRAFT|");
    game.pad("a");
    in_menu(&mut game, "Save");
    assert_eq!(stored(&home).entries.len(), 1);
}

#[test]
fn there_may_be_several_packs_and_one_that_is_shared_is_not_the_friends_to_overwrite() {
    let (mut game, home) = with_three_levels();
    game.pad("y");
    choose(&mut game, "Export the pack");
    game.pad("b");
    fill_in(&mut game, "Name and share > Save in another pack > A new pack", "../Hard");
    assert_eq!(files_below(&home.data().join("packs")).len(), 2);

    let (mut friend, friends_home) = at_title();
    friend.drop_file(&home.path().join(FILE));
    choose(&mut friend, "Not mine");
    let gift = files_below(&friends_home.data().join("packs")).remove(0);
    friend.pad("start");
    choose(&mut friend, "Tools > Edit > Edit this level");
    in_menu(&mut friend, "Save");
    assert_eq!(fs::read(gift).unwrap(), fs::read(home.path().join(FILE)).unwrap());
    assert_eq!(titles(&friends_home), ["One"]);
    assert!(home.path().join("Downloads/My levels.sok").exists());
}

#[test]
fn what_another_program_wrote_in_the_pack_is_kept() {
    let (mut game, home) = with_three_levels();
    let edited = format!(
        "{}\n:: A remark\n\nFour\n6#|#@$-.#|6#\n",
        fs::read_to_string(home.path().join(FILE)).unwrap()
    );
    home.write(FILE, &edited);
    game.pad("y");
    choose(&mut game, "Move later");
    assert_eq!(titles(&home), ["Two", "One", "Three", "Four"]);
    assert_eq!(fs::read_to_string(home.data().join("removed/My levels.sok")).unwrap(), edited);
}

#[test]
fn a_draft_that_is_no_level_stays_a_draft_and_one_that_is_can_be_shared() {
    let (mut game, home) = editing("#####|#@ .#|#####");
    in_menu(&mut game, "Save");
    assert_shows(&mut game, "There is no crate yet, so it stays a draft");
    assert!(!home.path().join(FILE).exists());
    paste(&mut game, ROOM);
    in_menu(&mut game, "Name and share > Copy a link");
    let (mut friend, _home) = at_title();
    paste(&mut friend, game.clipboard());
    assert_eq!(friend.board(), ROOM.trim_end());
    choose(&mut game, "Copy as text");
    assert_eq!(game.clipboard(), ROOM);
}

#[test]
fn a_new_pack_is_never_one_that_had_its_title_before() {
    let (mut game, home) = with_three_levels();
    game.pad("y");
    fill_in(&mut game, "Rename the pack", " of old");
    game.pad("b");
    choose(&mut game, "Name and share > Save in another pack");
    fill_in(&mut game, "A new pack", "My levels");
    assert_shows(&mut game, "Saved as level 1 of My levels");
    assert_eq!((stored(&home).title.as_str(), titles(&home).len()), ("My levels of old", 3));
}
