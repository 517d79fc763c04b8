//! Small pictures of levels, painted in a job.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::painter::{Canvas, Painter, to_image};
use super::space::whole;
use crate::game::assets::{ActiveTheme, Picture, Pixels};
use crate::game::platform::Job;
use crate::game::states::FrameSystems;
use crate::puzzle::{Fingerprint, Level, Position};

/// Enough for the page in view and the last one or two.
const MOST_KEPT: usize = 90;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>().add_observer(keep).add_systems(
        Update,
        paint_wanted.in_set(FrameSystems::Draw).run_if(resource_exists::<ActiveTheme>),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Thumbnails {
    /// `None` while it is being painted, or if that failed.
    made: HashMap<Fingerprint, Option<(Handle<Image>, Vec2)>>,
    wanted: Vec<Arc<Level>>,
    wanted_room: UVec2,
    /// The room that those in `made` were painted for.
    room: UVec2,
}

impl Thumbnails {
    /// The picture and the size to show it at, for that much room, both in physical pixels.
    /// It is `None` until it has been painted, so ask again in a later frame.
    pub(crate) fn get(&mut self, level: &Arc<Level>, room: UVec2) -> Option<(Handle<Image>, Vec2)> {
        self.wanted.push(level.clone());
        self.wanted_room = room;
        self.made.get(&level.fingerprint()).cloned().flatten()
    }
}

#[derive(Component)]
struct ThumbnailJob;

#[derive(Event)]
struct Painted(Vec<(Fingerprint, Canvas)>);

/// One page at a time, so that flicking through many leaves no queue behind.
fn paint_wanted(
    mut thumbnails: ResMut<Thumbnails>,
    theme: Res<ActiveTheme>,
    job: Option<Single<Entity, With<ThumbnailJob>>>,
    mut commands: Commands,
) {
    let Thumbnails { made, wanted, wanted_room, room } = &mut *thumbnails;
    let mut wanted = std::mem::take(wanted);
    if theme.is_changed() || room != wanted_room {
        made.clear();
        *room = *wanted_room;
        if let Some(job) = job {
            commands.entity(*job).despawn();
        }
    } else if job.is_some() {
        return;
    }
    if made.len() > MOST_KEPT {
        made.retain(|board, _| wanted.iter().any(|level| level.fingerprint() == *board));
    }
    wanted.retain(|level| !made.contains_key(&level.fingerprint()));
    if wanted.is_empty() || room.min_element() == 0 {
        return;
    }
    made.extend(wanted.iter().map(|level| (level.fingerprint(), None)));
    let (atlas, room) = (theme.small.clone(), *room);
    let work = move || Painted(paint_all(&wanted, &atlas, room));
    commands.spawn((Name::new("Painting the levels"), ThumbnailJob, Job::new(work)));
}

fn paint_all(levels: &[Arc<Level>], atlas: &Pixels, room: UVec2) -> Vec<(Fingerprint, Canvas)> {
    let mut painter = Painter::new(atlas);
    let mut pictures = Vec::new();
    for level in levels {
        let board = UVec2::new(level.width().into(), level.height().into());
        let (tile, start) = ((room / board).min_element().max(1), Position::start(level));
        let mut canvas =
            painter.paint(level, whole(level), tile, |square| start.crate_at(square).is_some());
        painter.stamp(&mut canvas, level.man(), Picture::ManDown.tile());
        pictures.push((level.fingerprint(), canvas));
    }
    pictures
}

fn keep(
    mut painted: On<Painted>,
    mut thumbnails: ResMut<Thumbnails>,
    mut images: ResMut<Assets<Image>>,
) {
    for (board, canvas) in painted.0.drain(..) {
        // A huge board has a pixel for each square, and so must be shown smaller than it is.
        let size = canvas.size().as_vec2();
        let size = size * (thumbnails.room.as_vec2() / size).min_element().min(1.0);
        thumbnails.made.insert(board, Some((images.add(to_image(canvas)), size)));
    }
}
