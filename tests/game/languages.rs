//! The game in other languages.

use sokoban::testing::{Headless, Setup};

use crate::menus::tour;
use crate::support::{Home, ROOM};
use crate::{assert_shows, at_title, at_title_online, choose, playing};

fn on_a_system_in(home: &Home, languages: &[&'static str]) -> Headless {
    Headless::with(home.path(), Setup { languages: languages.to_vec(), ..Setup::default() })
}

/// The tour finds its way in English, and looks at each screen in every language.
fn check_every_screen(width: u32, height: u32, scale_factor: f32) {
    let (mut game, _home) = at_title_online();
    game.resize(width, height, scale_factor);
    let mut faults = std::collections::BTreeSet::new();
    tour(&mut game, |game| {
        let (english, menu) = (game.text(), game.menu());
        // Any press would end a ceremony, or be the new binding.
        let may_press = !english.contains("Skip") && menu != "Capture";
        for device in ["pad", "keyboard", "touch"].into_iter().take(if may_press { 3 } else { 1 }) {
            match device {
                "keyboard" => game.keys("F9"),
                "touch" => game.swipe((1.0, 1.0), (1.0, 1.0)),
                _ => {}
            }
            // A path or a player's title is cut alike in every language.
            let cut_anyway = game.cut_texts().len();
            for language in Headless::languages().into_iter().filter(|&tag| tag != "en") {
                game.set_language(language);
                assert_ne!(game.text(), english, "{menu} in {language}");
                let mut found = game.layout_faults();
                found.extend(
                    game.texts_without_glyphs()
                        .iter()
                        .map(|text| format!("{text:?} lacks a glyph")),
                );
                let cut = game.cut_texts();
                found.extend((cut.len() > cut_anyway).then(|| format!("{cut:?} is cut")));
                faults.extend(
                    found.iter().map(|fault| format!("{language}, {menu}, by {device}: {fault}")),
                );
            }
            game.set_language("en");
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn every_screen_fits_in_every_language_on_a_desktop() {
    check_every_screen(1280, 720, 1.0);
}

#[test]
fn every_screen_fits_in_every_language_on_an_upright_phone() {
    check_every_screen(390, 844, 1.0);
}

#[test]
fn every_screen_fits_in_every_language_on_a_phone_on_its_side() {
    check_every_screen(844, 390, 1.0);
}

#[test]
fn the_tour_would_notice_a_missing_glyph_a_cut_and_a_broken_word() {
    let (mut game, _home) = playing(&format!("鱻\n{ROOM}"));
    assert_eq!(game.texts_without_glyphs(), ["鱻"]);
    game.pad("start");
    assert_eq!(game.cut_texts(), [""; 0]);
    game.set_translation(&format!("resume = {}", "weiter ".repeat(40)));
    assert_eq!(game.cut_texts().len(), 1);
    choose(&mut game, "More > How to play");
    game.set_translation(&format!("help-push-detail = {}", "lang".repeat(12)));
    assert_eq!(game.cut_texts().len(), 1);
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
        "Deutsch|English|Español|Français|Nederlands|Português (Brasil)|Русский|日本語|简体中文",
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
    let (mut game, _home) = playing(ROOM);
    game.set_language("ru");
    for (moves, words) in [("ud", "2 хода"), ("ududu", "5 ходов")] {
        game.keys("r");
        game.set_clipboard(moves);
        game.keys("ctrl+v");
        if game.menu() == "Question" {
            game.keys("ArrowLeft Enter");
        }
        assert_shows(&mut game, words);
    }
}
