//! Every screen, by each device alone.

use std::collections::BTreeSet;

use sokoban::testing::Headless;

use crate::support::{ROOM, bundled_packs, par};
use crate::{assert_shows, at_title, at_title_online, choose, dpad, focus, playing, until, win};

/// Visits every screen by pad, and calls `look` on each. The game is from `at_title_online`.
pub fn tour(game: &mut Headless, mut look: impl FnMut(&mut Headless)) {
    let mut visit = |game: &mut Headless, path: &str, menu: &str, leaves_to: Option<&str>| {
        if !path.is_empty() {
            choose(game, path);
        }
        game.wait(300);
        assert_eq!(game.menu(), menu, "{path}");
        look(game);
        if let Some(below) = leaves_to {
            game.pad(if menu == "Capture" { "start" } else { "b" });
            assert_eq!(game.menu(), below, "leaving {menu}");
        }
    };
    visit(game, "", "Title", None);
    visit(game, "More", "More", Some("Title"));
    visit(game, "How to play > Controls", "Controls", Some("Help"));
    visit(game, "", "Help", Some("Title"));
    visit(game, "Map > First Steps", "Levels", Some("Map"));
    visit(game, "", "Map", Some("Title"));
    // The levels of that year are not ready-made.
    game.set_date("2038-03-02");
    visit(game, "Daily", "Daily", None);
    game.hold_searches();
    game.pad("a");
    visit(game, "", "MakingDaily", Some("Daily"));
    game.release_searches();
    game.pad("b");
    visit(game, "Settings > Reset to defaults", "Question", Some("Settings"));
    visit(game, "Controls > Redo", "Capture", Some("Bindings"));
    visit(game, "", "Bindings", Some("Settings"));
    visit(game, "Language", "Languages", Some("Settings"));
    visit(game, "Credits", "Credits", Some("Settings"));
    visit(game, "Backup", "Backup", Some("Settings"));
    visit(game, "Theme", "Themes", Some("Settings"));
    visit(game, "", "Settings", Some("Title"));
    visit(game, "Packs > Add a pack > Type a path", "TextEntry", Some("Files"));
    visit(game, "", "Files", Some("Packs"));
    visit(game, "LetsLogic", "LetsLogic", None);
    game.set_clipboard(crate::support::letslogic::KEY);
    choose(game, "Paste your key");
    until(game, |game| game.text().contains('2'));
    visit(game, "Collections", "Collections", Some("LetsLogic"));
    visit(game, "", "LetsLogic", Some("Packs"));
    game.set_clipboard(ROOM);
    game.keys("ctrl+v Escape");
    choose(game, "Packs");
    focus(game, "Pasted levels");
    game.pad("y");
    visit(game, "Remove > Remove > Removed packs", "Removed", Some("Packs"));
    visit(game, "", "Packs", Some("Pause"));
    choose(game, "Title screen");
    visit(game, "Continue", "None", None);
    game.pad("select");
    visit(game, "", "Cursor", Some("None"));
    game.pad("lb start");
    visit(game, "Tools > Solutions > With the level: Solution 52/12", "Question", None);
    game.pad("left a");
    visit(game, "", "Replay", Some("Solutions"));
    visit(game, "", "Solutions", Some("Tools"));
    visit(game, "Share", "Share", Some("Tools"));
    visit(game, "Find a level", "Find", Some("Tools"));
    visit(game, "Lines", "Lines", Some("Tools"));
    visit(game, "Play backward", "None", None);
    game.pad(&format!("{} start", dpad("lurdlurd")));
    visit(game, "Tools > Timeline", "Replay", Some("None"));
    game.pad("ls start");
    visit(game, "Tools > Lines", "Lines", None);
    game.pad("y");
    visit(game, "", "Options", Some("Lines"));
    game.pad("b");
    visit(game, "More", "More", Some("Tools"));
    visit(game, "", "Tools", Some("Pause"));
    visit(game, "More", "More", Some("Pause"));
    visit(game, "", "Pause", Some("None"));
    let packs = bundled_packs();
    win(game, &par(&packs[0].entries[14]));
    visit(game, "Improve", "Improve", Some("Complete"));
    visit(game, "More", "More", Some("Complete"));
    visit(game, "Next world", "Journey", Some("Arrival"));
    visit(game, "", "Arrival", Some("Complete"));
    visit(game, "", "Complete", Some("None"));
    game.pad("start");
    visit(game, "Title screen > Map > Night Freight", "Levels", None);
    game.keys("End");
    game.pad("a");
    win(game, &par(&packs[7].entries[14]));
    visit(game, "Finish", "Ending", Some("Ending"));
    visit(game, "", "Ending", Some("Title"));
    game.set_clipboard(crate::support::ONE_PUSH);
    game.keys("ctrl+v");
    win(game, "r");
    visit(game, "Finish", "PackEnd", None);
    game.set_clipboard(&crate::challenges::ON_ROOM.replace("=0", "=1"));
    game.keys("ctrl+v");
    visit(game, "", "Challenge", Some("None"));
    visit(game, "", "None", None);
    win(game, "drulurrurd");
    visit(game, "Watch both", "SideBySide", Some("Complete"));
    visit(game, "", "Complete", None);
    game.keys("ctrl+v");
    visit(game, "", "Challenge", Some("None"));
    game.pad("start");
    choose(game, "Title screen");
    visit(game, "Create", "Editor", None);
    game.set_clipboard(crate::editor::EASY_START);
    game.keys("ctrl+v");
    game.pad("up");
    visit(game, "", "Editor", None);
    game.pad("start");
    visit(game, "Board", "EditorBoard", Some("EditorPause"));
    visit(game, "Name and share", "EditorDetails", Some("EditorPause"));
    visit(game, "How to edit", "EditorHelp", Some("EditorPause"));
    visit(game, "My levels", "MyLevels", Some("EditorPause"));
    visit(game, "Solver > Make it harder", "HarderStarts", Some("EditorSolver"));
    visit(game, "", "EditorSolver", Some("EditorPause"));
    visit(game, "", "EditorPause", None);
    visit(game, "Title screen > Endless", "Endless", None);
    game.hold_searches();
    visit(game, "Fiendish", "Making", Some("Endless"));
    visit(game, "", "Endless", Some("Title"));
}

