//! A position in words, for a player who cannot see it.

use std::iter::successors;

use super::{Phrase, ToPhrase, tr};
use crate::puzzle::{Attempt, Direction, Level, Position, Push, Reach, Square, Tile};

/// A longer list could not be held in mind.
const MOST_SQUARES: usize = 20;

/// What is on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Thing {
    Outside,
    Wall,
    Floor,
    Goal,
    Crate,
    StoredCrate,
    Man,
    ManOnGoal,
}

impl ToPhrase for Thing {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Outside => tr!("heard-outside"),
            Self::Wall => tr!("heard-wall"),
            Self::Floor => tr!("heard-floor"),
            Self::Goal => tr!("heard-goal"),
            Self::Crate => tr!("heard-crate"),
            Self::StoredCrate => tr!("heard-stored-crate"),
            Self::Man => tr!("heard-you"),
            Self::ManOnGoal => tr!("heard-you-on-goal"),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct BoardInWords<'a> {
    level: &'a Level,
    position: &'a Position,
}

impl<'a> BoardInWords<'a> {
    pub(crate) fn of(attempt: &'a Attempt) -> Self {
        Self { level: attempt.level(), position: attempt.position() }
    }

    pub(crate) fn thing(self, square: Square) -> Thing {
        let (is_man, is_crate) =
            (self.position.man() == square, self.position.crate_at(square).is_some());
        match self.level.tile(square) {
            Tile::Outside => Thing::Outside,
            Tile::Wall => Thing::Wall,
            Tile::Floor if is_man => Thing::Man,
            Tile::Floor if is_crate => Thing::Crate,
            Tile::Floor => Thing::Floor,
            Tile::Goal if is_man => Thing::ManOnGoal,
            Tile::Goal if is_crate => Thing::StoredCrate,
            Tile::Goal => Thing::Goal,
        }
    }

    pub(crate) fn size(self) -> Phrase {
        tr!("heard-size", rows = self.level.height(), columns = self.level.width())
    }

    pub(crate) fn stored(self) -> Phrase {
        tr!("heard-stored", stored = self.position.stored(), total = self.position.crates().len())
    }

    pub(crate) fn man(self) -> Phrase {
        tr!("heard-you-are-at", square = self.position.man())
    }

    pub(crate) fn square(self, square: Square) -> Phrase {
        tr!("heard-cursor-at", thing = self.thing(square), square = square)
    }

    /// What is next to the man. Plain floor goes without saying.
    pub(crate) fn around(self) -> Phrase {
        let beside = |direction| match self.thing(self.position.man().step(direction)) {
            Thing::Floor => None,
            thing => Some(tr!("heard-beside", thing = thing, direction = direction)),
        };
        let things = Phrase::list(Direction::ALL.into_iter().filter_map(beside));
        if things.is_empty() { tr!("heard-open-floor") } else { things }
    }

    /// The first thing that lies each way, and how far.
    pub(crate) fn outlook(self, from: Square) -> [Phrase; 4] {
        Direction::ALL.map(|direction| {
            let (mut square, mut squares) = (from.step(direction), 0_usize);
            while self.thing(square) == Thing::Floor {
                (square, squares) = (square.step(direction), squares + 1);
            }
            let thing = self.thing(square);
            if squares == 0 {
                return tr!("heard-beside", thing = thing, direction = direction);
            }
            tr!("heard-in-the-distance", direction = direction, squares = squares, thing = thing)
        })
    }

    pub(crate) fn row(self, through: Square) -> Phrase {
        let (first, things) = self.line(Square::new(0, through.row), Direction::Right);
        tr!("heard-row", number = through.row.unsigned_abs() + 1, first = first, things = things)
    }

    pub(crate) fn column(self, through: Square) -> Phrase {
        let (first, things) = self.line(Square::new(through.column, 0), Direction::Down);
        let number = through.column.unsigned_abs() + 1;
        tr!("heard-column", number = number, first = first, things = things)
    }

    /// Where the board begins on that line, counted from 1, and what lies along it.
    fn line(self, start: Square, along: Direction) -> (usize, Phrase) {
        let length = self.level.width().max(self.level.height()).into();
        let squares = successors(Some(start), |square| Some(square.step(along))).take(length);
        let things: Vec<_> = squares.map(|square| self.thing(square)).collect();
        let is_board = |thing: &Thing| *thing != Thing::Outside;
        let first = things.iter().position(is_board).unwrap_or(0);
        let last = things.iter().rposition(is_board).unwrap_or(0);
        (first + 1, in_runs(&things[first..=last]))
    }

    /// The crates and the free goals, those nearest to that square first.
    pub(crate) fn crates_and_goals(self, near: Square) -> [Phrase; 3] {
        let places = |kinds: &[Thing]| {
            let squares = self.level.tiles().map(|(square, _)| square);
            let mut found: Vec<_> =
                squares.filter(|&square| kinds.contains(&self.thing(square))).collect();
            found.sort_by_key(|one| one.row.abs_diff(near.row) + one.column.abs_diff(near.column));
            (!found.is_empty()).then(|| squares_in_words(&found))
        };
        [
            places(&[Thing::Crate]).map(|all| tr!("heard-crates-at", squares = all)),
            places(&[Thing::Goal, Thing::ManOnGoal])
                .map(|all| tr!("heard-goals-at", squares = all)),
            places(&[Thing::StoredCrate]).map(|all| tr!("heard-stored-crates-at", squares = all)),
        ]
        .map(Option::unwrap_or_default)
    }

    /// The ways in which the man can move that crate, once he has walked to it.
    pub(crate) fn pushes(self, from: Square) -> Phrase {
        let reach = Reach::new(self.level, self.position);
        let is_open = |&direction: &Direction| {
            reach.allows(self.level, self.position, Push { from, direction })
        };
        let open = Direction::ALL.into_iter().filter(is_open);
        match Phrase::list(open.map(|direction| direction.to_phrase())) {
            none if none.is_empty() => tr!("heard-cannot-move"),
            some if self.level.is_backward() => tr!("heard-can-pull", directions = some),
            some => tr!("heard-can-push", directions = some),
        }
    }
}

pub(crate) fn squares_in_words(squares: &[Square]) -> Phrase {
    let join = |first, second| tr!("heard-squares", first = first, second = second);
    let first = squares.iter().take(MOST_SQUARES).map(ToPhrase::to_phrase);
    let list = first.reduce(join).unwrap_or_default();
    match squares.len().saturating_sub(MOST_SQUARES) {
        0 => list,
        more => tr!("heard-and-more", list = list, more = more),
    }
}

/// The way of one crate: "right times 2, up".
pub(crate) fn route_in_words(pushes: &[Push]) -> Phrase {
    let directions = in_runs(&pushes.iter().map(|push| push.direction).collect::<Vec<_>>());
    let from = |first: &Push| tr!("heard-route", square = first.from, directions = directions);
    pushes.first().map(from).unwrap_or_default()
}

/// A list in which equal neighbours are counted, and not repeated.
fn in_runs<T: PartialEq + ToPhrase>(all: &[T]) -> Phrase {
    Phrase::list(all.chunk_by(PartialEq::eq).map(|run| match run.len() {
        1 => run[0].to_phrase(),
        count => tr!("heard-run", thing = run[0], count = count),
    }))
}
