//! A theme is an atlas and a RON manifest, or a community skin.

use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, AsyncReadExt, LoadContext, RenderAssetUsages};
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use image::RgbaImage;
use serde::{Deserialize, Deserializer, Serialize};
use thiserror::Error;

use super::mipmaps;
use super::picture::{COLUMNS, Decal, Picture};
use super::world::{Life, WorldName};
use crate::formats::SkinGrid;
use crate::skin::{self, Skin, SkinError};
use crate::store::settings::Look;
use crate::text::{Phrase, ToPhrase, tr, verbatim};

const LARGEST_ATLAS: u32 = 4096;
/// An atlas is halved four times, and its cells must stay whole.
const ATLAS_UNIT: u32 = COLUMNS * 16;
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
    /// The one that was asked for. Only the game's own themes have looks.
    pub look: Option<Look>,
    /// With none, it is plain.
    pub world: Option<WorldName>,
    pub life: Life,
}

impl ActiveTheme {
    /// The whole of that picture. Where the theme lacks a mood, the man just stands.
    pub(crate) fn portrait(&self, picture: Picture) -> Sprite {
        let middle = picture.tile().pixels(self.small.width()).center().as_uvec2();
        if picture.is_mood() && (self.is_skin || self.small.get_pixel(middle.x, middle.y)[3] == 0) {
            return self.sprite(Picture::ManDown.cell());
        }
        self.sprite(if picture.is_ground() { picture.tile() } else { picture.cell() })
    }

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

/// Its `Display` is for the log.
#[derive(Clone, Debug, Error)]
#[error("{self:?}")]
pub(super) enum ThemeFault {
    Skin(#[from] SkinError),
    /// With the name of the picture.
    BadAtlas(String),
    /// In the words of the system, or of the library that found it.
    Other(String),
}

impl ThemeFault {
    fn other(error: impl ToString) -> Self {
        Self::Other(error.to_string())
    }
}

impl ToPhrase for ThemeFault {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Skin(error) => error.to_phrase(),
            Self::BadAtlas(name) => {
                tr!("theme-bad-atlas", name = name, unit = ATLAS_UNIT, limit = LARGEST_ATLAS)
            }
            Self::Other(words) => verbatim(words),
        }
    }
}

/// What the player has chosen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ThemeOptions {
    /// For a skin.
    pub grid: Option<SkinGrid>,
    /// With the path of the mask that says where his skin and his hair are.
    pub look: Option<(Look, String)>,
}

#[derive(TypePath)]
struct ThemeLoader;

impl AssetLoader for ThemeLoader {
    type Asset = Theme;
    type Settings = ThemeOptions;
    type Error = ThemeFault;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        &ThemeOptions { grid, ref look }: &ThemeOptions,
        context: &mut LoadContext<'_>,
    ) -> Result<Theme, ThemeFault> {
        let mut text = Vec::new();
        reader
            .take(skin::MAX_BYTES as u64 + 1)
            .read_to_end(&mut text)
            .await
            .map_err(ThemeFault::other)?;
        let skin = skin::picture_extension(&text).map(|_| Skin::read(&text, grid));
        let (skin, mut path) = (skin.transpose()?, context.path().clone());
        if skin.is_some() {
            path = AssetPath::from(BENEATH_SKINS);
            text = context.read_asset_bytes(&path).await.map_err(ThemeFault::other)?;
        }
        let Manifest { atlas, mut colours, world, life } =
            ron::de::from_bytes(&text).map_err(ThemeFault::other)?;
        let path = path.resolve_embed_str(&atlas).map_err(ThemeFault::other)?;
        let png = context.read_asset_bytes(path).await.map_err(ThemeFault::other)?;

        let (kind, usage) = (ImageType::Extension("png"), RenderAssetUsages::RENDER_WORLD);
        let mut image = Image::from_buffer(
            &png,
            kind,
            CompressedImageFormats::NONE,
            true,
            ImageSampler::Default,
            usage,
        )
        .map_err(ThemeFault::other)?;
        let side = image.width();
        let is_rgba = image.texture_descriptor.format == TextureFormat::Rgba8UnormSrgb;
        if !is_rgba || side != image.height() || side % ATLAS_UNIT != 0 || side > LARGEST_ATLAS {
            return Err(ThemeFault::BadAtlas(atlas));
        }
        if let Some((skin, data)) = skin.as_ref().zip(image.data.as_mut()) {
            super::skin::paint(skin, data.as_chunks_mut().0, side);
            colours.shadow = Color::NONE;
        }
        // Without its mask, as when a download fails, the theme is still good.
        if let Some((look, mask)) = look
            && *look != Look::default()
            && let Ok(bytes) = context.read_asset_bytes(mask.clone()).await
            && let Ok(mask) = image::load_from_memory(&bytes)
            && let Some(data) = image.data.as_mut()
        {
            super::look::repaint(data.as_chunks_mut().0, &mask.into_rgb8(), *look);
        }
        let look = look.as_ref().map(|(look, _)| *look);
        let small = Arc::new(mipmaps::add(&mut image));
        Ok(Theme(ActiveTheme {
            // Under its old name it would keep its old mipmaps, since Bevy rewrites only the full size.
            atlas: context.add_labeled_asset(format!("atlas {grid:?} {look:?}"), image),
            colours,
            small,
            life,
            is_skin: skin.is_some(),
            grids: skin.as_ref().map(|skin| skin.grids.clone()).unwrap_or_default(),
            chosen_grid: grid,
            look,
            world: if skin.is_some() { None } else { world.and_then(|name| WorldName::of(&name)) },
        }))
    }

    fn extensions(&self) -> &[&str] {
        &["theme.ron"]
    }
}
