//! The page's language, its live region, its text field, and the glyphs that it fetches.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::News;
use crate::game::platform::{
    FieldTyped, FontArrived, GlyphsWanted, LanguageChanged, OpenField, ScreenReader, Spoken,
    SystemLanguages,
};

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str, is_chosen: bool);
}

#[wasm_bindgen(raw_module = "./glyphs.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchGlyphs)]
    fn fetch_glyphs(letters: &str);
    #[wasm_bindgen(js_name = takeFont)]
    fn take_font() -> Vec<u8>;
}

#[wasm_bindgen(raw_module = "./speech.js")]
extern "C" {
    fn speak(words: &str, is_answer: bool);
}

#[wasm_bindgen(raw_module = "./field.js")]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    fn show_field(name: &str, text: &str, area: &[f32], ink: &str, paper: &str);
    #[wasm_bindgen(js_name = hideField)]
    fn hide_field();
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SystemLanguages(browser_languages()))
        .add_observer(pass_on)
        .add_observer(|to: On<LanguageChanged>| set_language(to.locale.tag, to.is_chosen))
        .add_observer(|wanted: On<GlyphsWanted>| fetch_glyphs(&wanted.0))
        .add_observer(|spoken: On<Spoken>| speak(&spoken.words, spoken.is_answer))
        .add_systems(Last, follow_field);
}

fn pass_on(news: On<News>, mut commands: Commands) {
    match news.event() {
        News::Font => commands.trigger(FontArrived(take_font())),
        News::ScreenReader => commands.insert_resource(ScreenReader),
        News::Typed(text) => commands.trigger(FieldTyped(text.clone())),
        _ => {}
    }
}

/// In each frame, because a text that the game refuses changes the page's field and not its own.
fn follow_field(field: Res<OpenField>) {
    let Some(field) = &field.0 else { return hide_field() };
    let area = [field.area.min.x, field.area.min.y, field.area.width(), field.area.height()];
    let [ink, paper] = [field.ink, field.paper].map(|colour| colour.to_srgba().to_hex());
    show_field(&field.name, &field.text, &area, &ink, &paper);
}
