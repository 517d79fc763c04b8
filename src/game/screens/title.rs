//! The title screen.

use bevy::prelude::*;

use super::more::More;
use super::scene::ShowScene;
use crate::game::editor::OpenEditor;
use crate::game::menus::{Menu, MenuStack, OpenMenu};
use crate::game::packs::{Campaign, Days, LaunchTarget, LoadPack, OpenFailed, OpenPack, Sequence};
use crate::game::platform::{Abilities, QuitRequested, Today};
use crate::game::states::Screen;
use crate::game::ui::{Icon, Item, Layout, ListView, Page, PagesApp, Value};
use crate::generator::Day;
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Title, page)
        .add_observer(point_at)
        .add_observer(fall_back)
        .add_systems(OnEnter(Screen::Title), load_daily_puzzles)
        .add_systems(
            OnEnter(Screen::Loaded),
            show_title.run_if(not(resource_exists::<LaunchTarget>)),
        );
}

#[derive(Event, Clone, Copy)]
struct PointAt(usize);

fn show_title(mut commands: Commands) {
    commands.trigger(ShowScene::Title);
}

/// Whether today's puzzle is solved is not known until then.
fn load_daily_puzzles(mut commands: Commands) {
    commands.trigger(LoadPack::new(PackId::Daily));
}

fn page(view: ListView, campaign: Campaign, today: Res<Today>, abilities: Res<Abilities>) -> Page {
    let last = campaign.progress.place();
    let (label, play) =
        (if last.is_some() { tr!("continue") } else { tr!("play") }, OpenPack::resuming(last));
    let mut more = vec![
        Item::closing_button(tr!("packs"), OpenMenu(Menu::Packs)).icon(Icon::Folder),
        Item::closing_button(tr!("title-create"), OpenEditor::LastDraft).icon(Icon::Pen),
        Item::closing_button(tr!("settings"), OpenMenu(Menu::Settings)).icon(Icon::Menu),
        Item::closing_button(tr!("how-to-play"), OpenMenu(Menu::Help)).icon(Icon::Helped),
    ];
    if !abilities.is_page {
        more.push(Item::closing_button(tr!("title-quit"), QuitRequested).icon(Icon::Cross));
    }
    let items = vec![
        Item::button(label, play.clone()).icon(Icon::Play).detail(whereabouts(&campaign)).primary(),
        Item::button(tr!("map"), OpenMenu(Menu::Map)).icon(Icon::Map),
        daily(&campaign, today.0()),
        Item::button(tr!("endless"), OpenMenu(Menu::Endless)).icon(Icon::Endless),
        More { layout: Layout::Title, blocks: Vec::new(), items: more }.button().icon(Icon::More),
    ];
    let way_out = PointAt(if abilities.is_page { 0 } else { items.len() - 1 });
    Page::new(Layout::Title)
        .items(&view, items)
        .shortcut(Action::Back, way_out)
        .shortcut(Action::Menu, play)
}

/// Where the first button leads. A pack is not loaded just to say so, since it may be huge.
fn whereabouts(campaign: &Campaign) -> Phrase {
    let place = campaign.place();
    let address =
        place.map_or_else(|| campaign.next_unsolved(None), |place| campaign.going_on_from(place));
    match (address.and_then(|address| campaign.packs.level(&address)), place) {
        (Some(level), _) => match Sequence::caption(&level) {
            (pack, place) if place.is_empty() => pack.short(),
            (pack, place) => pack.short().beside(place),
        },
        (None, Some(place)) => {
            let label = campaign.progress.pack_label_at(place).unwrap_or_default();
            Sequence::pack_name(&place.pack, label).short()
        }
        (None, None) => Phrase::NONE,
    }
}

fn daily(Campaign { packs, progress }: &Campaign, today: Day) -> Item {
    let (item, days) =
        (Item::button(tr!("title-daily"), OpenMenu(Menu::Daily)), Days::new(packs, progress));
    if days.is_solved(today) {
        item.icon(Icon::Flame).detail(tr!("daily-in-a-row", days = days.streak(today)))
    } else if packs.is_loading(&PackId::Daily) {
        item.icon(Icon::Calendar)
    } else {
        item.icon(Icon::Calendar).detail(tr!("title-daily-waits")).value(Value::Badge)
    }
}

fn point_at(item: On<PointAt>, mut stack: ResMut<MenuStack>) {
    stack.focus(item.0);
}

fn fall_back(failed: On<OpenFailed>, screen: Res<State<Screen>>, mut commands: Commands) {
    if *screen == Screen::Loaded {
        commands.trigger(ShowScene::Title);
    } else if failed.was_resuming {
        commands.trigger(OpenMenu(Menu::Packs));
    }
}
