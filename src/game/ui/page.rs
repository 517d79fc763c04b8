//! What a screen holds, as plain data.

use std::sync::Arc;

use std::ops::Range;
use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::item::SlideEvent;
use super::list_view::{Arrangement, ListPosition, Zigzag};
use super::metrics::{Metrics, Shape};
use super::prompt::{Prompt, Sign};
use super::{AnyEvent, Collage, Icon, Item, ListView, Notches, Outcome};
use crate::game::assets::Picture;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::platform::Clock;
use crate::game::states::FrameSystems;
use crate::puzzle::Score;
use crate::store::Tally;
use crate::store::settings::Action;
use crate::text::{Phrase, ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentPage>()
        .init_schedule(DescribePage)
        .add_systems(Update, describe_page.in_set(FrameSystems::Describe));
}

/// Runs the open screen's system. That makes data, and touches no entity, so it is cheap enough to
/// do before each frame is drawn, and before each press on a menu.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DescribePage;

pub(super) fn describe_page(mut commands: Commands) {
    commands.run_schedule(DescribePage);
}

#[derive(Resource, Default, Deref)]
pub(crate) struct CurrentPage(Page);

pub(crate) trait PagesApp {
    /// Makes `page` the system that describes that menu.
    fn add_page<M>(&mut self, menu: Menu, page: impl IntoSystem<(), Page, M>) -> &mut Self;
}

impl PagesApp for App {
    fn add_page<M>(&mut self, menu: Menu, page: impl IntoSystem<(), Page, M>) -> &mut Self {
        self.add_systems(DescribePage, page.pipe(make_current).run_if(in_state(menu)))
    }
}

fn make_current(
    In(page): In<Page>,
    mut current: ResMut<CurrentPage>,
    mut stack: ResMut<MenuStack>,
) {
    // An empty list may only be loading, and must not lose the player's place in it.
    if page.list.count > 0 {
        stack.focus(page.list.focus);
        stack.scroll_to(page.list.first);
    }
    current.0 = page;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// The board, with nothing over it. Blocks go in a strip beneath.
    #[default]
    Board,
    /// The board, with an [`Outcome`] and buttons in a strip beneath it.
    Strip,
    Title,
    /// A [`Collage`] that fills the window, with buttons at its foot.
    Stage,
    /// A list in a panel over the board.
    Dialog,
    /// A wider panel, with its buttons side by side.
    Panel,
    /// Likewise, with its buttons as the keys of a keyboard.
    Keyboard,
    /// A list that has the screen to itself.
    Sheet,
    /// Likewise, with two lines to a row.
    DetailedSheet,
    Cards,
    /// Six weeks.
    Calendar,
    /// Places along a road.
    Map,
    /// A few pictures, all in view.
    Gallery,
}

impl Layout {
    pub(crate) fn is_sheet(self) -> bool {
        matches!(
            self,
            Self::Sheet
                | Self::DetailedSheet
                | Self::Cards
                | Self::Calendar
                | Self::Map
                | Self::Gallery
        )
    }

    /// Its few items are large buttons, and all in view.
    pub(crate) fn has_buttons(self) -> bool {
        matches!(self, Self::Title | Self::Strip | Self::Stage)
    }

    pub(crate) fn is_dialog(self) -> bool {
        matches!(self, Self::Dialog | Self::Panel | Self::Keyboard)
    }

