//! A theme is an atlas and a RON manifest. Only the one in use is in memory.

use std::sync::Arc;
use std::{fs, io};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext, LoadState, RenderAssetUsages};
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use serde::{Deserialize, Deserializer};

use super::picture::{COLUMNS, Decal};
use super::sources::{OWN_THEMES, embedded};
use super::{Pixels, failure_text, mipmaps};
use crate::game::clock::Clock;
use crate::game::play::Grid;
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::game::ui::Notice;
use crate::store::Folders;
use crate::store::packs::bundled;

const DEFAULT_THEME: &str = "warehouse";
const EXTENSION: &str = ".theme.ron";
const LARGEST_ATLAS: u32 = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Theme>()
        .init_resource::<ThemeChoice>()
        .register_asset_loader(ThemeLoader)
        .add_systems(Update, follow_choice.after(Frame::Turns).before(Frame::Follow));
}

/// The theme in use.
#[derive(Resource, Clone)]
pub struct Look {
    pub atlas: Handle<Image>,
    pub colours: Colours,
    /// The atlas at half size, for thumbnails.
    pub small: Arc<Pixels>,
}

impl Look {
    pub fn sprite(&self, decal: Decal) -> Sprite {
        let rect = Some(decal.pixels(self.small.size.x * 2));
        Sprite {
            image: self.atlas.clone(),
            rect,
            custom_size: Some(decal.target.size()),
            ..default()
        }
    }
}

#[derive(Asset, TypePath)]
struct Theme(Look);

#[derive(Deserialize)]
struct Manifest {
    atlas: String,
    colours: Colours,
}

#[derive(Clone, Copy, Deserialize)]
#[rustfmt::skip]
pub struct Colours {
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
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<Theme> {
        let mut text = Vec::new();
        reader.read_to_end(&mut text).await?;
        let Manifest { atlas, colours } = ron::de::from_bytes(&text).map_err(io::Error::other)?;
        let path = context.path().resolve_embed_str(&atlas).map_err(io::Error::other)?;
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
        let small = Arc::new(mipmaps::add(&mut image));
        Ok(Theme(Look {
            atlas: context.add_labeled_asset("atlas".to_owned(), image),
            colours,
            small,
        }))
    }

    fn extensions(&self) -> &[&str] {
        &["theme.ron"]
    }
}

fn built_in() -> impl Iterator<Item = &'static str> {
    embedded("themes").filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(EXTENSION))
}

/// The built-in themes and the player's own.
pub fn theme_names(folders: &Folders) -> Vec<String> {
    let own = fs::read_dir(folders.themes()).into_iter().flatten().flatten();
    let own =
        own.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(EXTENSION)?.to_owned()));
    let mut names: Vec<_> = built_in().map(str::to_owned).chain(own).collect();
    names.sort_by_key(|name| (name != DEFAULT_THEME, name.clone()));
    names.dedup();
    names
}

/// "high-contrast" is shown as "High contrast".
pub fn theme_label(name: &str) -> String {
    crate::wording::capitalised(&name.replace('-', " "))
}

#[derive(Resource, Default)]
pub struct ThemeChoice {
    name: String,
    loading: Option<Handle<Theme>>,
}

impl ThemeChoice {
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }
}

fn follow_choice(
    mut choice: ResMut<ThemeChoice>,
    preferences: Res<Preferences>,
    grid: Option<Res<Grid>>,
    server: Res<AssetServer>,
    themes: Res<Assets<Theme>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let load = |name: &str| {
        let folder = if built_in().any(|known| known == name) {
            "themes/".to_owned()
        } else {
            format!("{OWN_THEMES}://")
        };
        let path = bevy::asset::AssetPath::try_parse(&format!("{folder}{name}{EXTENSION}"))
            .ok()?
            .into_owned();
        Some(server.load(path))
    };
    let of_pack = grid.and_then(|grid| bundled().iter().find(|pack| pack.id() == grid.at.id));
    let wanted = preferences
        .theme
        .as_deref()
        .or(of_pack.map(|pack| pack.theme.as_str()))
        .unwrap_or(DEFAULT_THEME);
    if wanted != choice.name {
        *choice = ThemeChoice {
            name: wanted.to_owned(),
            loading: load(wanted).or_else(|| load(DEFAULT_THEME)),
        };
    }

    let Some(handle) = &choice.loading else { return };
    clock.stay_awake();
    if let Some(Theme(look)) = themes.get(handle) {
        commands.insert_resource(ClearColor(look.colours.backdrop));
        commands.insert_resource(look.clone());
        choice.loading = None;
    } else if let LoadState::Failed(error) = server.load_state(handle) {
        commands.trigger(Notice::warning(format!(
            "The theme {wanted} cannot be used: {}",
            failure_text(&error)
        )));
        choice.loading = load(DEFAULT_THEME).filter(|_| wanted != DEFAULT_THEME);
    }
}
