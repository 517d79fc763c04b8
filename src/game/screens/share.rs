//! Links to the level, to its replay and to a challenge on it, and the pack as a file.

use std::sync::Arc;

use bevy::prelude::*;

use super::text_entry::AskForText;
use crate::formats::Link;
use crate::game::menus::Menu;
use crate::game::notice::Notice;
use crate::game::packs::{ExportPack, Sequence};
use crate::game::platform::{Copied, CopyText, OwnAddress};
use crate::game::play::CurrentLevel;
use crate::game::preferences::Preferences;
use crate::game::saving::Progress;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp};
use crate::puzzle::Solution;
use crate::store::LevelProgress;
use crate::text::{tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Share, page)
        .add_observer(copy_link)
        .add_observer(send_challenge)
        .add_observer(set_address);
}

/// To the level, and to a replay if there is a solution.
#[derive(Event, Clone)]
pub(super) struct CopyLink(pub CurrentLevel, pub Option<Arc<Solution>>);

/// With the player's best. It serves as the answer to one, too.
#[derive(Event, Clone)]
pub(super) struct SendChallenge(pub CurrentLevel);

#[derive(Event, Clone)]
struct AddressTyped(String);

/// The desktop game has no address of its own to make links for.
pub(super) fn site_address_item(address: &str) -> Item {
    let ask = AskForText {
        heading: tr!("share-address-heading"),
        text: address.to_owned(),
        event: |text| AddressTyped(text).into(),
    };
    Item::button(tr!("share-site-address"), ask).note(match address {
        "" => tr!("share-address-note"),
        address => verbatim(address),
    })
}

fn page(
    view: ListView,
    current: Res<CurrentLevel>,
    progress: Res<Progress>,
    preferences: Res<Preferences>,
    own_address: Option<Res<OwnAddress>>,
) -> Page {
    let known = progress.of(&current.level);
    let best = known.and_then(LevelProgress::best_to_show).map(|(best, _)| best);
    let replay = tr!("share-link-with-your-solution");
    let mut items = Vec::from_iter(best.as_ref().map(|best| {
        Item::button(tr!("share-challenge"), SendChallenge(current.clone()))
            .detail(tr!("share-challenge-detail", score = best.score()))
    }));
    items.extend([
        Item::button(tr!("share-link-to-the-level"), CopyLink(current.clone(), None))
            .detail(tr!("share-link-to-the-level-detail")),
        match best {
            Some(best) => Item::button(replay, CopyLink(current.clone(), Some(best.clone())))
                .detail(tr!("share-plays", score = best.score())),
            None => Item::new(replay).detail(tr!("share-solve-first")),
        },
        Item::button(tr!("export-the-pack"), ExportPack(current.address.pack.clone()))
            .detail(tr!("share-export-the-pack-detail")),
    ]);
    if own_address.is_none() {
        let address = &preferences.site_address;
        items.push(site_address_item(address).detail(if address.is_empty() {
            tr!("share-not-set")
        } else {
            verbatim(address)
        }));
    }
    Page::new(Layout::DetailedSheet)
        .titled(current.title.clone(), tr!("share"))
        .items(&view, items)
        .with_back()
}

fn copy_link(request: On<CopyLink>, mut commands: Commands) {
    let CopyLink(current, solution) = request.event();
    let fragment = Link::write(&current.level, &current.entry.title, solution.as_deref());
    commands.run_system_cached_with(copy_with_site, fragment);
}

fn send_challenge(request: On<SendChallenge>, progress: Res<Progress>, mut commands: Commands) {
    let CurrentLevel { address, level, entry, .. } = &request.0;
    if let Some((best, is_helped)) = progress.of(level).and_then(LevelProgress::best_to_show) {
        let challenge = Link::challenge(&best, is_helped, Sequence::of(&address.pack).day(entry));
        commands.run_system_cached_with(
            copy_with_site,
            Link::write(level, &entry.title, None) + &challenge,
        );
    }
}

fn copy_with_site(
    In(fragment): In<String>,
    preferences: Res<Preferences>,
    own_address: Option<Res<OwnAddress>>,
    mut commands: Commands,
) {
    let site = own_address.as_ref().map_or(&preferences.site_address, |own| &own.0);
    if let Err(error) = Link::read(&fragment) {
        return commands.trigger(Notice::warning(tr!("share-no-link", cause = error)));
    }
    let what = if site.is_empty() { Copied::LinkWithoutSite } else { Copied::Link };
    commands.trigger(CopyText { what, text: format!("{site}{fragment}") });
}

/// It may be typed without its scheme, or be a whole link that someone sent.
fn set_address(typed: On<AddressTyped>, mut preferences: ResMut<Preferences>) {
    let address = typed.0.split('#').next().unwrap_or_default().trim().replace(' ', "%20");
    let is_whole = address.is_empty() || address.contains("://");
    preferences.site_address = if is_whole { address } else { format!("https://{address}") };
}
