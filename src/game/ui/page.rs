use std::collections::HashMap;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;

use super::item::Prompt;
use super::stack::Opened;
use super::{Effect, Icon, Item, Menu, MenuStack, Metrics};
use crate::game::saving::Tally;
use crate::game::schedule::Frame;
use crate::store::Rating;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .init_resource::<CurrentPage>()
        .add_systems(Update, refresh_page.in_set(Frame::Draw));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// The board, with nothing over it.
    #[default]
    Board,
    /// The board, with a bar of progress beneath.
    Transport,
    Title,
    /// A list in a panel over the board.
    Dialog,
    /// A wider panel, with its buttons side by side.
    Panel,
    /// A list that has the screen to itself.
    Sheet,
    /// Likewise, with two lines to a row.
    DetailedSheet,
    Cards,
}

impl Layout {
    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Sheet | Self::DetailedSheet | Self::Cards)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Header {
    pub kicker: String,
    pub title: String,
    pub stats: Vec<Stat>,
    pub tally: Option<Tally>,
}

#[derive(Clone, PartialEq)]
pub struct Stat {
    pub label: &'static str,
    pub value: String,
    pub aside: String,
}

/// What stands above the items, and takes no focus.
#[derive(Clone, PartialEq)]
pub enum Block {
    Heading(String),
    Text(String),
    /// A small notice that stays for as long as it is true.
    Status(Icon, String),
    Rating(Rating),
    /// The first row and the first column are labels. The second column is the one that matters.
    Table(Vec<Vec<String>>),
    Tally(Tally),
    /// A row of dots. The one that is lit moves on as the count grows.
    Busy(usize),
    Playback {
        is_playing: bool,
        fraction: f32,
        text: String,
    },
}

/// What a screen needs in order to build only what is visible.
#[derive(Clone, Copy, Default)]
pub struct View {
    pub opened: Opened,
    pub metrics: Metrics,
}

#[derive(Clone, Default, PartialEq)]
pub struct Page {
    pub layout: Layout,
    pub header: Header,
    pub blocks: Vec<Block>,
    /// The visible items, which start at `first`.
    pub items: Vec<Item>,
    pub first: usize,
    pub count: usize,
    pub focus: usize,
    pub columns: usize,
    pub capacity: usize,
    pub prompts: Vec<Prompt>,
}

impl Page {
    pub fn new(layout: Layout) -> Self {
        Self { layout, columns: 1, ..default() }
    }

    pub fn header(self, header: Header) -> Self {
        Self { header, ..self }
    }

    pub fn titled(self, kicker: impl Into<String>, title: impl Into<String>) -> Self {
        self.header(Header { kicker: kicker.into(), title: title.into(), ..default() })
    }

    pub fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    pub fn items(self, view: View, items: Vec<Item>) -> Self {
        self.some_of(view, items.len(), |index| items[index].clone())
    }

    /// Makes only those of `count` items that fit on screen. Add the blocks first.
    pub fn some_of(
        mut self,
        View { opened, metrics }: View,
        count: usize,
        item: impl FnMut(usize) -> Item,
    ) -> Self {
        let UVec2 { x: columns, y: rows } = metrics.capacity(&self, count);
        (self.columns, self.capacity) = (columns as usize, (columns * rows) as usize);
        (self.count, self.focus) = (count, opened.focus.min(count.saturating_sub(1)));
        self.first = match self.layout {
            Layout::Cards => self.focus / self.capacity * self.capacity,
            _ => opened
                .first
                .clamp((self.focus + 1).saturating_sub(self.capacity), self.focus)
                .min(count.saturating_sub(self.capacity)),
        };
        self.items = (self.first..count.min(self.first + self.capacity)).map(item).collect();
        self
    }

    pub fn on(mut self, action: Action, label: &'static str, effect: Effect) -> Self {
        self.prompts.push(Prompt { action, label, effect: Some(effect) });
        self
    }

    /// Shows a prompt for an action that is answered elsewhere.
    pub fn prompt(mut self, action: Action, label: &'static str) -> Self {
        self.prompts.push(Prompt { action, label, effect: None });
        self
    }

    pub fn with_back(self) -> Self {
        self.on(Action::Back, "Back", Effect::back())
    }

    /// A panel without the board's header belongs to some other screen.
    pub fn hides_board(&self) -> bool {
        self.layout.is_sheet() || (self.layout == Layout::Panel && self.header.title.is_empty())
    }

    pub fn focused(&self) -> Option<&Item> {
        self.items.get(self.focus.checked_sub(self.first)?)
    }

    /// The focused item's prompts, and then the page's.
    pub fn all_prompts(&self) -> impl Iterator<Item = &Prompt> {
        self.focused().into_iter().flat_map(|item| &item.prompts).chain(&self.prompts)
    }
}

#[derive(Resource, Default, Deref)]
pub struct CurrentPage(Page);

#[derive(Resource, Default)]
struct Pages(HashMap<Menu, SystemId<In<View>, Page>>);

pub trait PagesApp {
    fn add_page<M>(
        &mut self,
        menu: Menu,
        page: impl IntoSystem<In<View>, Page, M> + 'static,
    ) -> &mut Self;
}

impl PagesApp for App {
    fn add_page<M>(
        &mut self,
        menu: Menu,
        page: impl IntoSystem<In<View>, Page, M> + 'static,
    ) -> &mut Self {
        let page = self.world_mut().register_system(page);
        self.world_mut().resource_mut::<Pages>().0.insert(menu, page);
        self
    }
}

pub fn refresh_page(world: &mut World) {
    let view =
        View { opened: world.resource::<MenuStack>().top(), metrics: *world.resource::<Metrics>() };
    let build = world.resource::<Pages>().0.get(&view.opened.menu).copied();
    let page = build.and_then(|build| world.run_system_with(build, view).ok()).unwrap_or_default();
    if page.count > 0 {
        let mut stack = world.resource_mut::<MenuStack>();
        stack.focus(page.focus);
        stack.scroll(page.first);
    }
    world.resource_mut::<CurrentPage>().0 = page;
}
