//! The end of a world, and of the campaign.

use sokoban::testing::Headless;

use crate::campaign::with_all_solved_but;
use crate::support::{Home, bundled_packs, par};
use crate::{assert_shows, at_title, choose, win};

/// He has just won the last level that First Steps had left, and Windfall is untouched.
fn at_the_end_of_a_world() -> (Headless, Home) {
    let packs = bundled_packs();
    let left: Vec<_> = packs.iter().flat_map(|pack| &pack.entries).skip(14).collect();
    let (mut game, home) = with_all_solved_but(&left);
    game.pad("a");
    win(&mut game, &par(left[0]));
    (game, home)
}

fn at_the_ending(width: u32, height: u32, settings: &str) -> (Headless, Home) {
    let packs = bundled_packs();
    let (mut game, home) = with_all_solved_but(&[&packs[0].entries[0]]);
    game.resize(width, height, 1.0);
    if !settings.is_empty() {
        choose(&mut game, &format!("Settings > {settings}"));
        game.pad("b");
    }
    choose(&mut game, "Play");
    win(&mut game, "RR");
    choose(&mut game, "Finish");
    (game, home)
}

fn has_man_in(game: &Headless, world: &str) -> bool {
    game.widgets().contains(&format!("Image: You are in {world}"))
}

#[test]
fn the_island_is_restored_and_stays_so_and_the_man_walks_on_to_the_next_world() {
    let (mut game, home) = at_the_end_of_a_world();
    game.pad("a");
    assert!(game.restored_worlds().is_empty() && has_man_in(&game, "First Steps"));
    game.watch(2200);
    assert!(game.restored_worlds() == ["First Steps"] && has_man_in(&game, "First Steps"));
    game.watch(1800);
    assert!(has_man_in(&game, "Windfall"));
    game.watch(600);
    assert_shows(&mut game, "WORLD 2 OF 8|Windfall");
    game.watch(9900);
    assert!(game.is_at_rest());
    game.quit();

    let mut game = Headless::start(home.path());
    choose(&mut game, "Map");
    assert!(game.restored_worlds() == ["First Steps"] && has_man_in(&game, "Windfall"));
}

#[test]
fn a_world_with_levels_left_is_passed_but_not_restored() {
    let (mut game, _home) = at_title();
    choose(&mut game, "Map > First Steps");
    game.keys("End Enter");
    win(&mut game, &par(&bundled_packs()[0].entries[14]));
    choose(&mut game, "Next world");
    game.watch(1500);
    assert_shows(&mut game, "14 LEVELS LEFT FOR LATER");
    assert!(game.restored_worlds().is_empty());
}

#[test]
fn any_press_skips_the_journey_and_moves_nobody() {
    let presses: [fn(&mut Headless); 7] = [
        |game| game.pad("right"),
        |game| game.pad("start"),
        |game| game.keys("q"),
        |game| game.key("ArrowLeft", true),
        |game| game.click("Thin Ice"),
        |game| game.swipe((5.0, 5.0), (5.0, 5.0)),
        |game| game.swipe((400.0, 300.0), (300.0, 300.0)),
    ];
    let (mut game, _home) = at_the_end_of_a_world();
    for (number, press) in presses.into_iter().enumerate() {
        choose(&mut game, "Next world");
        assert_eq!(game.menu(), "Journey");
        press(&mut game);
        game.watch(500);
        assert_eq!(game.menu(), "Arrival", "press {number}");
        if number + 1 < presses.len() {
            game.pad("b");
        }
    }
    game.pad("a");
    game.watch(1000);
    assert!(game.title().starts_with("Windfall 1/38") && game.moves().is_empty());
}

#[test]
fn on_the_map_each_direction_goes_the_way_that_it_looks() {
    for (width, height) in [(1280, 720), (390, 844), (844, 390)] {
        let (mut game, _home) = at_title();
        game.resize(width, height, 1.0);
        choose(&mut game, "Map");
        for world in bundled_packs() {
            for (button, way) in [
                ("left", (-1.0, 0.0)),
                ("right", (1.0, 0.0)),
                ("up", (0.0, -1.0)),
                ("down", (0.0, 1.0)),
            ] {
                crate::focus(&mut game, &world.title);
                game.pad(button);
                let middle = |game: &Headless, name: &str| {
                    game.widget(&format!("Button: {name}")).0.at(0.5, 0.5)
                };
                let reached = game.focused().unwrap();
                let (from, to) = (middle(&game, &world.title), middle(&game, &reached));
                let along = (to.0 - from.0) * way.0 + (to.1 - from.1) * way.1;
                assert!(
                    reached == world.title || along > 20.0,
                    "{button} from {} at {width}",
                    world.title
                );
            }
        }
    }
}

#[test]
fn the_ending_shows_each_world_and_then_the_credits_and_comes_to_rest() {
    for (width, height, settings) in
        [(1280, 800, ""), (390, 844, ""), (844, 390, ""), (720, 520, "Reduced motion")]
    {
        let (mut game, _home) = at_the_ending(width, height, settings);
        let mut seen = String::new();
        for _ in 0..90 {
            assert_eq!(game.layout_faults(), [""; 0], "at {width}");
            seen += &game.text();
            game.watch(500);
        }
        seen += &game.text();
        let mut parts = vec!["The last train leaves".to_owned()];
        for pack in bundled_packs() {
            let pushes: usize = pack
                .entries
                .iter()
                .map(|entry| par(entry).matches(char::is_uppercase).count())
                .sum();
            let levels = pack.entries.len();
            parts.push(format!(
                "{}|{levels} of {levels} solved, in {pushes} pushes|{}",
                pack.title,
                3 * levels
            ));
        }
        parts.extend(["Hiroyuki Imabayashi", "Other packs", "The end"].map(String::from));
        let places: Vec<_> = parts
            .iter()
            .map(|part| seen.find(part).unwrap_or_else(|| panic!("no {part:?} at {width}")))
            .collect();
        assert!(places.is_sorted() && game.is_at_rest(), "at {width}");
    }
}

#[test]
fn with_less_motion_the_credits_stand_still() {
    for (settings, is_still) in [("", false), ("Reduced motion", true)] {
        let (mut game, _home) = at_the_ending(1280, 800, settings);
        game.watch(29_000);
        let before = game.text_area("Sokoban");
        game.watch(300);
        assert_eq!(game.text_area("Sokoban") == before, is_still);
    }
}
