//! Widgets under the mouse, and as a screen reader meets them.

use crate::menus::tour;
use crate::support::{TWO_WAYS, many_levels};
use crate::{agree_to_watch, assert_shows, at_title, choose, focus, playing};

#[test]
fn a_click_fires_on_release_and_only_where_it_began() {
    let (mut game, _home) = at_title();
    game.wait(300);
    let [map, endless] = ["Map", "Endless"].map(|text| game.text_area(text).at(0.5, 0.5));
    game.drag_between(map, endless);
    assert_eq!(game.menu(), "Title");
    game.left_button(true);
    game.wait(500);
    assert_eq!(game.menu(), "Title");
    game.left_button(false);
    assert_eq!(game.menu(), "Endless");
}

#[test]
fn widgets_keep_their_entities_while_their_screen_is_open() {
    let (mut game, _home) = at_title();
    choose(&mut game, "Settings");
    let names = ["Button: Controls", "Switch: Reduced motion", "Slider: Text size"];
    let before = names.map(|name| game.widget(name).1);
    choose(&mut game, "Reduced motion > Mute");
    game.resize(1000, 900, 1.0);
    assert_eq!(names.map(|name| game.widget(name).1), before);
}

#[test]
fn a_slider_is_clicked_and_dragged() {
    let (mut game, _home) = at_title();
    choose(&mut game, "Settings");
    focus(&mut game, "Mute");
    let slider = game.widget("Slider: Music volume").0;
    for (from, to, value) in [(0.3, 0.3, "30%"), (0.3, 0.8, "80%"), (0.5, -2.0, "0%")] {
        game.drag_between(slider.at(from, 0.5), slider.at(to, 0.5));
        game.widget(&format!("SpinButton: Music volume = {value}"));
        assert_eq!(game.focused().unwrap(), "Music volume");
    }
}

#[test]
fn a_scroll_bar_is_clicked_and_dragged_in_a_list_and_among_cards() {
    let (mut game, _home) = playing(&many_levels(300).join("\n"));
    game.pad("start");
    for (screen, first, last) in
        [("Settings", "|Controls|", "|Reset to defaults|"), ("Levels", "PAGE 1 OF", "PAGE 20 OF")]
    {
        choose(&mut game, screen);
        let bar = game.widget("ScrollBar: Scroll").0;
        game.drag_between(bar.at(0.5, 0.02), bar.at(0.5, 1.2));
        assert_shows(&mut game, last);
        assert!(!game.text().contains(first));
        game.drag_between(bar.at(0.5, 0.01), bar.at(0.5, 0.01));
        assert_shows(&mut game, first);
        game.pad("b");
    }
}

#[test]
fn the_replay_bar_is_clicked_and_dragged() {
    let (mut game, _home) = playing(&format!("{TWO_WAYS}\nSolution\nRllL\n"));
    game.pad("start");
    choose(&mut game, "Tools > Solutions > With the level: Solution");
    agree_to_watch(&mut game);
    let bar = game.widget("Slider: Timeline").0;
    for (from, to, moves) in [(0.75, 0.75, "Rll"), (0.75, 0.25, "R"), (0.25, 1.1, "RllL")] {
        game.drag_between(bar.at(from, 0.5), bar.at(to, 0.5));
        game.wait(1000);
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn on_every_screen_the_focused_widget_and_the_prompts_have_names_and_roles() {
    let (mut game, _home) = crate::at_title_online();
    tour(&mut game, |game| {
        let widgets = game.widgets();
        let is_first_level = game.text().ends_with("|Move");
        assert!(
            is_first_level || widgets.iter().any(|widget| widget.starts_with("Button: ")),
            "{}",
            game.menu()
        );
        assert!(widgets.iter().all(|widget| !widget.starts_with("Unknown")), "{widgets:?}");
        if let Some(name) = game.focused() {
            assert!(!name.is_empty() && widgets.iter().any(|widget| widget.contains(&name)));
        }
    });
}

#[test]
fn a_click_counts_even_if_the_mouse_has_left_by_the_end_of_the_frame() {
    let (mut game, _home) = at_title();
    game.wait(300);
    let map = game.text_area("Map").at(0.5, 0.5);
    game.click_in_passing(map, (5.0, 5.0));
    assert_eq!(game.menu(), "Map");
}
