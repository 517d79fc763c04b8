use std::sync::Arc;

use bevy::prelude::*;

use super::{HistoryRequested, MoveRequested};
use crate::formats::Entry;
use crate::game::assets::LevelPack;
use crate::game::saving::save_attempt;
use crate::puzzle::{Attempt, Change, Direction, Level, Score};
use crate::store::packs::PackId;

/// The only truth about the board. Sprites mirror it, and may lag behind it.
#[derive(Resource, Clone, Deref)]
pub struct Grid {
    #[deref]
    pub(super) attempt: Attempt,
    pub at: LevelRef,
    pub role: Role,
    pub par: Option<Score>,
    /// The player has seen a hint, so the moves up to the next push count as helped.
    pub is_advised: bool,
}

impl Grid {
    /// At the start of the level.
    pub fn new(at: LevelRef, role: Role) -> Self {
        Self {
            attempt: Attempt::new(at.level.clone()),
            par: at.pack.par(at.index),
            at,
            role,
            is_advised: false,
        }
    }

    /// With those moves made, as far as they are legal.
    pub fn after(mut self, moves: impl Iterator<Item = Direction>) -> Self {
        moves.map_while(|direction| self.attempt.step(direction).ok()).count();
        self
    }

    /// The player has solved it, and no more moves are taken.
    pub fn is_won(&self) -> bool {
        self.role == Role::Player && self.position().is_solved()
    }
}

/// Whose moves are on the board. Only the player's own are saved, or can win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player,
    Replay,
    /// Beside the menu of the title screen or of the ending.
    Scene,
}

/// A playable level, and its place in a pack.
#[derive(Clone)]
pub struct LevelRef {
    pub id: PackId,
    pub pack: LevelPack,
    pub index: usize,
    pub level: Arc<Level>,
}

impl LevelRef {
    pub fn new(id: &PackId, pack: &LevelPack, index: usize) -> Option<Self> {
        let level = pack.entries.get(index)?.level.clone().ok()?;
        Some(Self { id: id.clone(), pack: pack.clone(), index, level })
    }

    pub fn entry(&self) -> &Entry {
        &self.pack.entries[self.index]
    }

    /// Its title, or failing that its number.
    pub fn title(&self) -> String {
        let title = &self.entry().title;
        if title.is_empty() { format!("Level {}", self.index + 1) } else { title.clone() }
    }

    /// How many levels the pack has, unless it is endless.
    pub fn total(&self) -> Option<usize> {
        self.id.endless().is_none().then(|| self.pack.entries.len())
    }

    pub fn is_last(&self) -> bool {
        self.total().is_some() && self.onwards().next().is_none_or(|next| next.index <= self.index)
    }

    /// The playable levels after this one, wrapping round and ending with this one.
    pub fn onwards(&self) -> impl Iterator<Item = Self> + '_ {
        let count = self.pack.entries.len();
        (1..=count)
            .filter_map(move |ahead| Self::new(&self.id, &self.pack, (self.index + ahead) % count))
    }

    /// Likewise, going backwards.
    pub fn backwards(&self) -> impl Iterator<Item = Self> + '_ {
        let count = self.pack.entries.len();
        (0..count)
            .rev()
            .filter_map(move |ahead| Self::new(&self.id, &self.pack, (self.index + ahead) % count))
    }
}

/// Everything that happens to the [`Grid`], in order.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridChanged {
    By(Change),
    /// A move was refused, and nothing changed.
    Blocked(Direction),
    /// Another level, or another attempt.
    Replaced,
}

impl GridChanged {
    /// Anything but a walk or a bump.
    pub fn moves_crates(&self) -> bool {
        !matches!(
            self,
            Self::Blocked(_)
                | Self::By(
                    Change::Moved { pushed: None, .. } | Change::Undone { pushed: None, .. }
                )
        )
    }
}

/// Puts another grid in play, once the attempt on the old one is safe.
pub fn replace_grid(world: &mut World, grid: Grid) {
    world.run_system_cached(save_attempt).ok();
    // Requests still waiting were meant for the old grid.
    world.resource_mut::<Messages<MoveRequested>>().clear();
    world.resource_mut::<Messages<HistoryRequested>>().clear();
    world.insert_resource(grid);
    world.write_message(GridChanged::Replaced);
}
