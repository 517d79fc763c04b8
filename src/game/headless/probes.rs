//! Reads back what a player would see.

use bevy::ecs::query::QueryFilter;
use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::prelude::*;
use bevy::window::WindowMode;

use super::Headless;
use crate::formats::write_lurd;
use crate::game::board::{Crate, Goal, HintArrow, Man, StuckMark, Viewport, Wall, square_at};
use crate::game::clock::Clock;
use crate::game::play::{Grid, Pasteboard};
use crate::game::ui::{Clickable, CurrentPage, FocusTarget, Menu};
use crate::puzzle::{Cell, Draft, Square};

impl Headless {
    pub fn title(&mut self) -> String {
        let window = self.window();
        self.app.world().get::<Window>(window).expect("a window").title.clone()
    }

    pub fn is_full_screen(&mut self) -> bool {
        let window = self.window();
        self.app.world().get::<Window>(window).expect("a window").mode != WindowMode::Windowed
    }

    /// The theme's colour behind the board, as `#rrggbb`.
    pub fn backdrop(&self) -> String {
        self.app.world().resource::<ClearColor>().to_srgba().to_hex()
    }

    /// The name of the open menu, or "None".
    pub fn menu(&self) -> String {
        format!("{:?}", self.app.world().resource::<State<Menu>>().get())
    }

    /// The label of the item that is drawn as having the focus.
    pub fn focused(&mut self) -> Option<String> {
        let world = self.app.world_mut();
        let &Clickable::Item(index, _) =
            world.query_filtered::<&Clickable, With<FocusTarget>>().single(world).ok()?
        else {
            return None;
        };
        let page = world.resource::<CurrentPage>();
        Some(page.items.get(index - page.first)?.label.clone())
    }

    /// The grid, in the standard alphabet.
    pub fn board(&self) -> String {
        let grid = self.app.world().resource::<Grid>();
        grid.position().draft(grid.level()).rows().join("\n")
    }

    /// The board as its entities stand. `None` if any is between two squares.
    pub fn sprites(&mut self) -> Option<String> {
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        let kinds = [
            (self.squares::<With<Wall>>()?, Cell::Wall, Cell::Wall),
            (self.squares::<With<Goal>>()?, Cell::Goal, Cell::Goal),
            (self.squares::<With<Crate>>()?, Cell::Crate, Cell::CrateOnGoal),
            (self.squares::<With<Man>>()?, Cell::Man, Cell::ManOnGoal),
        ];
        for (squares, on_floor, on_goal) in kinds {
            for (row, column) in
                squares.iter().map(|square| (square.row as usize, square.column as usize))
            {
                rows.resize(rows.len().max(row + 1), Vec::new());
                let cells = &mut rows[row];
                cells.resize(cells.len().max(column + 1), Cell::Empty);
                cells[column] = if cells[column] == Cell::Goal { on_goal } else { on_floor };
            }
        }
        Some(Draft::new(&rows).ok()?.rows().join("\n"))
    }

    fn squares<Kind: QueryFilter>(&mut self) -> Option<Vec<Square>> {
        let world = self.app.world_mut();
        let mut places = world.query_filtered::<&Transform, Kind>();
        places
            .iter(world)
            .map(|transform| transform.translation.truncate())
            .map(|at| (at == at.round()).then(|| square_at(at)))
            .collect()
    }

    /// The square that the hint's arrow is on.
    pub fn hint_arrow(&mut self) -> Option<Square> {
        let world = self.app.world_mut();
        world.query::<&HintArrow>().single(world).ok().map(|arrow| arrow.square)
    }

    pub fn stuck_marks(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&StuckMark>().iter(world).count()
    }

    /// The moves so far, as LURD.
    pub fn moves(&self) -> String {
        write_lurd(self.app.world().resource::<Grid>().moves())
    }

    /// Where the middle of a square is drawn, in logical pixels.
    pub fn point_of(&self, square: Square) -> (f32, f32) {
        self.app.world().resource::<Viewport>().point_of(square).into()
    }

    pub fn clipboard(&self) -> &str {
        &self.app.world().resource::<Pasteboard>().0
    }

    pub fn entity_count(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<Entity>().iter(world).count()
    }

    pub fn sounds_playing(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&AudioPlayer>().iter(world).count()
    }

    /// Whether the pad was told to rumble in the last few frames.
    pub fn has_rumbled(&mut self) -> bool {
        let mut requests = self.app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>();
        requests
            .drain()
            .filter(|request| matches!(request, GamepadRumbleRequest::Add { .. }))
            .count()
            > 0
    }

    /// Whether the game would now sleep until the next input.
    pub fn is_at_rest(&self) -> bool {
        self.app.world().resource::<Clock>().sleep().is_none()
    }
}
