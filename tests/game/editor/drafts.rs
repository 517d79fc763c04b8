//! Ways into the editor, and drafts that are never lost.

use std::fs;

use sokoban::formats::read_pack;
use sokoban::testing::{Headless, Setup};

use super::{editing, in_menu, paste, start_editor, type_rows};
use crate::support::{Home, ROOM, TWO_WAYS, files_below};
use crate::{assert_shows, choose, playing};

#[test]
fn a_draft_that_is_no_level_outlives_a_kill_and_a_backup() {
    let (mut game, home) = editing("");
    type_rows(&mut game, "# $|  @");
    game.wait(500);
    game.settle();
    drop(game);
    assert_eq!(start_editor(&home).sketch(), "#-$|  @");

    let other = Home::new();
    home.run("backup all.zip");
    other.run_with_input("restore -", &fs::read(home.path().join("all.zip")).unwrap());
    let mut game = Headless::start(other.path());
    choose(&mut game, "Create");
    assert_eq!(game.sketch(), "#-$|  @");
}

#[test]
fn the_draft_of_version_2_opens_whole() {
    let home = Home::with_sample("v2");
    let mut game = start_editor(&home);
    assert_eq!(game.sketch(), "######|#@$-.|######");
    // The sample's settings exchange the pad's buttons.
    game.keys("Escape");
    game.click("Name and share");
    assert_shows(&mut game, "Title|Open door|Author|Nobody|Notes|One | Two|");
}

#[test]
fn a_level_or_a_position_is_edited_as_a_copy_that_credits_its_source() {
    let pack = format!("Collection: Cellar\nAuthor: Zyx\n\nAttic\n{TWO_WAYS}");
    let (mut game, home) = playing(&pack);
    game.pad("right start");
    choose(&mut game, "Tools > Edit > Edit this position");
    assert_eq!(game.sketch(), "########|#.$--@*#|#------#|########");
    in_menu(&mut game, "Save");
    assert_eq!(fs::read_to_string(home.path().join("pack.sok")).unwrap(), pack);
    let saved = home.run("export MyLevels").out;
    assert!(saved.contains("Based on “Attic”, level 1 of Cellar, by Zyx."), "{saved}");
}

#[test]
fn opening_a_refused_level_keeps_the_draft_that_was_there() {
    let (game, home) = editing(ROOM);
    game.quit();
    let pack = Some(home.write("bad.sok", format!("{TWO_WAYS}\n#####\n#@$.\n#####\n")));
    let mut game = Headless::with(home.path(), Setup { pack, edits: Some(2), ..Setup::default() });
    assert_shows(&mut game, "a gap in the wall");
    game.keys("b");
    game.keys("s d d d d #");
    assert_shows(&mut game, "Solvable in 1 push");
    in_menu(&mut game, "My levels");
    assert_shows(&mut game, "2 DRAFTS");
    game.pad("right y");
    choose(&mut game, "Delete");
    game.quit();
    assert_eq!(files_below(&home.data().join("drafts")).len(), 1);
}

#[test]
fn the_command_line_refuses_what_cannot_be_edited_before_a_window_opens() {
    let home = Home::new();
    home.write("pack.sok", "#####\n#@$?#\n#####\n");
    for (arguments, cause) in [
        ("edit gone.sok", "no such file"),
        ("edit pack.sok --level 2", "no level 2"),
        ("edit pack.sok", "unknown symbol"),
    ] {
        let run = home.run(arguments);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_pasted_level_begins_a_new_draft_and_keeps_its_author_to_itself() {
    let (mut game, home) = editing(ROOM);
    in_menu(&mut game, "Name and share > Author");
    game.type_text("Me");
    game.keys("Enter Escape Escape ctrl+s");
    paste(&mut game, &format!("{TWO_WAYS}Author: Zyx\n"));
    game.keys("ctrl+s");
    paste(&mut game, "5#|#@$.#|5#");
    paste(&mut game, "6#|#@$-.#|6#");
    game.keys("ctrl+s");
    let pack = read_pack("", home.run("export MyLevels").out.as_bytes()).unwrap();
    let levels =
        pack.entries.iter().map(|entry| (entry.draft().unwrap().rows()[0].len(), &*entry.author));
    assert_eq!(Vec::from_iter(levels), [(9, "Me"), (8, "Zyx"), (6, "Me")]);
    in_menu(&mut game, "My levels");
    game.pad("rb");
    assert_shows(&mut game, "1 DRAFT|");
    game.pad("a");
    assert_eq!(game.sketch(), "#####|#@$.#|#####");
}
