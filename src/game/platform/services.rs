//! Small things that the game asks of the system.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::formats::Source;
use crate::generator::{Day, Seed};
use crate::letslogic::{Address, Key, SiteError};
use crate::store::{Place, StoredDraft};
use crate::text::{Phrase, ToPhrase, tr, verbatim};

/// Puts text on the clipboard, and tells the player.
#[derive(Event, Clone)]
pub(crate) struct CopyText {
    pub what: Copied,
    pub text: String,
}

/// What a page runs when the player leaves it, since no frame follows then.
#[derive(Event)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "a desktop has `AppExit`"))]
pub(crate) struct BeforeLeaving(pub Arc<dyn Fn() + Send + Sync>);

#[derive(Clone, Copy)]
pub(crate) enum Copied {
    Board,
    Selection,
    Level,
    Moves,
    Result,
    Link,
    LinkWithoutSite,
}

impl Copied {
    /// What the player is told.
    pub(crate) fn news(self) -> Phrase {
        tr!("copied", what = self)
    }
}

/// A message chooses its sentence by this.
impl ToPhrase for Copied {
    fn to_phrase(&self) -> Phrase {
        verbatim(match self {
            Self::Board => "board",
            Self::Selection => "selection",
            Self::Level => "level",
            Self::Moves => "moves",
            Self::Result => "result",
            Self::Link => "link",
            Self::LinkWithoutSite => "link-without-site",
        })
    }
}

/// Asks for the clipboard's text. [`Pasted`] is the answer.
#[derive(Event, Clone, Copy)]
pub(crate) struct PasteRequested;

/// The clipboard's text, which is empty if it holds none.
#[derive(Event)]
pub(crate) struct Pasted(pub String);

/// The player is there. Desktops do not count a pad's buttons as a sign of that.
#[derive(Event)]
pub(crate) struct KeepScreenOn;

/// Where systems differ.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Abilities {
    pub rumble: bool,
    /// Files can be dropped on the window.
    pub file_drop: bool,
    /// Command stands for Ctrl, and Option types symbols.
    pub has_mac_keyboard: bool,
    pub full_screen: bool,
    /// Until some other device is used, the player is taken to have only fingers.
    pub is_touch_first: bool,
    /// The game is a web page. It cannot quit or list folders, and may be closed with no warning.
    pub is_page: bool,
}

impl Default for Abilities {
    fn default() -> Self {
        Self {
            rumble: true,
            file_drop: true,
            has_mac_keyboard: false,
            full_screen: true,
            is_touch_first: false,
            is_page: false,
        }
    }
}

/// Gives the player a file, among their downloads.
#[derive(Event, Clone)]
pub(crate) struct OfferFile {
    pub stem: String,
    pub extension: &'static str,
    pub bytes: Arc<[u8]>,
}

/// Asks for the browser's file picker. [`FileChosen`] is the answer.
#[derive(Event)]
pub(crate) struct PickFile;

/// A file was dropped on the game, or picked.
#[derive(Event)]
pub(crate) struct FileChosen(pub Source);

/// A link was followed or pasted. This is its part from the `#` on.
#[derive(Event)]
pub(crate) struct LinkOpened(pub String);

/// The address of the page that the game is on. A desktop has none.
#[derive(Resource)]
pub(crate) struct OwnAddress(pub String);

/// Where LetsLogic is, and a key that goes before the stored one.
#[derive(Resource)]
pub(crate) struct SiteAccess {
    pub address: Result<Address, SiteError>,
    pub key: Option<Result<Key, SiteError>>,
}

/// What is open now, for a page to return to when it is reloaded.
#[derive(Event, Clone, Serialize, Deserialize)]
pub(crate) enum InView {
    Nothing,
    Level(Place),
    /// The editor, on the draft of that name.
    Draft(String),
    /// The editor, on a board that has not been changed yet, and so has no file.
    NewDraft(Box<StoredDraft>),
}

/// The browser's Back was pressed while a menu was open.
#[derive(Event)]
pub(crate) struct BackRequested;

/// It exists in a browser that needs a word about its storage.
#[derive(Resource, Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StorageAtRisk {
    pub risk: StorageRisk,
    /// The player has heard of it on an earlier visit.
    pub is_told: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum StorageRisk {
    /// The game is in a frame of another site, whose storage some browsers drop when they quit.
    Framed,
    /// Safari drops it after seven days without a visit.
    Expires,
    /// Firefox keeps it for good only if the player agrees.
    NeedsConsent,
}

/// There is a solution to lose now, so a browser should be asked never to clear its storage.
#[derive(Event)]
pub(crate) struct KeepStorage;

/// Opens the game outside its frame.
#[derive(Event, Clone, Copy)]
pub(crate) struct OpenOwnSite;

/// A page shows its loading screen until this.
#[derive(Event)]
pub(crate) struct FirstPictureReady;

/// Asks to fill the screen, or to stop.
#[derive(Event)]
pub(crate) struct FillScreen(pub bool);

/// A browser enters and leaves full screen as it sees fit, and then says so.
#[derive(Event)]
pub(crate) struct ScreenFilled(pub bool);

/// Seeds for new levels. Each follows from the one before, so the platform picks only the first.
#[derive(Resource)]
pub(crate) struct Seeds(pub Seed);

impl Seeds {
    pub(crate) fn take(&mut self) -> Seed {
        let next = self.0.next();
        std::mem::replace(&mut self.0, next)
    }
}

/// What some keys type on the player's layout, each named by its position, such as `KeyW`.
#[derive(Event)]
pub(crate) struct KeysType(pub Vec<(String, char)>);

/// How long a sound that loops takes to fade in, or out.
pub(crate) const FADE: std::time::Duration = std::time::Duration::from_millis(1500);

/// On a sound that loops. The platform fades it, so that no frames need be drawn meanwhile.
#[derive(Component)]
pub(crate) struct FadingOut;

/// On a sound: from -1 at the left to 1 at the right.
#[derive(Component, Clone, Copy)]
pub(crate) struct Pan(pub f32);

/// The player's local date. The tests set it.
#[derive(Resource)]
pub(crate) struct Today(pub Box<dyn Fn() -> Day + Send + Sync>);

impl Default for Today {
    fn default() -> Self {
        Self(Box::new(Day::today))
    }
}
