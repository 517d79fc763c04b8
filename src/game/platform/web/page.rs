//! The page round the game: its title, the clipboard, and files coming and going.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::{News, Refusal};
use crate::formats::{Source, plain_text};
use crate::game::language::Language;
use crate::game::notice::Notice;
use crate::game::platform::{
    Abilities, Copied, CopyText, FileChosen, FillScreen, FirstPictureReady, KeepScreenOn, KeysType,
    OfferFile, PasteRequested, Pasted, PickFile, ScreenFilled,
};
use crate::text::tr;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(message: &str);
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = setBackdrop)]
    fn set_backdrop(colour: &str);
    #[wasm_bindgen(js_name = canFillScreen)]
    fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    fn fill_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = keepScreenOn)]
    fn keep_screen_on();
    #[wasm_bindgen(js_name = canvasSize)]
    fn canvas_width_and_height() -> Vec<u32>;
    #[wasm_bindgen(js_name = isApple)]
    fn is_apple() -> bool;
    #[wasm_bindgen(js_name = isTouchFirst)]
    fn is_touch_first() -> bool;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = takeFile)]
    fn take_file() -> Vec<u8>;
    #[wasm_bindgen(js_name = download)]
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, if_refused: &str);
    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str, if_refused: &str);
    #[wasm_bindgen(js_name = pasteText)]
    fn paste_text();
}

pub(super) fn plugin(app: &mut App) {
    let abilities = Abilities {
        has_mac_keyboard: is_apple(),
        full_screen: can_fill_screen(),
        is_touch_first: is_touch_first(),
        is_page: true,
        ..default()
    };
    app.insert_resource(abilities)
        .add_observer(pass_on)
        .add_observer(|_: On<FirstPictureReady>| show_game())
        .add_observer(|fill: On<FillScreen>| fill_screen(fill.0))
        .add_observer(|_: On<KeepScreenOn>| keep_screen_on())
        .add_observer(|_: On<PickFile>| pick_file())
        .add_observer(|_: On<PasteRequested>| paste_text())
        .add_observer(copy)
        .add_observer(offer)
        .add_systems(Last, report_exit.run_if(on_message::<AppExit>))
        .add_systems(Last, (follow_title, follow_backdrop.run_if(resource_changed::<ClearColor>)));
}

/// In the page's own pixels.
pub(super) fn canvas_size() -> UVec2 {
    UVec2::from_slice(&canvas_width_and_height()).max(UVec2::ONE)
}

/// The browser answers later.
#[derive(Resource)]
struct Copying(Copied);

fn copy(copy: On<CopyText>, language: Res<Language>, mut commands: Commands) {
    commands.insert_resource(Copying(copy.what));
    let if_refused = language.say(&tr!("browser-refuses-copy", what = copy.what));
    match copy.what {
        Copied::Link | Copied::Result => share_text(&copy.text, &if_refused),
        _ => copy_text(&copy.text, &if_refused),
    }
}

fn offer(offer: On<OfferFile>, mut commands: Commands) {
    let name = format!("{}.{}", offer.stem, offer.extension);
    download(&name, &offer.bytes);
    commands.trigger(Notice::info(tr!("browser-downloading", name = name)));
}

fn pass_on(news: On<News>, copying: Option<Res<Copying>>, mut commands: Commands) {
    match news.event() {
        News::Pasted(text) => commands.trigger(Pasted(text.clone())),
        News::File { name } => {
            let stem = name.trim_end_matches(".gz");
            let name = plain_text(stem.rsplit_once('.').map_or(stem, |(stem, _)| stem));
            commands.trigger(FileChosen(Source::Memory { name, bytes: take_file().into() }));
        }
        News::Copied => {
            copying.iter().for_each(|copying| commands.trigger(Notice::info(copying.0.news())))
        }
        News::Refused(refusal) => commands.trigger(Notice::warning(match refusal {
            Refusal::LargeFile { name, limit } => {
                tr!("browser-large-file", name = name, limit = limit)
            }
            Refusal::UnreadableFile(name) => tr!("browser-unreadable-file", name = name),
            Refusal::Picker => tr!("browser-refuses-picker"),
            Refusal::Paste => tr!("browser-refuses-paste"),
            Refusal::Tab(address) => tr!("browser-refuses-tab", address = address),
        })),
        News::FullScreen(is_filled) => commands.trigger(ScreenFilled(*is_filled)),
        News::Keys(keys) => commands.trigger(KeysType(keys.clone())),
        _ => {}
    }
}

/// A page has no Quit, so the game ends only on an error.
fn report_exit(language: Res<Language>) {
    show_failure(&language.say(&tr!("page-crashed")));
}

/// winit does not pass a window's title on to the page.
fn follow_title(window: Single<&Window, Changed<Window>>) {
    set_title(&window.title);
}

/// The page shows round the game, beside a notch.
fn follow_backdrop(colour: Res<ClearColor>) {
    set_backdrop(&colour.to_srgba().to_hex());
}
