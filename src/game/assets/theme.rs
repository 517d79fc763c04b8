//! A theme is an atlas and a RON manifest, or a community skin.

use std::io;
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, AsyncReadExt, LoadContext, RenderAssetUsages};
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use image::RgbaImage;
use serde::{Deserialize, Deserializer};

use super::mipmaps;
use super::picture::{COLUMNS, Decal};
use super::world::{Life, WorldName};
use crate::formats::SkinGrid;
use crate::skin::{self, Skin};

const LARGEST_ATLAS: u32 = 4096;
/// It lends a skin its colours, marks and effects.
const BENEATH_SKINS: &str = "themes/warehouse.theme.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Theme>().register_asset_loader(ThemeLoader);
}

/// The theme in use.
#[derive(Resource, Clone)]
pub(crate) struct ActiveTheme {
    pub atlas: Handle<Image>,
    pub colours: Colours,
    /// The atlas at half size, for thumbnails.
    pub small: Arc<RgbaImage>,
    /// Its pieces fill their squares and no more, and its man has no poses.
    pub is_skin: bool,
    /// Of a skin: the grids that fit its picture, the likeliest first, and the one that was asked for.
    pub grids: Vec<SkinGrid>,
    pub chosen_grid: Option<SkinGrid>,
    /// With none, it is plain.
    pub world: Option<WorldName>,
    pub life: Life,
}

impl ActiveTheme {
    pub(crate) fn sprite(&self, decal: Decal) -> Sprite {
        let decal =
            if self.is_skin && decal.picture.is_piece() { decal.picture.tile() } else { decal };
        let rect = Some(decal.pixels(self.small.width() * 2));
        Sprite {
            image: self.atlas.clone(),
            rect,
            custom_size: Some(decal.target.size()),
            ..default()
        }
    }
}

#[derive(Asset, TypePath)]
pub(super) struct Theme(pub ActiveTheme);

#[derive(Deserialize)]
struct Manifest {
    atlas: String,
    colours: Colours,
    #[serde(default)]
    world: Option<String>,
    #[serde(default)]
    life: Life,
}

#[derive(Clone, Copy, Deserialize)]
#[rustfmt::skip]
pub(crate) struct Colours {
    #[serde(deserialize_with = "hex")] pub backdrop: Color,
    #[serde(deserialize_with = "hex")] pub light: Color,
    #[serde(deserialize_with = "hex")] pub shadow: Color,
    #[serde(deserialize_with = "hex")] pub dust: Color,
    #[serde(deserialize_with = "hex")] pub panel: Color,
    #[serde(deserialize_with = "hex")] pub raised: Color,
    #[serde(deserialize_with = "hex")] pub line: Color,
    #[serde(deserialize_with = "hex")] pub text: Color,
    #[serde(deserialize_with = "hex")] pub muted: Color,
    #[serde(deserialize_with = "hex")] pub accent: Color,
    #[serde(deserialize_with = "hex")] pub good: Color,
    #[serde(deserialize_with = "hex")] pub bad: Color,
}

fn hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    Srgba::hex(String::deserialize(deserializer)?)
        .map(Color::from)
        .map_err(serde::de::Error::custom)
}

#[derive(TypePath)]
struct ThemeLoader;

impl AssetLoader for ThemeLoader {
    type Asset = Theme;
    /// The grid that the player has chosen, if it is a skin.
    type Settings = Option<SkinGrid>;
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        &grid: &Option<SkinGrid>,
        context: &mut LoadContext<'_>,
    ) -> io::Result<Theme> {
        let mut text = Vec::new();
        reader.take(skin::MAX_BYTES as u64 + 1).read_to_end(&mut text).await?;
        let skin = skin::picture_extension(&text).map(|_| Skin::read(&text, grid));
        let (skin, mut path) =
            (skin.transpose().map_err(io::Error::other)?, context.path().clone());
        if skin.is_some() {
            path = AssetPath::from(BENEATH_SKINS);
            text = context.read_asset_bytes(&path).await.map_err(io::Error::other)?;
        }
        let Manifest { atlas, mut colours, world, life } =
            ron::de::from_bytes(&text).map_err(io::Error::other)?;
        let path = path.resolve_embed_str(&atlas).map_err(io::Error::other)?;
        let png = context.read_asset_bytes(path).await.map_err(io::Error::other)?;

        let (kind, usage) = (ImageType::Extension("png"), RenderAssetUsages::RENDER_WORLD);
        let mut image = Image::from_buffer(
            &png,
            kind,
            CompressedImageFormats::NONE,
            true,
            ImageSampler::Default,
            usage,
        )
        .map_err(io::Error::other)?;
        let (side, unit) = (image.width(), COLUMNS * 16);
        let is_rgba = image.texture_descriptor.format == TextureFormat::Rgba8UnormSrgb;
        if !is_rgba || side != image.height() || side % unit != 0 || side > LARGEST_ATLAS {
            let rule = format!(
                "a square 8-bit colour PNG, its side a multiple of {unit} up to {LARGEST_ATLAS}"
            );
            return Err(io::Error::other(format!("{atlas} must be {rule}")));
        }
        if let Some((skin, data)) = skin.as_ref().zip(image.data.as_mut()) {
            super::skin::paint(skin, data.as_chunks_mut().0, side);
            colours.shadow = Color::NONE;
        }
        let small = Arc::new(mipmaps::add(&mut image));
        Ok(Theme(ActiveTheme {
            atlas: context.add_labeled_asset("atlas".to_owned(), image),
            colours,
            small,
            life,
            is_skin: skin.is_some(),
            grids: skin.as_ref().map(|skin| skin.grids.clone()).unwrap_or_default(),
            chosen_grid: grid,
            world: if skin.is_some() { None } else { world.and_then(|name| WorldName::of(&name)) },
        }))
    }

    fn extensions(&self) -> &[&str] {
        &["theme.ron"]
    }
}
