//! Renders `art/` into the PNG files of `assets/`. Run it with `scripts/assets`.

mod atlas;
mod drawing;

use std::error::Error;
use std::path::Path;

use atlas::{Atlas, Edge};
use drawing::Drawing;
use resvg::tiny_skia::{Color, Pixmap};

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
    man-up-push-a man-up-push-b floor-dead man-fidget-a man-fidget-b man-wince man-doze";

/// In the order of `levels/index.ron`.
const WORLDS: &str = "warehouse orchard harbour frost temple palace mine railway";

/// The cells of a world's picture, in the order of the game's `Piece`.
const SCENERY: &str = "
    ground other-ground verge-edge verge lamp post fence-across fence-along
    prop-a prop-b prop-c prop-d patch other-patch trifle life";

/// The themes of endless mode, from the gentlest.
const DIFFICULTIES: [&str; 5] = ["orchard", "harbour", "frost", "temple", "palace"];

const ENDING: &str = "engine flat-wagon loaded-wagon station hills track moon sky";

/// Turns a world's place into what it is before the player has finished it.
const NEGLECT: [(&str, &str); 3] =
    [("--broken", "inline"), ("--mended", "none"), ("--window", "#2a2f45")];

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (art, assets) = (root.join("art"), root.join("assets"));
    let with_shared =
        |own: &[&str]| Drawing::read(SHARED.iter().chain(own).map(|name| art.join(name)));
    let world = |name: &str, more: &[&str]| {
        let (theme, scenery) = (format!("themes/{name}.svg"), format!("scenery/{name}.svg"));
        with_shared(&[&[&theme, "scenery/shared.svg", &scenery], more].concat())
    };

    for name in WORLDS.split_whitespace().chain(["high-contrast"]) {
        let drawing = with_shared(&[&format!("themes/{name}.svg")])?;
        theme_atlas(&drawing)?.save(&assets.join(format!("themes/{name}.png")))?;
        look_atlas(&drawing)?.save(&assets.join(format!("themes/{name}-look.png")))?;
    }

    let mut worlds = Vec::new();
    for name in WORLDS.split_whitespace() {
        let drawing = world(name, &[])?;
        scenery_atlas(&drawing)?.save(&assets.join(format!("worlds/{name}.png")))?;
        let landmark = drawing.render("landmark", 200.0, [400, 400], 512.0 / 400.0)?;
        atlas::save(&landmark, &assets.join(format!("worlds/{name}-landmark.png")))?;
        worlds.push(drawing);
    }

    let interface = assets.join("interface");
    let neglected: Vec<_> = worlds.iter().map(|world| world.with(&NEGLECT)).collect();
    let places = neglected.iter().map(|world| (world, "place-neglected"));
    large_atlas(3, places.chain([(&worlds[0], "land")]))?.save(&interface.join("map.png"))?;
    large_atlas(3, worlds.iter().map(|world| (world, "place-restored")))?
        .save(&interface.join("map-restored.png"))?;

    let heaps = DIFFICULTIES.iter().map(|name| world(name, &[])).collect::<Result<Vec<_>>>()?;
    large_atlas(3, heaps.iter().map(|world| (world, "difficulty")))?
        .save(&interface.join("difficulties.png"))?;

    let ending = world("railway", &["interface/ending.svg"])?;
    let names: Vec<_> = ENDING.split_whitespace().map(|name| format!("ending-{name}")).collect();
    large_atlas(4, names.iter().map(|name| (&ending, name.as_str())))?
        .save(&interface.join("ending.png"))?;

    let drawing =
        with_shared(&["themes/warehouse.svg", "interface/logo.svg", "interface/icons.svg"])?;
    icon_atlas(&drawing)?.save(&interface.join("icons.png"))?;
    atlas::save(&drawing.render("logo", 0.0, [700, 140], 2.0)?, &interface.join("logo.png"))?;
    std::fs::write(root.join("web/logo.svg"), drawing.to_svg("logo", [700, 140])?)?;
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

/// How much of each pixel of a theme's atlas is skin, in red, and hair, in green.
fn look_atlas(drawing: &Drawing) -> Result<Atlas> {
    let names: Vec<_> = SPRITES.split_whitespace().collect();
    let side = 112 * SCALE;
    let mut atlas = Atlas::new(7, names.len() as u32, side);
    // Each channel is blended alone, so one picture measures both.
    let marked = drawing.with(&[("--skin", "#f00"), ("--hair", "#0f0")]);
    let black = drawing.with(&[("--skin", "#000"), ("--hair", "#000")]);
    // Sixteen steps are too fine to see, and pack smaller.
    let coarsely = |share: u8| share.saturating_add(8) / 17 * 17;
    for name in names {
        let mut shares = Pixmap::new(side, side).ok_or("an empty picture")?;
        shares.fill(Color::BLACK);
        if name.starts_with("man") {
            let render = |drawing: &Drawing| drawing.render(name, 8.0, [112, 112], SCALE as f32);
            let (marked, black) = (render(&marked)?, render(&black)?);
            let pairs = marked.pixels().iter().zip(black.pixels());
            for (share, (marked, black)) in shares.data_mut().chunks_mut(4).zip(pairs) {
                let (marked, black) = (marked.demultiply(), black.demultiply());
                share[0] = coarsely(marked.red().saturating_sub(black.red()));
                share[1] = coarsely(marked.green().saturating_sub(black.green()));
            }
        }
        atlas.add(&shares, Edge::Clear);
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

/// Cells of 352 pixels, each drawn round its middle.
fn large_atlas<'a>(
    columns: u32,
    shapes: impl Iterator<Item = (&'a Drawing, &'a str)> + Clone,
) -> Result<Atlas> {
    let mut atlas = Atlas::new(columns, shapes.clone().count() as u32, 352);
    for (drawing, name) in shapes {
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