    /// A short menu that scrolled would look complete without its last items.
    fn arrangement(self, count: usize, metrics: Metrics) -> Arrangement {
        let (rows, room) = (metrics.dialog_rows(), metrics.map_room());
        match self {
            Self::Dialog
                if metrics.shape != Shape::Slim && (rows + 1..=2 * rows).contains(&count) =>
            {
                Arrangement::TwoColumns
            }
            Self::Cards => Arrangement::Cards,
            Self::Gallery if metrics.has_wide_gallery() => Arrangement::Columns(count),
            Self::Panel | Self::Strip | Self::Stage => Arrangement::Columns(count),
            Self::Title | Self::Gallery => Arrangement::Columns(1),
            Self::Map if room.x > room.y => Arrangement::Zigzag(Zigzag::Rightwards),
            Self::Map => Arrangement::Zigzag(Zigzag::Downwards),
            Self::Calendar => Arrangement::Columns(7),
            Self::Keyboard => Arrangement::Keys,
            _ => Arrangement::Rows,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Header {
    /// The small line above the title.
    pub caption: Phrase,
    /// The end of that line, such as the level's number. It is never cut.
    pub place: Phrase,
    pub title: Phrase,
    pub stats: Vec<Stat>,
    pub tally: Option<Tally>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Stat {
    pub label: Phrase,
    pub value: usize,
    pub aside: Phrase,
}

impl Stat {
    pub(crate) fn new(label: Phrase, value: usize) -> Self {
        Self { label, value, aside: Phrase::NONE }
    }
}

/// What stands above the items, and takes no focus.
#[derive(Clone, PartialEq)]
pub(crate) enum Block {
    Heading(Phrase),
    Text(Phrase),
    /// The first row and the first column are labels. The second column is the one that matters.
    Table(Vec<Vec<Phrase>>),
    /// With its size in physical pixels, once it is painted, in room of that height.
    Picture(Option<(Handle<Image>, Vec2)>, f32),
    /// A row of dots. The one that is lit moves on as the count grows.
    Busy(usize),
    Playback {
        is_playing: bool,
        moves: Notches,
        text: Phrase,
        /// Stretches of moves to pick out on the bar.
        marks: Vec<Range<usize>>,
        /// The moves after which another crate is taken up.
        ticks: Vec<usize>,
    },
    /// Rows of choices. A click on one sets the page's slider to its place among them all.
    Palette(Vec<Vec<Swatch>>),
    /// The text on either side of the caret.
    TextField {
        name: Phrase,
        before: String,
        /// By an input method.
        composing: String,
        after: String,
    },
}

#[derive(Clone, PartialEq)]
pub(crate) struct Swatch {
    pub name: Phrase,
    pub face: SwatchFace,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SwatchFace {
    Tile(Picture),
    Sign(Icon),
}

impl Block {
    /// It asks for the frames that keep it moving.
    pub(crate) fn busy(clock: &mut Clock) -> Self {
        const BEAT: Duration = Duration::from_millis(120);
        clock.wake_at(clock.now() + BEAT);
        Self::Busy((clock.now().as_millis() / BEAT.as_millis()) as usize)
    }

    /// Moves and pushes, in a column for each score that there is.
    pub(crate) fn scores(columns: impl IntoIterator<Item = (Phrase, Option<Score>)>) -> Self {
        let [mut names, mut moves, mut pushes] =
            [Phrase::NONE, tr!("heading-moves"), tr!("heading-pushes")].map(|label| vec![label]);
        for (name, score) in columns {
            if let Some(score) = score {
                names.push(name);
                moves.push(score.moves.to_phrase());
                pushes.push(score.pushes.to_phrase());
            }
        }
        Self::Table(vec![names, moves, pushes])
    }
}

#[derive(Clone, Default)]
pub(crate) struct Page {
    pub layout: Layout,
    pub header: Header,
    pub blocks: Vec<Block>,
    pub outcome: Outcome,
    pub scene: Collage,
    /// A notice that stays for as long as the page has it.
    pub status: Option<(Icon, Phrase)>,
    /// The board leaves room for a line beneath it.
    pub has_strip: bool,
    /// The board runs on under the header and the prompts.
    pub is_zoomed: bool,
    pub list: ListPosition,
    /// The items that exist, with their places in the list.
    pub items: Vec<(usize, Item)>,
    pub prompts: Vec<Prompt>,
    /// For the slider of a [`Block::Playback`], or the choices of a [`Block::Palette`].
    pub on_slide: Option<SlideEvent>,
    /// The page is a ceremony, which any press ends with this event.
    pub on_skip: Option<AnyEvent>,
}

impl Page {
    pub(crate) fn new(layout: Layout) -> Self {
        Self { layout, ..default() }
    }

    pub(crate) fn header(self, header: Header) -> Self {
        Self { header, ..self }
    }

    pub(crate) fn titled(self, caption: Phrase, title: Phrase) -> Self {
        self.header(Header { caption, title, ..default() })
    }

    pub(crate) fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    pub(crate) fn items(self, view: &ListView, items: Vec<Item>) -> Self {
        self.long_list(view, items.len(), |index| items[index].clone())
    }

    /// Calls `item` for only those of `count` items that will exist.
    pub(crate) fn long_list(
        self,
        view: &ListView,
        count: usize,
        mut item: impl FnMut(usize) -> Item,
    ) -> Self {
        let (list, described) = view.place(self.layout.arrangement(count, *view.metrics), count);
        Self { list, items: described.map(|index| (index, item(index))).collect(), ..self }
    }

    pub(crate) fn on(mut self, action: Action, label: Phrase, event: impl Into<AnyEvent>) -> Self {
        self.prompts.push(Prompt::new(action, label, Some(event.into())));
        self
    }

    /// Like [`Self::on`], but no prompt is shown.
    pub(crate) fn shortcut(self, action: Action, event: impl Into<AnyEvent>) -> Self {
        self.on(action, Phrase::NONE, event)
    }

    /// Shows a prompt for an action that is answered elsewhere.
    pub(crate) fn prompt(mut self, action: Action, label: Phrase) -> Self {
        self.prompts.push(Prompt::new(action, label, None));
        self
    }

    /// Gives the last prompt another sign than its action usually has.
    pub(crate) fn sign(mut self, sign: Sign) -> Self {
        if let Some(last) = self.prompts.last_mut() {
            last.sign = Some(sign);
        }
        self
    }

    pub(crate) fn on_slide<E: Into<AnyEvent> + 'static>(self, event: fn(usize) -> E) -> Self {
        Self { on_slide: Some(Arc::new(move |notch| event(notch).into())), ..self }
    }

    pub(crate) fn skipped_by(self, label: Phrase, event: impl Into<AnyEvent>) -> Self {
        Self { on_skip: Some(event.into()), ..self }.prompt(Action::Confirm, label)
    }

    pub(crate) fn with_back(self) -> Self {
        self.on(Action::Back, tr!("back"), GoBack)
    }

    pub(crate) fn focused(&self) -> Option<&Item> {
        self.items.iter().find(|(index, _)| *index == self.list.focus).map(|(_, item)| item)
    }

    /// The focused item's prompts, and then the page's.
    pub(crate) fn all_prompts(&self) -> impl Iterator<Item = &Prompt> {
        self.focused().into_iter().flat_map(|item| &item.prompts).chain(&self.prompts)
    }
}
