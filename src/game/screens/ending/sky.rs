//! What passes above the train: the worlds, then the credits, and at last all the worlds at once.

use bevy::prelude::*;

use crate::game::assets::{ISLAND_SHAPE, Illustrations};
use crate::game::screens::credits::credits;
use crate::game::screens::map::WorldSummary;
use crate::game::ui::{Caption, Collage, Line};
use crate::text::{Phrase, tr};

/// The height that a name and its lines need, and that of one credit.
const WORDS: f32 = 86.0;
const CREDIT: f32 = 110.0;

/// The part of the scene above the train.
pub(super) struct Sky<'a> {
    pub scene: &'a mut Collage,
    pub room: Rect,
    /// Things take their turns without moving.
    pub is_still: bool,
}

impl Sky<'_> {
    fn caption(&mut self, lines: Vec<Line>, y: f32, opacity: f32) {
        let (top, opacity) = (
            Vec2::new(self.room.center().x, y),
            if self.is_still { 1.0 } else { opacity.min(1.0) },
        );
        self.scene.captions.push(Caption {
            lines,
            top,
            width: self.room.width().min(700.0),
            opacity,
        });
    }

    /// Each `share` goes from 0 to 1.
    pub(super) fn departure(&mut self, share: f32) {
        let lines =
            vec![Line::Label(tr!("ending-all-aboard")), Line::Name(tr!("ending-last-train"))];
        self.caption(lines, self.room.min.y + 0.15 * self.room.height(), 6.0 * (1.0 - share));
    }

    /// `pushes` are those of the player's bests there.
    pub(super) fn world(
        &mut self,
        world: &WorldSummary,
        pushes: usize,
        share: f32,
        pictures: &mut Illustrations,
    ) {
        let room = self.room;
        let width =
            ((room.height() - WORDS - 6.0) / ISLAND_SHAPE).min(0.85 * room.width()).min(440.0);
        let top = room.center().y - (WORDS + width * ISLAND_SHAPE) / 2.0;
        // It comes quickly, lingers, and goes quickly.
        let along = if self.is_still { 0.0 } else { 1.0 - 2.0 * share };
        let x = room.center().x
            + (0.06 * along + 0.94 * along.powi(7)) * (room.width() + width + 30.0) / 2.0;
        if let Some(island) = world.island(pictures) {
            self.scene.add(
                island,
                Vec2::new(x, top + width * ISLAND_SHAPE / 2.0),
                Vec2::new(width, width * ISLAND_SHAPE),
            );
        }
        let done = tr!(
            "ending-world",
            solved = world.tally.solved,
            levels = world.tally.levels,
            pushes = pushes
        );
        if along.abs() < 0.86 {
            let lines =
                vec![Line::Heading(world.name.clone()), Line::Text(done), Line::Stars(world.tally)];
            self.caption(lines, top + width * ISLAND_SHAPE, 7.0 * (0.86 - along.abs()));
        }
    }

    pub(super) fn credits(&mut self, share: f32) {
        let (all, room) = (credits(), self.room);
        let (count, lowest) = (all.len() as f32, room.max.y - WORDS);
        for (place, (heading, detail)) in (0_u8..).zip(all) {
            let lines = vec![Line::Heading(heading), Line::Text(detail)];
            let y = lowest + CREDIT * f32::from(place)
                - share * (CREDIT * (count - 1.0) + lowest - room.min.y);
            if self.is_still && (share * count) as u8 == place {
                self.caption(lines, room.center().y - WORDS / 2.0, 1.0);
            } else if !self.is_still && (room.min.y..lowest).contains(&y) {
                self.caption(lines, y, (y - room.min.y).min(lowest - y) / 24.0);
            }
        }
    }

    pub(super) fn the_end(
        &mut self,
        words: Phrase,
        worlds: &[WorldSummary],
        pictures: &mut Illustrations,
    ) {
        let room = self.room;
        let columns = if room.width() > 1.5 * room.height() {
            worlds.len()
        } else {
            worlds.len().div_ceil(2)
        }
        .max(1);
        let (rows, heading) =
            (worlds.len().div_ceil(columns) as f32, (0.36 * room.height()).min(130.0));
        let step = (room.width() / columns as f32).min(170.0);
        let width = step.min(((room.height() - heading) / rows - 24.0) / ISLAND_SHAPE);
        let height = width * ISLAND_SHAPE + 24.0;
        let top = room.center().y - (heading + rows * height) / 2.0;
        self.caption(vec![Line::Name(tr!("ending-the-end")), Line::Text(words)], top, 1.0);
        for world in worlds {
            let x = room.center().x
                + step * ((world.index % columns) as f32 - (columns as f32 - 1.0) / 2.0);
            let foot =
                Vec2::new(x, top + heading + height * (world.index / columns + 1) as f32 - 24.0);
            if let Some(island) = world.island(pictures) {
                let size = Vec2::new(width, width * ISLAND_SHAPE);
                self.scene.add(island, foot - Vec2::Y * size.y / 2.0, size);
            }
            self.scene.captions.push(Caption {
                lines: vec![Line::Stars(world.tally)],
                top: foot,
                width: step,
                opacity: 1.0,
            });
        }
    }
}
