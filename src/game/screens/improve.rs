//! The wait for a shorter solution, and what it saves.

use bevy::prelude::*;

use super::hud::Hud;
use super::replay::WatchShortcuts;
use crate::game::help::{IMPROVING, ImproveRequested, Improvement};
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::platform::Clock;
use crate::game::saving::Progress;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp};
use crate::solver::Measure;
use crate::store::settings::Action;
use crate::wording::{saving, short_name};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Improve, page).add_observer(open).add_observer(report);
}

/// It exists once the search is over.
#[derive(Resource)]
struct Outcome(Improvement);

fn open(_: On<ImproveRequested>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.remove_resource::<Outcome>();
    stack.open(Menu::Improve);
}

fn report(ended: On<Improvement>, stack: Res<MenuStack>, mut commands: Commands) {
    if !stack.contains(Menu::Improve) {
        let title = short_name(&ended.request.level.title());
        commands.trigger(Notice::info(match &ended.shorter {
            Some(new) => {
                let saved = saving(ended.request.original.score(), new.score());
                format!("{title}: a shorter solution {saved}. It is under Solutions")
            }
            None => format!("{title}: nothing shorter was found"),
        }));
    }
    commands.insert_resource(Outcome(ended.clone()));
}

fn page(
    view: ListView,
    hud: Hud,
    progress: Res<Progress>,
    outcome: Option<Res<Outcome>>,
    mut clock: ResMut<Clock>,
) -> Page {
    let page = hud.page(Layout::Panel, &progress);
    let Some(Outcome(Improvement { request, shorter, is_proved })) = outcome.as_deref() else {
        let seconds = IMPROVING.time.as_secs();
        return page
            .block(Block::Heading("Looking for a shorter way".into()))
            .block(Block::busy(&mut clock))
            .block(Block::Text(format!("This takes up to {seconds} seconds. You need not wait.")))
            .on(Action::Back, "Go on", GoBack);
    };
    let fewer = if request.measure == Measure::Moves { "moves" } else { "pushes" };
    let proof = if *is_proved { format!(" No solution has fewer {fewer}.") } else { String::new() };
    let Some(shorter) = shorter else {
        return page
            .block(Block::Heading(if *is_proved { "Already the best" } else { "No gain" }.into()))
            .block(Block::Text(format!("Nothing shorter was found.{proof}")))
            .items(&view, vec![Item::button("Done", GoBack)])
            .with_back();
    };
    let (before, after) = (request.original.score(), shorter.score());
    let watch = WatchShortcuts {
        level: request.level.clone(),
        longer: request.original.clone(),
        shorter: shorter.clone(),
    };
    let saved = saving(before, after);
    page.block(Block::Heading("A shorter way".into()))
        .block(Block::scores([("Improved", Some(after)), ("Yours", Some(before))]))
        .block(Block::Text(format!("It {saved}.{proof} It counts as helped, and yours is kept.")))
        .items(&view, vec![Item::button("Watch", watch), Item::button("Done", GoBack)])
        .with_back()
}
