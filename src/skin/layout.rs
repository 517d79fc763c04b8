//! Finds the grid of a skin. No file states it, and the size of the picture often allows several.

use super::Tile;
use super::tile::distance;
use crate::formats::SkinGrid;
use crate::puzzle::Direction;

const MOST_COLUMNS: u32 = 24;
const MOST_ROWS: u32 = 10;
const SMALLEST_TILE: u32 = 6;
/// Tiles that differ by less than this show the same thing.
const ALIKE: f32 = 0.5;
/// The [`Rating::likeness`] below which a picture is no skin.
const LEAST_LIKENESS: f32 = 5.0;
/// A smooth picture is alike from tile to tile too, but has no edge where the walls begin or end.
const LEAST_EDGES: f32 = 0.5;

/// How much a picture looks like a skin, when it is cut in one way.
struct Rating {
    /// From 0 to about 18.
    likeness: f32,
    edges: f32,
}

impl Rating {
    fn is_convincing(&self) -> bool {
        self.likeness >= LEAST_LIKENESS && self.edges >= LEAST_EDGES
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    sheet: &'a Tile,
    /// Of a tile.
    width: u32,
    height: u32,
}

impl<'a> Layout<'a> {
    /// Every grid that fits, the likeliest first. Few skins have tiles that are not square.
    pub(super) fn all(sheet: &'a Tile) -> Vec<Self> {
        let sides = (4..=MOST_COLUMNS).filter(|&columns| sheet.width().is_multiple_of(columns));
        let mut sizes: Vec<_> = sides.map(|columns| [sheet.width() / columns; 2]).collect();
        if sheet.width().is_multiple_of(4)
            && sheet.height().is_multiple_of(4)
            && sheet.width() != sheet.height()
        {
            sizes.push([sheet.width() / 4, sheet.height() / 4]);
        }
        let layouts = sizes.into_iter().map(|[width, height]| Self { sheet, width, height });
        let fitting = layouts.filter(|layout| {
            layout.width.min(layout.height) >= SMALLEST_TILE && layout.rows() >= 4
        });
        let mut rated: Vec<_> =
            fitting.filter_map(|layout| Some((layout.rate()?, layout))).collect();
        let is_skin = rated.iter().any(|(rating, _)| rating.is_convincing());
        // Lines between the tiles hide the edges, so square tiles are believed without them.
        rated.retain(|(rating, layout)| rating.is_convincing() || (is_skin && layout.is_regular()));
        if rated.iter().any(|(_, layout)| layout.rows() <= MOST_ROWS) {
            rated.retain(|(_, layout)| layout.rows() <= MOST_ROWS);
        }
        rated.sort_by(|one, other| other.0.likeness.total_cmp(&one.0.likeness));
        rated.into_iter().map(|(_, layout)| layout).collect()
    }

    fn fills_sheet(self) -> bool {
        self.sheet.height().is_multiple_of(self.height) && self.rows() <= MOST_ROWS
    }

    fn is_regular(self) -> bool {
        self.width == self.height && self.fills_sheet()
    }

    pub(super) fn grid(self) -> SkinGrid {
        SkinGrid { columns: self.sheet.width() / self.width, rows: self.rows() }
    }

    fn rows(self) -> u32 {
        self.sheet.height() / self.height
    }

    pub(super) fn tile(self, column: u32, row: u32) -> Tile {
        let (left, top) = (column * self.width, row * self.height);
        Tile::from_fn(self.width, self.height, &|x, y| self.sheet.at(left + x, top + y))
    }

