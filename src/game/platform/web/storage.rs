//! What the browser's storage has to tell. The store itself reaches it through `store/disk/`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::{News, StorageFault};
use crate::game::notice::{Notice, StandingWarning, Trouble};
use crate::game::platform::{KeepStorage, PlayerReturned, StorageAtRisk};
use crate::text::tr;

#[wasm_bindgen(raw_module = "./keeping.js")]
extern "C" {
    /// As JSON.
    #[wasm_bindgen(js_name = storageRisk)]
    fn storage_risk() -> Option<String>;
    #[wasm_bindgen(js_name = keepStorage)]
    fn keep_storage();
}

pub(super) fn plugin(app: &mut App) {
    if let Some(Ok(risk)) = storage_risk().map(|json| serde_json::from_str::<StorageAtRisk>(&json))
    {
        app.insert_resource(risk);
    }
    app.add_observer(pass_on).add_observer(|_: On<KeepStorage>| keep_storage());
}

fn pass_on(news: On<News>, mut commands: Commands) {
    let warning = match news.event() {
        News::Changed => return commands.trigger(PlayerReturned),
        News::Storage(Some(StorageFault::Full)) => Some(tr!("browser-storage-full")),
        News::Storage(Some(StorageFault::Forbidden)) => Some(tr!("browser-storage-forbidden")),
        News::Storage(None) => {
            commands.trigger(Notice::info(tr!("saving-again")));
            None
        }
        _ => return,
    };
    commands.trigger(StandingWarning(Trouble::Storage, warning));
}
