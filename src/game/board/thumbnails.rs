//! Small pictures of levels, painted in a job.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use image::RgbaImage;

use super::painter::{Canvas, Painter, to_image};
use super::space::{rectangle, whole};
use super::tiles::Plan;
use crate::drawing::Sketch;
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::platform::{Job, JobName};
use crate::game::states::FrameSystems;
use crate::puzzle::{Cell, Fingerprint, Level, Position, Square};
use crate::text::tr;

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
    made: HashMap<Key, Option<(Handle<Image>, Vec2)>>,
    wanted: Vec<(Key, Subject)>,
    wanted_room: UVec2,
    /// The room that those in `made` were painted for.
    room: UVec2,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Level(Fingerprint),
    EmptyRoom(Fingerprint),
    Sketch(u64),
}

enum Subject {
    Level(Arc<Level>),
    EmptyRoom(Arc<Level>),
    Sketch(Arc<Sketch>),
}

impl Thumbnails {
    /// The picture and the size to show it at, for that much room, both in physical pixels.
    /// It is `None` until it has been painted, so ask again in a later frame.
    pub(crate) fn get(&mut self, level: &Arc<Level>, room: UVec2) -> Option<(Handle<Image>, Vec2)> {
        self.want(Key::Level(level.fingerprint()), Subject::Level(level.clone()), room)
    }

    /// Without its crates and its man.
    pub(crate) fn of_empty_room(
        &mut self,
        level: &Arc<Level>,
        room: UVec2,
    ) -> Option<(Handle<Image>, Vec2)> {
        self.want(Key::EmptyRoom(level.fingerprint()), Subject::EmptyRoom(level.clone()), room)
    }

    pub(crate) fn of_sketch(
        &mut self,
        sketch: &Arc<Sketch>,
        room: UVec2,
    ) -> Option<(Handle<Image>, Vec2)> {
        self.want(Key::Sketch(FixedHasher.hash_one(sketch)), Subject::Sketch(sketch.clone()), room)
    }

    fn want(&mut self, key: Key, subject: Subject, room: UVec2) -> Option<(Handle<Image>, Vec2)> {
        self.wanted.push((key, subject));
        self.wanted_room = room;
        self.made.get(&key).cloned().flatten()
    }
}

#[derive(Component)]
struct ThumbnailJob;

#[derive(Event)]
struct Painted(Vec<(Key, Canvas)>);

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
        made.retain(|board, _| wanted.iter().any(|(key, _)| key == board));
    }
    wanted.retain(|(key, _)| !made.contains_key(key));
    if wanted.is_empty() || room.min_element() == 0 {
        return;
    }
    made.extend(wanted.iter().map(|(key, _)| (*key, None)));
    let (atlas, room) = (theme.small.clone(), *room);
    let work = move || Painted(paint_all(&wanted, &atlas, room));
    commands.spawn((JobName(tr!("job-painting-the-levels")), ThumbnailJob, Job::new(work)));
}

fn paint_all(subjects: &[(Key, Subject)], atlas: &RgbaImage, room: UVec2) -> Vec<(Key, Canvas)> {
    let mut painter = Painter::new(atlas);
    let mut paint =
        |plan: &dyn Plan, area: IRect, has_crate: &dyn Fn(Square) -> bool, men: Vec<Square>| {
            let tile = (room / (area.size() + 1).as_uvec2()).min_element().max(1);
            let mut canvas = painter.paint(plan, area, tile, has_crate);
            for man in men {
                painter.stamp(&mut canvas, man, Picture::ManDown.tile());
            }
            canvas
        };
    let mut pictures = Vec::new();
    for (key, subject) in subjects {
        pictures.push((
            *key,
            match subject {
                Subject::Level(level) => {
                    let start = Position::start(level);
                    paint(
                        &**level,
                        whole(level),
                        &|square| start.crate_at(square).is_some(),
                        vec![level.man()],
                    )
                }
                Subject::EmptyRoom(level) => paint(&**level, whole(level), &|_| false, Vec::new()),
                Subject::Sketch(sketch) => {
                    let (area, men) =
                        (sketch.bounds().map(rectangle), sketch.squares_with(Cell::has_man));
                    paint(
                        &**sketch,
                        area.unwrap_or_default(),
                        &|square| sketch.get(square).is_some_and(Cell::has_crate),
                        men.collect(),
                    )
                }
            },
        ));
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
