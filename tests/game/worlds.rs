//! Scenery, music and the map.

use sokoban::testing::Headless;

use crate::support::bundled_packs;
use crate::{assert_shows, at_title, choose, win};

fn tunes(game: &mut Headless) -> Vec<String> {
    let names =
        game.sounds().into_iter().filter_map(|path| Some(path.split_once("worlds/")?.1.to_owned()));
    names.filter(|name| !name.contains('-')).collect()
}

fn enter(game: &mut Headless, world: &str) {
    choose(game, &format!("Map > {world}"));
    game.pad("a");
    game.settle();
    game.wait(100);
}

#[test]
fn scenery_differs_from_level_to_level_and_stays_the_same_for_each() {
    let (mut game, home) = at_title();
    enter(&mut game, "Windfall");
    let first = game.scenery();
    game.pad("rb");
    game.wait(1000);
    assert!(first.len() > 50 && game.scenery() != first);
    game.pad("lb");
    game.quit();
    let mut game = Headless::start(home.path());
    enter(&mut game, "Windfall");
    assert_eq!(game.scenery(), first);
}

#[test]
fn high_contrast_and_reduced_motion_stay_plain() {
    for setting in ["Reduced motion", "Theme > Theme"] {
        let (mut game, _home) = at_title();
        enter(&mut game, "Safe Harbour");
        assert!(!game.scenery().is_empty());
        game.pad("start");
        choose(&mut game, &format!("Settings > {setting}"));
        if setting != "Reduced motion" {
            game.pad("left left");
            assert_shows(&mut game, "High contrast");
        }
        game.pad("start");
        game.wait(500);
        assert_eq!((game.menu().as_str(), game.scenery().len()), ("None", 0), "{setting}");
    }
}

#[test]
fn each_world_has_its_own_scenery_tune_and_steps_and_then_comes_to_rest() {
    let (mut game, _home) = at_title();
    let names = "warehouse orchard harbour frost temple palace mine railway".split(' ');
    for (pack, name) in bundled_packs().iter().zip(names) {
        enter(&mut game, &pack.title);
        game.wait(9900);
        assert_eq!(tunes(&mut game), [format!("{name}.ogg")]);
        assert!(game.is_at_rest() && !game.scenery().is_empty(), "{name}");
        game.pad(&crate::dpad(&crate::support::par(&pack.entries[0])[..1]));
        game.wait(50);
        assert!(
            game.sounds().iter().any(|path| path.contains(&format!("worlds/{name}-"))),
            "{name}"
        );
        game.pad("b start");
    }
}

#[test]
fn one_tune_fades_into_the_next() {
    let (mut game, _home) = at_title();
    game.wait(100);
    enter(&mut game, "Thin Ice");
    assert_eq!(tunes(&mut game), ["frost.ogg", "warehouse.ogg"]);
}

#[test]
fn the_map_shows_the_stars_and_the_man_where_he_left_off() {
    let (mut game, home) = at_title();
    enter(&mut game, "Safe Harbour");
    win(&mut game, &crate::support::par(&bundled_packs()[2].entries[0]));
    game.quit();
    let mut game = Headless::start(home.path());
    choose(&mut game, "Map");
    assert_eq!(game.focused().unwrap(), "Safe Harbour");
    assert_shows(&mut game, "Safe Harbour|3/114");
    assert!(game.widgets().contains(&"Image: You are in Safe Harbour".to_owned()));
    game.click("Night Freight");
    assert_eq!(game.menu(), "Levels");
}

#[test]
fn each_world_has_one_landmark_in_view_beside_its_board() {
    // The boards of the last two worlds fill a phone.
    for (width, height, worlds) in [(1280, 800, 8), (390, 844, 6)] {
        let (mut game, _home) = at_title();
        game.resize(width, height, 1.0);
        for pack in bundled_packs().iter().take(worlds) {
            enter(&mut game, &pack.title);
            let board = game.board();
            let squares = board.lines().zip(0..).flat_map(|(line, row)| {
                (0..line.len() as i16).map(move |column| sokoban::puzzle::Square::new(column, row))
            });
            assert!(
                game.has_landmark_clear_of(&Vec::from_iter(squares)),
                "{} at {width}",
                pack.title
            );
            game.pad("start");
        }
    }
}
