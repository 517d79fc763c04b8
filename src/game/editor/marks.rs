//! What lies over the sketch: the cursor, the selection, what is wrong, and the overlays.

use bevy::prelude::*;

use super::controls::Hand;
use super::drafts::Editor;
use super::verdict::{Outcome, Verdict};
use crate::drawing::{Area, Brush, Symmetry, Tool};
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::board::{BoardSystems, Layer, Sheet};
use crate::game::input::{LastDevice, Orientation};
use crate::puzzle::Square;

/// On a huge board, marks are put only this many squares each way from the cursor.
const REACH: i16 = 40;
/// Of lines, in tiles.
const THICKNESS: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Editor>
        .or_eager(resource_exists_and_changed::<Verdict>)
        .or_eager(resource_changed::<Overlays>)
        .or_eager(resource_changed::<LastDevice>)
        .or_eager(any_match_filter::<Added<Sheet>>);
    app.init_resource::<Overlays>()
        .add_observer(|wanted: On<Overlays>, mut overlays: ResMut<Overlays>| *overlays = *wanted)
        .add_systems(
            PostUpdate,
            (clear, mark_squares, mark_tools)
                .chain()
                .run_if(is_stale)
                .in_set(BoardSystems::MarkSketch),
        );
}

/// Trigger it to change them.
#[derive(Resource, Event, Clone, Copy, Default)]
pub(crate) struct Overlays {
    pub dead_squares: bool,
    pub unused: bool,
}

#[derive(Component)]
#[require(Name::new("Editor mark"))]
struct EditorMark;

#[derive(Component)]
#[cfg_attr(not(feature = "testing"), expect(dead_code, reason = "only the tests read it"))]
pub(crate) struct SketchMark(pub MarkKind, pub Square);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MarkKind {
    Flaw,
    Dead,
    Unused,
}

fn clear(old: Query<Entity, With<EditorMark>>, mut commands: Commands) {
    for entity in &old {
        commands.entity(entity).try_despawn();
    }
}

fn at(square: Square, layer: Layer) -> Transform {
    Transform::from_translation(layer.at(Orientation::Upright.centre(square)))
}

fn mark_squares(
    sheet: Single<Entity, With<Sheet>>,
    editor: If<Res<Editor>>,
    verdict: If<Res<Verdict>>,
    overlays: Res<Overlays>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let mut marks = Vec::new();
    let mut of_level = |kind, squares: &[Square]| {
        marks.extend(squares.iter().map(|square| (kind, square.moved_by(verdict.corner))))
    };
    if overlays.dead_squares {
        of_level(MarkKind::Dead, &verdict.dead);
    }
    match (&verdict.level, &verdict.outcome) {
        (Err(flaw), _) => marks.extend(flaw.squares.iter().map(|&square| (MarkKind::Flaw, square))),
        (_, Outcome::Unsolvable) => of_level(MarkKind::Flaw, &verdict.stuck),
        (Ok(level), Outcome::Solved(best)) if overlays.unused => {
            let used = best.footprint(level).0;
            let unused =
                level.tiles().filter(|(square, tile)| tile.is_walkable() && !used.contains(square));
            of_level(MarkKind::Unused, &Vec::from_iter(unused.map(|(square, _)| square)));
        }
        _ => {}
    }
    let near = Area::of(editor.sketch_editor.cursor()).grown(REACH, REACH);
    for (kind, square) in marks.into_iter().filter(|&(_, square)| near.contains(square)) {
        let mut add =
            |sprite, place| commands.spawn((EditorMark, ChildOf(*sheet), sprite, place)).id();
        let tinted = |picture: Picture, color| Sprite { color, ..theme.sprite(picture.cell()) };
        let mark = match kind {
            MarkKind::Dead => {
                add(theme.sprite(Picture::DeadSquare.tile()), at(square, Layer::Shadow))
            }
            MarkKind::Flaw => {
                add(tinted(Picture::Cursor, theme.colours.bad), at(square, Layer::Mark));
                add(theme.sprite(Picture::Stuck.cell()), at(square, Layer::Particle))
            }
            MarkKind::Unused => {
                let veil = Sprite::from_color(theme.colours.backdrop.with_alpha(0.6), Vec2::ONE);
                add(veil, at(square, Layer::Mark))
            }
        };
        commands.entity(mark).insert(SketchMark(kind, square));
    }
}

fn mark_tools(
    sheet: Single<Entity, With<Sheet>>,
    editor: If<Res<Editor>>,
    hand: Res<Hand>,
    last: Res<LastDevice>,
    theme: Res<ActiveTheme>,
    mut commands: Commands,
) {
    let (sketch_editor, accent) = (&editor.sketch_editor, theme.colours.accent);
    let mut add = |sprite, place| _ = commands.spawn((EditorMark, ChildOf(*sheet), sprite, place));
    let mut block = |area: Rect, colour| {
        let place = area.center().extend(Layer::Particle.at(Vec2::ZERO).z - 5.0);
        add(Sprite::from_color(colour, area.size()), Transform::from_translation(place));
    };
    let line = |from, to| Rect::from_corners(from, to).inflate(THICKNESS / 2.0);

    let ((symmetry, frame), whole) = (sketch_editor.symmetry(), in_world(sketch_editor.sheet()));
    let (middle, axis) = (in_world(frame).center(), theme.colours.good.with_alpha(0.7));
    if matches!(symmetry, Symmetry::LeftAndRight | Symmetry::FourWays) {
        block(line(middle.with_y(whole.min.y), middle.with_y(whole.max.y)), axis);
    }
    if matches!(symmetry, Symmetry::TopAndBottom | Symmetry::FourWays) {
        block(line(middle.with_x(whole.min.x), middle.with_x(whole.max.x)), axis);
    }
    if symmetry == Symmetry::HalfTurn {
        block(Rect::from_center_size(middle, Vec2::splat(0.2)), axis);
    }
    if let Some(area @ Rect { min, max }) = sketch_editor.selected().map(in_world) {
        block(area, accent.with_alpha(0.16));
        for corner in [min.with_y(max.y), max.with_y(min.y)] {
            block(line(min, corner), accent);
            block(line(corner, max), accent);
        }
    }

    let pointed = if hand.is_pointing { hand.hovered } else { Some(sketch_editor.cursor()) };
    let Some(square) = pointed else { return };
    if last.is_touch {
        return;
    }
    add(theme.sprite(Picture::Cursor.cell()), at(square, Layer::Particle));
    if sketch_editor.tool != Tool::Select
        && !sketch_editor.is_pressed()
        && let Some(picture) = brush_picture(sketch_editor.brush)
    {
        let corner = Vec3::new(0.36, -0.36, 1.0);
        let place = at(square, Layer::Particle);
        add(
            theme.sprite(picture.tile()),
            place.with_translation(place.translation + corner).with_scale(Vec3::splat(0.42)),
        );
    }
}

fn in_world(area: Area) -> Rect {
    let [min, max] = [area.min, area.max].map(|square| Orientation::Upright.centre(square));
    Rect::from_corners(min, max).inflate(0.5)
}

/// The eraser has none.
pub(crate) fn brush_picture(brush: Brush) -> Option<Picture> {
    Some(match brush {
        Brush::Wall => Picture::WallSolo,
        Brush::Floor => Picture::FloorLightA,
        Brush::Crate => Picture::Crate,
        Brush::Goal => Picture::Goal,
        Brush::Man => Picture::ManDown,
        Brush::Eraser => return None,
    })
}