    /// `None` if something is missing.
    fn rate(self) -> Option<Rating> {
        let [floor, goal, load, stored, wall] =
            [(0, 0), (0, 1), (2, 0), (2, 1), (1, 3)].map(|(column, row)| self.tile(column, row));
        let [man, man_on_goal] = [0, 1].map(|on| {
            let (column, row, _) = self.man(on, Direction::Up);
            self.tile(column, row)
        });
        let apart = [(&man, &load), (&man_on_goal, &stored), (&man, &floor), (&load, &floor)];
        let apart = apart.map(|(one, other)| one.difference(other));
        if apart
            .iter()
            .chain([&wall.difference(&floor), &goal.difference(&floor)])
            .any(|&by| by < ALIKE)
        {
            return None;
        }
        // A piece looks more like itself on a goal than like anything else.
        let alike = (man.difference(&man_on_goal) + load.difference(&stored)) / 2.0;
        let pairing = (1.0 - alike / (apart.iter().sum::<f32>() / 4.0)).max(0.0);
        // The walls begin below the pieces, and end beside the credits.
        let (width, height) = (self.width, self.height);
        let above_walls = sharpness(0..3 * width, 2 * height, &|x, y| self.sheet.at(x, y));
        let beside_walls =
            sharpness(3 * height..4 * height, 2 * width, &|y, x| self.sheet.at(x, y));
        let edges = above_walls + beside_walls;
        // Further rows make a picture tall. The few tiles that are not square are wide.
        let shape = match (self.fills_sheet(), self.is_regular()) {
            (_, true) if self.sheet.height() > self.sheet.width() => 6.5,
            (_, true) => 3.0,
            (true, false) => 2.0,
            (false, false) => 0.0,
        };
        Some(Rating { likeness: 4.0 * pairing + edges + shape, edges })
    }

    /// Whether a cell is left as the skin leaves those that it does not use.
    fn is_unused(self, column: u32, row: u32) -> bool {
        let tile = self.tile(column, row);
        let is_like = |column, row| tile.difference(&self.tile(column, row)) < ALIKE;
        row >= self.rows() || tile.is_clear() || is_like(0, 0) || (tile.is_flat() && is_like(3, 0))
    }

    pub(super) fn has_cap(self) -> bool {
        let middle = self.tile(0, 2).at(self.width / 2, self.height / 2);
        // Walls of one colour have a cap of that colour, which is no empty cell.
        !self.is_unused(2, 2) || self.tile(2, 2).difference(&Tile::filled(middle)) < ALIKE
    }

    /// The column and row of the man on floor (0) or a goal (1), and the quarter turns to the left
    /// that make him face that way.
    pub(super) fn man(self, on: usize, facing: Direction) -> (u32, u32, u32) {
        let column = [1, 0, 3, 2][facing as usize];
        for row in (4..self.facing_rows().min(5 + on as u32)).rev() {
            if !self.is_unused(column, row) {
                return (column, row, 0);
            } else if !self.is_unused(0, row) {
                return (0, row, column);
            }
        }
        (1, if self.is_unused(1, 1) { 0 } else { on as u32 }, 0)
    }

    /// The row after the last that shows the man's facings.
    fn facing_rows(self) -> u32 {
        match self.rows() {
            4 => 4,
            8 if self.is_animation() => 4,
            // A fifth row of credits does not show the man.
            5 if !self.shows_man(4) => 4,
            5 | 9 => 5,
            _ => 6,
        }
    }

    fn shows_man(self, row: u32) -> bool {
        let [floor, man, first] =
            [(0, 0), (1, 0), (0, row)].map(|(column, row)| self.tile(column, row));
        self.is_unused(1, 0)
            || first.difference(&man) < floor.difference(&man).max(first.difference(&floor))
    }

    /// Of eight rows, whether the last four are the man and the crate in motion.
    fn is_animation(self) -> bool {
        let [up, left, right] = [0, 1, 3].map(|column| self.tile(column, 4));
        let as_opposites = left
            .difference(&right.mirrored())
            .min(left.difference(&right.turned_left().turned_left()));
        let is_load = |row| {
            let frame = self.tile(0, row);
            let nearest = [0, 1].map(|on| frame.difference(&self.tile(2, on)));
            let from_floor = self.tile(2, 0).difference(&self.tile(0, 0));
            !self.is_unused(0, row) && nearest[0].min(nearest[1]) < 0.8 * from_floor
        };
        as_opposites >= 0.6 * left.difference(&up) && (is_load(6) || is_load(7))
    }
}

/// From 0 to 4: how much more the picture changes across a line than it does close beside it.
fn sharpness(along: std::ops::Range<u32>, line: u32, pixel: &dyn Fn(u32, u32) -> [u8; 4]) -> f32 {
    let change = |line: u32| {
        let sum: f32 = along.clone().map(|at| distance(pixel(at, line - 1), pixel(at, line))).sum();
        sum / along.len() as f32
    };
    let beside = [line - 3, line - 2, line + 2, line + 3].map(change).iter().sum::<f32>() / 4.0;
    (change(line) / (beside + 1.0) - 1.0).clamp(0.0, 4.0)
}
