//! Turns the current page into UI nodes. Each region is rebuilt only when its content changes.

mod blocks;
mod body;
mod brush;
mod buttons;
mod cards;
mod focus;
mod footer;
mod header;
mod pointer;
mod rows;
mod transition;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use focus::FocusTarget;
pub use pointer::Clickable;

use super::{CurrentPage, Metrics, Notice, Notices, Page, refresh_page};
use crate::game::assets::{Interface, Look};
use crate::game::board::Viewport;
use crate::game::clock::Clock;
use crate::game::input::LastDevice;
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use brush::Brush;

pub(super) fn plugin(app: &mut App) {
    let can_draw = resource_exists::<Look>.and_then(resource_exists::<Interface>);
    app.add_plugins((focus::plugin, pointer::plugin, transition::plugin))
        .add_systems(Startup, spawn_regions)
        .add_systems(Update, draw.run_if(can_draw).in_set(Frame::Draw).after(refresh_page));
}

/// From back to front.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Region {
    Header,
    Dimmer,
    Body,
    Focus,
    Curtain,
    Footer,
    Notices,
}

fn spawn_regions(mut commands: Commands) {
    use Region::{Body, Curtain, Dimmer, Focus, Footer, Header, Notices};
    for region in [Header, Dimmer, Body, Focus, Curtain, Footer, Notices] {
        let node = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        commands.spawn((region, node, GlobalZIndex(region as i32), Pickable::IGNORE));
    }
}

/// What the look of every region depends on.
#[derive(SystemParam)]
struct Style<'w> {
    look: Res<'w, Look>,
    interface: Res<'w, Interface>,
    metrics: Res<'w, Metrics>,
    preferences: Res<'w, Preferences>,
    device: Res<'w, LastDevice>,
}

#[derive(Default)]
struct Drawn {
    page: Page,
    notices: Vec<Notice>,
    is_zoomed: bool,
}

fn draw(
    page: Res<CurrentPage>,
    notices: Res<Notices>,
    viewport: Res<Viewport>,
    style: Style,
    regions: Query<(Entity, &Region)>,
    mut drawn: Local<Drawn>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Style { look, interface, metrics, preferences, device } = &style;
    let (old, notices, is_zoomed) =
        (&drawn.page, notices.showing(), viewport.is_zoomed() && !page.hides_board());
    let is_restyled = look.is_changed()
        || metrics.is_changed()
        || preferences.is_changed()
        || device.is_changed();
    let is_stale = is_restyled || old.layout != page.layout || drawn.is_zoomed != is_zoomed;
    if !is_stale && *old == **page && drawn.notices == notices {
        return;
    }

    let brush = Brush {
        colours: look.colours,
        interface,
        metrics: **metrics,
        settings: preferences,
        device,
        is_zoomed,
    };
    for (entity, region) in &regions {
        let mut redraw = |differs: bool, paint: &dyn Fn(&mut ChildSpawnerCommands)| {
            if is_stale || differs {
                commands.entity(entity).despawn_children().with_children(paint);
            }
        };
        match region {
            Region::Header => {
                redraw(old.header != page.header, &|parent| brush.header(parent, &page))
            }
            Region::Body => {
                let differs = old.blocks != page.blocks
                    || old.items != page.items
                    || (old.focus, old.count) != (page.focus, page.count);
                redraw(differs, &|parent| brush.body(parent, &page));
            }
            Region::Footer => redraw(!old.all_prompts().eq(page.all_prompts()), &|parent| {
                brush.footer(parent, &page)
            }),
            Region::Notices => {
                let differs = drawn.notices != notices || old.blocks.len() != page.blocks.len();
                redraw(differs, &|parent| brush.notices(parent, &page, &notices));
            }
            Region::Dimmer | Region::Focus | Region::Curtain => {}
        }
    }
    clock.stay_awake();
    *drawn = Drawn { page: page.clone(), notices, is_zoomed };
}
