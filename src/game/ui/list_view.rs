//! Which of a page's items are in view.

use std::collections::HashMap;
use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Metrics;
use crate::game::menus::{Menu, MenuStack};

/// Up to this many rows all exist, and scroll. Of a longer list, only those in view do.
const LONGEST_WHOLE_LIST: usize = 60;
/// For the one frame before a list has been measured.
const ROWS_AT_FIRST: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MeasuredRows>();
}

/// How many rows Bevy's layout found room for, on each menu.
#[derive(Resource, Default)]
pub(super) struct MeasuredRows(pub HashMap<Menu, usize>);

/// How a page's items stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// One below the other, scrolling.
    Rows,
    /// All in view: down one column, and then down a second.
    TwoColumns,
    /// All in view, in this many columns.
    Columns(usize),
    /// All in view, as the keys of a keyboard.
    Keys,
    /// All in view, in two lines, and by turns in one and the other.
    Zigzag(Zigzag),
    /// A grid that turns by the page.
    Cards,
}

/// The way that it leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Zigzag {
    Rightwards,
    Downwards,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ListPosition {
    pub count: usize,
    pub focus: usize,
    /// The first item in view.
    pub first: usize,
    /// How many are in view at once.
    pub capacity: usize,
    pub columns: usize,
    /// The index at the top of the second column, if the list goes on in one.
    pub second_column: Option<usize>,
    pub zigzag: Option<Zigzag>,
}

/// What a screen needs in order to describe only the items that will exist.
#[derive(SystemParam)]
pub(crate) struct ListView<'w> {
    stack: Res<'w, MenuStack>,
    rows: Res<'w, MeasuredRows>,
    pub(super) metrics: Res<'w, Metrics>,
}

impl ListView<'_> {
    /// Where the list stands once the focus is in view, and the items to describe.
    pub(super) fn place(
        &self,
        arrangement: Arrangement,
        count: usize,
    ) -> (ListPosition, Range<usize>) {
        let top = self.stack.top();
        let focus = top.focus.min(count.saturating_sub(1));
        let (columns, capacity, first) = match arrangement {
            Arrangement::Columns(columns) => (columns.max(1), count.max(1), 0),
            Arrangement::TwoColumns | Arrangement::Zigzag(_) => (1, count.max(1), 0),
            Arrangement::Keys => (self.metrics.key_columns(), count.max(1), 0),
            Arrangement::Cards => {
                let grid = self.metrics.card_grid();
                let capacity = grid.element_product() as usize;
                (grid.x as usize, capacity, focus / capacity * capacity)
            }
            Arrangement::Rows => {
                let rows = self.rows.0.get(&top.menu).copied().unwrap_or(ROWS_AT_FIRST);
                let first = top.first.clamp((focus + 1).saturating_sub(rows), focus);
                (1, rows, first.min(count.saturating_sub(rows)))
            }
        };
        let is_whole = arrangement == Arrangement::Rows && count <= LONGEST_WHOLE_LIST;
        let described = if is_whole { 0..count } else { first..count.min(first + capacity) };
        let second_column = (arrangement == Arrangement::TwoColumns).then(|| count.div_ceil(2));
        let zigzag = if let Arrangement::Zigzag(way) = arrangement { Some(way) } else { None };
        (ListPosition { count, focus, first, capacity, columns, second_column, zigzag }, described)
    }
}