#[test]
fn the_pad_reaches_and_leaves_every_screen_and_the_focus_always_shows() {
    let (mut game, _home) = at_title_online();
    let mut seen = BTreeSet::new();
    tour(&mut game, |game| {
        let has_items = !["None", "Cursor", "Replay", "Capture", "Making", "MakingDaily", "Editor"]
            .contains(&game.menu().as_str())
            && !game.text().contains("Whenever you undo")
            && !game.text().contains("Skip");
        assert_eq!(game.focused().is_some(), has_items, "{}", game.menu());
        seen.insert(game.menu());
    });
    let all = "Arrival Backup Bindings Capture Challenge Collections Complete Controls Credits Cursor Daily Editor EditorBoard EditorDetails EditorHelp EditorPause EditorSolver Ending Endless Files Find HarderStarts Help Improve Journey Languages LetsLogic Levels Lines Making MakingDaily Map More MyLevels None Options PackEnd Packs Pause Question Removed Replay Settings Share SideBySide Solutions TextEntry Themes Title Tools";
    assert_eq!(Vec::from_iter(seen).join(" "), all);
}

#[test]
fn the_keyboard_alone_works_the_menus() {
    let (mut game, _home) = at_title();
    for (keys, menu) in [
        ("s s s ArrowDown Enter Enter", "Packs"),
        ("Space", "Levels"),
        ("ArrowRight Enter", "None"),
        ("Escape End Enter End ArrowUp Enter", "Help"),
        ("Escape Escape", "None"),
    ] {
        game.keys(keys);
        assert_eq!(game.menu(), menu, "{keys}");
    }
    assert!(game.title().contains("2/15"));
}

#[test]
fn the_mouse_alone_works_the_menus() {
    let (mut game, _home) = at_title();
    game.click("More");
    game.click("Settings");
    game.wheel(-30.0);
    assert_eq!(game.focused().unwrap(), "Reset to defaults");
    for (text, menu) in [
        ("Reset to defaults", "Question"),
        ("Cancel", "Settings"),
        ("Back", "Title"),
        ("Map", "Map"),
        ("First Steps", "Levels"),
        ("7", "None"),
        ("Next", "None"),
        ("Menu", "Pause"),
        ("Resume", "None"),
    ] {
        game.click(text);
        assert_eq!(game.menu(), menu, "{text}");
    }
    assert!(game.title().contains("8/15") && game.moves().is_empty());
}

#[test]
fn a_dialog_keeps_the_focus_and_the_presses_to_itself() {
    let (mut game, _home) = playing(ROOM);
    game.pad("start up");
    assert_eq!(game.focused().unwrap(), "More");
    game.pad("down left right y lb");
    assert_eq!((game.focused().unwrap().as_str(), game.moves().as_str()), ("Resume", ""));
}

#[test]
fn the_end_of_a_pack_leads_to_what_is_left() {
    let (mut game, _home) = playing(&format!("{}\n{ROOM}", crate::support::ONE_PUSH));
    game.pad("rb");
    win(&mut game, "rr");
    game.pad("a");
    assert_shows(&mut game, "1 level left");
    game.pad("a");
    assert!(game.title().contains("1/2"));
}

#[test]
fn no_move_of_the_title_scene_leaks_into_the_level() {
    let (mut game, _home) = at_title();
    for frames in 0..14 {
        (0..frames).for_each(|_| game.frame());
        game.pad("a");
        assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", ""), "{frames}");
        game.pad("start up a up a");
    }
}

#[test]
fn the_short_menus_keep_the_rest_one_step_further_in() {
    let (mut game, _home) = at_title();
    for (path, items) in [
        ("", "Play|Map|Daily|Endless|More"),
        ("More", "Packs|Create|Settings|How to play|Quit"),
        ("Packs > First Steps", ""),
        ("", "Resume|Levels|Map|Tools|More"),
        ("Tools", "Lines|Timeline|Play backward|Solutions|Share|More"),
        ("More", "Restart|Solve from here|Edit|Find a level|Next unsolved"),
    ] {
        if !path.is_empty() {
            choose(&mut game, path);
        }
        if items.is_empty() {
            game.pad("a start");
        } else {
            let mut shown = crate::buttons(&game);
            shown.retain(|name| name != "Back" && name != "Select");
            assert_eq!(shown.join("|"), items);
        }
    }
}
