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
use crate::text::{Phrase, saving, tr};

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
        let title = ended.request.level.title.short();
        commands.trigger(Notice::info(match &ended.shorter {
            Some(new) => {
                let saved = saving(ended.request.original.score(), new.score());
                tr!("improve-found-later", level = title, saving = saved)
            }
            None => tr!("improve-nothing-later", level = title),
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
            .block(Block::Heading(tr!("improve-looking-for-a-shorter-way")))
            .block(Block::busy(&mut clock))
            .block(Block::Text(tr!("improve-wait", seconds = seconds)))
            .on(Action::Back, tr!("improve-go-on"), GoBack);
    };
    let proof = is_proved.then(|| match request.measure {
        Measure::Moves => tr!("improve-fewest-moves"),
        Measure::Pushes => tr!("improve-fewest-pushes"),
    });
    let Some(shorter) = shorter else {
        return page
            .block(Block::Heading(if *is_proved {
                tr!("improve-already-the-best")
            } else {
                tr!("improve-no-gain")
            }))
            .block(Block::Text(Phrase::sentences(
                [tr!("improve-nothing")].into_iter().chain(proof),
            )))
            .items(&view, vec![Item::button(tr!("done"), GoBack)])
            .with_back();
    };
    let (before, after) = (request.original.score(), shorter.score());
    let watch = WatchShortcuts {
        level: request.level.clone(),
        longer: request.original.clone(),
        shorter: shorter.clone(),
    };
    let saved = tr!("improve-saves", saving = saving(before, after));
    let kept = tr!("improve-kept");
    page.block(Block::Heading(tr!("improve-a-shorter-way")))
        .block(Block::scores([
            (tr!("improve-improved"), Some(after)),
            (tr!("improve-yours"), Some(before)),
        ]))
        .block(Block::Text(Phrase::sentences([saved].into_iter().chain(proof).chain([kept]))))
        .items(&view, vec![Item::button(tr!("watch"), watch), Item::button(tr!("done"), GoBack)])
        .with_back()
}
