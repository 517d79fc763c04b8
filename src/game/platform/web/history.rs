//! The tab's history: what a reload returns to, and the browser's Back.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::News;
use crate::formats::Link;
use crate::game::menus::Menu;
use crate::game::platform::{
    BackRequested, InView, LinkOpened, OpenOwnSite, OwnAddress, SiteAccess,
};
use crate::letslogic::Address;
use crate::store::Place;
use crate::store::packs::PackId;

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> String;
    #[wasm_bindgen(js_name = letsLogicAddress)]
    fn lets_logic_address() -> Option<String>;
    #[wasm_bindgen(js_name = openOwnSite)]
    fn open_own_site();
    /// What follows the site's address, from the `#` on.
    #[wasm_bindgen(js_name = fragment)]
    pub(crate) fn fragment() -> String;
    #[wasm_bindgen(js_name = storedPlace)]
    fn stored_place() -> Option<String>;
    #[wasm_bindgen(js_name = storePlace)]
    fn store_place(place: Option<String>, fragment: &str);
    #[wasm_bindgen(js_name = setMenuOpen)]
    fn set_menu_open(is_open: bool);
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OwnAddress(site_address()))
        .insert_resource(SiteAccess {
            address: Address::new(lets_logic_address().as_deref()),
            key: None,
        })
        .add_observer(pass_on)
        .add_observer(remember)
        .add_observer(|_: On<OpenOwnSite>| open_own_site())
        .add_systems(Last, follow_menu.run_if(state_changed::<Menu>));
}

/// What this tab showed before it was reloaded. Format 2 kept a bare place.
pub(crate) fn view_in_history() -> Option<InView> {
    let text = stored_place()?;
    ron::from_str(&text).or_else(|_| ron::from_str(&text).map(InView::Level)).ok()
}

fn remember(view: On<InView>) {
    match view.event() {
        InView::Nothing => store_place(None, ""),
        InView::Level(Place { pack: PackId::Link(levels), .. }) => {
            store_place(ron::to_string(view.event()).ok(), &Link::fragment(levels));
        }
        other => store_place(ron::to_string(other).ok(), ""),
    }
}

fn follow_menu(menu: Res<State<Menu>>) {
    set_menu_open(!matches!(**menu, Menu::None | Menu::Title | Menu::Editor));
}

fn pass_on(news: On<News>, mut commands: Commands) {
    match news.event() {
        News::Link(fragment) => commands.trigger(LinkOpened(fragment.clone())),
        News::Back => commands.trigger(BackRequested),
        _ => {}
    }
}
