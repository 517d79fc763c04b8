//! The game in other languages.

use std::collections::BTreeSet;

use sokoban::testing::{Headless, Setup};

use crate::menus::tour;
use crate::support::{Home, ROOM, bundled_packs};
use crate::{assert_shows, at_title, at_title_online, choose, playing};

fn on_a_system_in(home: &Home, languages: &[&'static str]) -> Headless {
    Headless::with(home.path(), Setup { languages: languages.to_vec(), ..Setup::default() })
}

/// What is wrong with the screen as it stands, in each language. The game is left in English.
fn faults_in_any_language(game: &mut Headless) -> Vec<String> {
    // A path or a row of moves is cut in English too.
    let (english, cut_anyway) = (game.text(), game.cut_texts());
    let mut faults = Vec::new();
    for language in Headless::languages().into_iter().filter(|&tag| tag != "en") {
        game.set_language(language);
        assert_ne!(game.text(), english, "{} in {language}", game.menu());
        let mut found = game.layout_faults();
        found.extend(
            game.texts_without_glyphs().iter().map(|text| format!("{text:?} lacks a glyph")),
        );
        let mut cut = game.cut_texts();
        cut.retain(|(entity, text)| {
            !english.contains(text) && cut_anyway.iter().all(|(other, _)| other != entity)
        });
        found.extend(cut.iter().map(|(_, text)| format!("{text:?} is cut")));
        faults.extend(found.iter().map(|fault| format!("{language}, {}: {fault}", game.menu())));
    }
    game.set_language("en");
    faults
}

/// The tour finds its way in English, and looks at each screen in every language.
fn check_every_screen(width: u32, height: u32) {
    let (mut game, _home) = at_title_online();
    game.resize(width, height, 1.0);
    let mut faults = BTreeSet::new();
    tour(&mut game, |game| {
        faults.extend(faults_in_any_language(game));
        // Any press would end a ceremony, or be the new binding.
        if !game.text().contains("Skip") && game.menu() != "Capture" {
            game.keys("F9");
            faults.extend(faults_in_any_language(game));
            game.swipe((1.0, 1.0), (1.0, 1.0));
            faults.extend(faults_in_any_language(game));
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

/// Each level's name and tip, and the first hint of each lesson.
fn check_the_campaign(width: u32, height: u32) {
    let (mut game, _home) = at_title();
    game.resize(width, height, 1.0);
    let mut faults = BTreeSet::new();
    for pack in bundled_packs() {
        choose(&mut game, &format!("Map > {}", pack.title));
        game.keys("Home Enter");
        for entry in &pack.entries {
            assert!(game.title().contains(&entry.title));
            if entry.notes.contains("Lesson:") {
                game.keys("h");
            }
            game.swipe((1.0, 1.0), (1.0, 1.0));
            faults.extend(game.cut_texts().into_iter().map(|(_, text)| format!("en: {text:?}")));
            faults.extend(faults_in_any_language(&mut game));
            game.keys("n");
        }
        game.pad("start");
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_campaign_fits_in_every_language_on_an_upright_phone() {
    check_the_campaign(390, 844);
}

#[test]
fn the_campaign_fits_in_every_language_on_a_phone_on_its_side() {
    check_the_campaign(844, 390);
}

#[test]
fn every_screen_fits_in_every_language_on_a_desktop() {
    check_every_screen(1280, 720);
}

#[test]
fn every_screen_fits_in_every_language_on_an_upright_phone() {
    check_every_screen(390, 844);
}

#[test]
fn every_screen_fits_in_every_language_on_a_phone_on_its_side() {
    check_every_screen(844, 390);
}

#[test]
fn the_tour_would_notice_a_missing_glyph_a_cut_and_a_broken_word() {
    let (mut game, _home) = playing(&format!("鱻\n{ROOM}"));
    assert_eq!(game.texts_without_glyphs(), ["鱻"]);
    game.pad("start");
    choose(&mut game, "More > How to play");
    assert_eq!(game.cut_texts(), []);
    for detail in ["lang ".repeat(100), "lang".repeat(15)] {
        game.set_translation(&format!("help-push-detail = {detail}"));
        assert_eq!(game.cut_texts().len(), 1, "{detail}");
    }
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    for language in Headless::languages().into_iter().filter(|&tag| tag != "en") {
        let home = Home::new();
        let path = format!("{}/assets/languages/{language}.ftl", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap();
        let words: String = file.lines().filter(|line| !line.starts_with('#')).collect();
        let lacking = on_a_system_in(&home, &[language]).letters_without_glyphs(&words);
        assert_eq!(lacking, "", "in {language}; scripts/fonts.py cuts the fonts anew");
    }
}

#[test]
fn it_follows_the_system_as_closely_as_it_can() {
    for (languages, word) in [
        (&["de-AT"][..], "Spielen"),
        (&["sv-SE", "pt_PT.UTF-8", "en"], "Jogar"),
        (&["en-GB", "de"], "Play"),
        (&["C"], "Play"),
        (&["zh-TW"], "地图"),
    ] {
        let home = Home::new();
        assert_shows(&mut on_a_system_in(&home, languages), word);
    }
}

#[test]
fn a_choice_applies_at_once_is_kept_and_outlasts_a_reset() {
    let home = Home::new();
    let mut game = Headless::start(home.path());
    choose(&mut game, "Play");
    game.pad("start");
    choose(&mut game, "Settings > Language");
    assert_shows(
        &mut game,
        "Deutsch|English|Español|Français|Nederlands|Português (Brasil)|Русский|日本語",
    );
    assert_eq!(game.texts_without_glyphs(), [""; 0]);
    choose(&mut game, "Русский");
    assert_shows(&mut game, "Язык");
    assert!(game.title().contains("1/15") && !game.title().contains("First"), "{}", game.title());
    game.keys("Escape End Enter ArrowLeft Enter");
    assert_eq!(game.menu(), "Settings");
    assert_shows(&mut game, "Настройки");
    game.quit();

    let mut game = on_a_system_in(&home, &["de"]);
    assert_shows(&mut game, "Карта");
    game.keys("End Enter ArrowDown ArrowDown Enter Enter Home Enter");
    assert_shows(&mut game, "Sprache");
}

#[test]
fn the_campaign_is_translated_and_found_by_its_new_names_and_other_packs_are_left_alone() {
    let words = "world-name-first-steps = Anfang\nlevel-name-first-push = Schubs\nlevel-tip-first-push = Nur zu";
    let (mut game, _home) = at_title();
    game.set_translation(words);
    choose(&mut game, "Play");
    assert_eq!(game.title(), "Anfang 1/15: Schubs - Sokoban");
    assert_shows(&mut game, "Nur zu");
    game.pad("start");
    choose(&mut game, "Tools > Find a level");
    game.type_text("anfang schubs");
    assert_shows(&mut game, "1 LEVEL|");

    let (mut game, _home) =
        playing(&format!("Collection: First Steps\n\nFirst Push\n{ROOM}Tip: Mine\n"));
    game.set_translation(words);
    assert_eq!(game.title(), "First Steps 1/1: First Push - Sokoban");
    assert_shows(&mut game, "Mine");
}

#[test]
fn names_that_the_game_stores_in_english_are_shown_in_the_language() {
    let (mut game, _home) = at_title();
    game.set_translation("pack-pasted = Eingefügt");
    game.set_clipboard(ROOM);
    game.keys("ctrl+v");
    assert!(game.title().starts_with("Eingefügt 1/1"), "{}", game.title());
    let (mut game, _home) = at_title();
    game.set_translation("solution = Lösung");
    choose(&mut game, "Play");
    game.pad("start");
    choose(&mut game, "Tools > Solutions");
    assert_shows(&mut game, "With the level: Lösung 2/2");
}

#[test]
fn what_a_language_lacks_or_gets_wrong_is_english() {
    let (mut game, _home) = at_title();
    game.set_translation("\u{feff}### As Windows saves it\r\nplay = Los\r\nmap = { $nothing }\r\nendless = { unknown }\r\nstray {\r\nmenu-more = Mehr\r\n");
    assert_eq!(crate::buttons(&game)[..5], ["Los", "Map", "Daily", "Endless", "Mehr"]);
}

#[test]
fn dates_and_plurals_take_the_forms_of_the_language() {
    let (mut game, _home) = at_title();
    choose(&mut game, "Daily");
    for (language, date) in [("ru", "2 марта 2027"), ("ja", "2027年3月2日"), ("de", "2. März 2027")]
    {
        game.set_language(language);
        assert_shows(&mut game, date);
    }
    for (moves, words) in [("udrr", "4 хода"), ("ududrr", "6 ходов")] {
        let (mut game, _home) = playing(ROOM);
        game.set_language("ru");
        crate::win(&mut game, moves);
        assert_shows(&mut game, words);
    }
}
