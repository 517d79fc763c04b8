//! Renders `art/` into the PNG files of `assets/`. Run it with `scripts/assets`.

mod atlas;
mod drawing;

use std::error::Error;
use std::fs;
use std::path::Path;

use atlas::{Atlas, Edge};
use drawing::Drawing;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Pixels to one of the 96 units that a tile is drawn in.
const SCALE: u32 = 2;
const SHARED: [&str; 3] = ["sprites/walls.svg", "sprites/man.svg", "sprites/effects.svg"];

/// The cells of a theme's atlas, in the order of the game's `Picture`.
const SPRITES: &str = "
    floor-light-a floor-light-b floor-light-c floor-dark-a floor-dark-b floor-dark-c goal
    wall-solo wall-across wall-worn wall-along wall-cross wall-solid shadow
    crate crate-stored stuck cursor dot arrow ring
    glow dust spark confetti man-cheer-a man-cheer-b man-down-blink
    man-down man-down-walk-a man-down-walk-b man-down-push-a man-down-push-b man-side-blink man-side
    man-side-walk-a man-side-walk-b man-side-push-a man-side-push-b man-up man-up-walk-a man-up-walk-b
    man-up-push-a man-up-push-b floor-dead";

/// In the order of `levels/index.ron`.
const WORLDS: &str = "warehouse orchard harbour frost temple palace mine railway";

/// The cells of a world's picture, in the order of the game's `Piece`.
const SCENERY: &str = "
    ground other-ground verge-edge verge lamp post fence-across fence-along
    landmark other-landmark bulk other-bulk patch other-patch trifle life";

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (art, assets) = (root.join("art"), root.join("assets"));
    let with_shared =
        |own: &[&str]| Drawing::read(SHARED.iter().chain(own).map(|name| art.join(name)));

    for theme in fs::read_dir(art.join("themes"))? {
        let file = theme?.file_name().to_string_lossy().into_owned();
        let drawing = with_shared(&[&format!("themes/{file}")])?;
        theme_atlas(&drawing)?.save(&assets.join("themes").join(file).with_extension("png"))?;
    }

    let interface = assets.join("interface");
    let mut worlds = Vec::new();
    for name in WORLDS.split_whitespace() {
        let drawing = with_shared(&[
            &format!("themes/{name}.svg"),
            "scenery/shared.svg",
            &format!("scenery/{name}.svg"),
        ])?;
        scenery_atlas(&drawing)?.save(&assets.join(format!("worlds/{name}.png")))?;
        worlds.push(drawing);
    }
    map_atlas(&worlds)?.save(&interface.join("map.png"))?;

    let drawing =
        with_shared(&["themes/warehouse.svg", "interface/logo.svg", "interface/icons.svg"])?;
    icon_atlas(&drawing)?.save(&interface.join("icons.png"))?;
    drawing.render("logo", 0.0, [700, 140], 2.0)?.save_png(interface.join("logo.png"))?;
    drawing
        .render("crate", 0.0, [96, 96], 4.0 / 3.0)?
        .save_png(interface.join("window-icon.png"))?;
    for side in [192_u16, 512] {
        let icon = drawing.render("crate", 0.0, [96, 96], f32::from(side) / 96.0)?;
        icon.save_png(assets.with_file_name("packaging").join(format!("icon-{side}.png")))?;
    }
    Ok(())
}

fn theme_atlas(drawing: &Drawing) -> Result<Atlas> {
    let names: Vec<_> = SPRITES.split_whitespace().collect();
    let mut atlas = Atlas::new(7, names.len() as u32, 112 * SCALE);
    for name in names {
        // Tiles meet edge to edge. Everything else may spill into its padding.
        let (margin, side, edge) = match name.starts_with("floor") || name.starts_with("wall") {
            true => (0.0, 96, Edge::Repeat),
            false => (8.0, 112, Edge::Clear),
        };
        atlas.add(&drawing.render(name, margin, [side, side], SCALE as f32)?, edge);
    }
    Ok(atlas)
}

fn scenery_atlas(drawing: &Drawing) -> Result<Atlas> {
    let mut atlas = Atlas::new(4, 16, 256);
    for name in SCENERY.split_whitespace() {
        atlas.add(&drawing.render(name, 128.0, [256, 256], 1.0)?, Edge::Clear);
    }
    Ok(atlas)
}

/// A place for each world, and then the land that they lie in.
fn map_atlas(worlds: &[Drawing]) -> Result<Atlas> {
    let mut atlas = Atlas::new(3, worlds.len() as u32 + 1, 352);
    let places = worlds.iter().map(|world| (world, "place"));
    for (drawing, name) in places.chain(worlds.first().map(|world| (world, "land"))) {
        atlas.add(&drawing.render(name, 176.0, [352, 352], 1.0)?, Edge::Clear);
    }
    Ok(atlas)
}

fn icon_atlas(drawing: &Drawing) -> Result<Atlas> {
    let names = drawing.ids_starting("icon-");
    let mut atlas = Atlas::new(8, names.len() as u32, 128);
    for name in names {
        atlas.add(&drawing.render(&name, 0.0, [96, 96], 128.0 / 96.0)?, Edge::Clear);
    }
    Ok(atlas)
}
