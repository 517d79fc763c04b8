//! Community skins, painted here: each piece is a disc of its own colour on a tiled floor.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use sokoban::testing::Headless;

use crate::support::{Home, ROOM};
use crate::{assert_shows, at_title, choose, playing, until};

const FLOOR: [u8; 3] = [90, 90, 90];
const WALL: [u8; 3] = [160, 60, 30];
const CRATE: [u8; 3] = [220, 180, 40];
/// Facing up, left, down and right, as a skin's fifth row has him.
const MEN: [[u8; 3]; 4] = [[20, 40, 240], [20, 120, 240], [120, 40, 240], [20, 220, 240]];

fn sheet([columns, rows]: [u32; 2], [width, height]: [u32; 2]) -> RgbImage {
    RgbImage::from_fn(columns * width, rows * height, |x, y| {
        let (column, row) = (x / width, y / height);
        let from_middle = |at: u32, side: u32| ((at % side) as f32 + 0.5) / side as f32 - 0.5;
        let radius = from_middle(x, width).hypot(from_middle(y, height));
        let piece = match (column, row) {
            (1, 0 | 1) => Some(MEN[2]),
            (2, 0 | 1) => Some(CRATE),
            (0..4, 4 | 5) => Some(MEN[column as usize]),
            _ => None,
        };
        Rgb(match (piece, column, row) {
            (Some(colour), ..) if radius < 0.36 => colour,
            (_, 0..3, 1) | (_, 0..4, 5) if radius < 0.44 => [40, 200, 90],
            (_, 0..3, 2) | (_, 0..2, 3) => WALL,
            (_, 2 | 3, 3) => [255, 255, 255],
            _ => FLOOR,
        })
    })
}

fn file(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn wears(game: &Headless, men: [usize; 4]) -> bool {
    let wanted = [FLOOR, WALL, CRATE].into_iter().chain(men.map(|man| MEN[man]));
    game.theme_colours().into_iter().eq(wanted.map(|[red, green, blue]| [red, green, blue, 255]))
}

#[test]
fn a_dropped_skin_is_worn_whatever_its_grid() {
    let (mut game, home) = playing(ROOM);
    for (grid, tile, format, men) in [
        ([4, 4], [32, 32], ImageFormat::Png, [2; 4]),
        ([4, 6], [25, 25], ImageFormat::Bmp, [1, 0, 3, 2]),
        ([4, 4], [30, 22], ImageFormat::Bmp, [2; 4]),
        ([7, 10], [16, 16], ImageFormat::Png, [1, 0, 3, 2]),
        ([4, 4], [120, 120], ImageFormat::Png, [2; 4]),
        ([7, 8], [40, 40], ImageFormat::Png, [1, 0, 3, 2]),
    ] {
        game.drop_file(&home.write("skin.dat", file(&sheet(grid, tile), format)));
        assert!(wears(&game, men), "{grid:?} of {tile:?}: {:?}", game.theme_colours());
    }
    game.quit();
    assert!(wears(&Headless::start(home.path()), [1, 0, 3, 2]));
}

#[test]
fn a_skin_is_picked_or_found_among_the_themes() {
    let skin = file(&sheet([4, 4], [20, 20]), ImageFormat::Bmp);
    let (mut game, home) = at_title();
    home.write("Downloads/picked.bmp", &skin);
    choose(&mut game, "Settings > Theme > Add a skin > picked.bmp");
    assert!(game.menu() == "Themes" && wears(&game, [2; 4]));

    let (mut game, home) = at_title();
    home.write(".local/share/sokoban/themes/my_own.BMP", skin);
    choose(&mut game, "Settings > Theme");
    game.pad("left");
    until(&mut game, |game| wears(game, [2; 4]));
    assert_shows(&mut game, "My own");
}

#[test]
fn a_picture_that_cannot_be_a_skin_says_why_and_is_not_kept() {
    let png = |picture: RgbImage| file(&picture, ImageFormat::Png);
    let sky = RgbImage::from_fn(256, 256, |x, y| Rgb([x as u8, y as u8, 200]));
    let (mut game, home) = playing(ROOM);
    for (bytes, cause) in [
        (png(sky), "is no skin"),
        (png(RgbImage::new(64, 64)), "is no skin"),
        (png(RgbImage::new(5000, 8)), "too large at 5000 x 8"),
        (png(sheet([4, 4], [20, 20]))[..200].to_vec(), "cannot be read"),
        (b"GIF89a\0\0\0\0".to_vec(), "must be a PNG or BMP"),
    ] {
        let path = home.write("picture.png", bytes);
        game.drop_file(&path);
        assert_shows(&mut game, cause);
        game.wait(15_000);
        let run = home.run("--theme picture.png");
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
    assert!(!home.data().join("themes").exists());
}

#[test]
fn an_unknown_theme_is_refused_with_the_names_of_the_others() {
    let run = Home::new().run("--theme velvet");
    assert!(run.status == 1 && run.err.contains("high-contrast"), "{}", run.err);
}

#[test]
fn square_tiles_come_first_and_the_player_can_choose_another_grid_or_remove_the_skin() {
    let samples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/faults");
    let (mut game, home) = at_title();
    choose(&mut game, "Settings > Theme");
    for (columns, rows) in [(4, 6), (6, 8), (4, 8)] {
        game.drop_file(&samples.join(format!("skin-{columns}x{rows}.png")));
        assert_shows(&mut game, &format!("{columns} x {rows} tiles"));
    }
    let square = game.theme_colours();
    choose(&mut game, "Grid");
    assert_shows(&mut game, "4 x 4 tiles");
    let stretched = game.theme_colours();
    assert_ne!(square, stretched);
    game.quit();

    let mut game = Headless::start(home.path());
    assert_eq!(game.theme_colours(), stretched);
    choose(&mut game, "Settings > Theme > Remove this skin > Remove");
    assert_shows(&mut game, "Automatic");
    assert!(!home.data().join("themes/skin-4x8.png").exists());
}
