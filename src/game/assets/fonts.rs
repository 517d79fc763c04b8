//! The fonts for Chinese and Japanese, which Inter falls back on.
//!
//! Those in `assets/fonts/` hold only the letters of the game's own words. For a player's text, a
//! desktop has its own fonts, and a browser fetches more from the site.

use bevy::prelude::*;
use bevy::text::{FontCx, detect_text_needs_rerender, load_font_assets_into_font_collection};
use fontique::{FamilyId, Script};

use crate::game::platform::{FontArrived, GlyphsWanted};

/// Chinese and Japanese have no letter before this one.
pub(crate) const FIRST_CJK_LETTER: char = '\u{2E80}';
const SCRIPTS: [[u8; 4]; 3] = [*b"Hani", *b"Hira", *b"Kana"];
/// It has the letters for the list of languages.
const NAMES: &str = "names";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FallbackFonts>()
        .add_observer(add)
        .add_systems(Startup, load_names)
        .add_systems(
            PostUpdate,
            (fall_back, ask_for_glyphs)
                .after(load_font_assets_into_font_collection)
                .before(detect_text_needs_rerender),
        );
}

/// The first that has a letter draws it. None is ever dropped, since Bevy would then forget them all.
#[derive(Resource, Default)]
pub(crate) struct FallbackFonts(Vec<Handle<Font>>);

impl FallbackFonts {
    /// `None` if `assets/fonts/` has none of that name.
    pub(super) fn load(&mut self, name: &str, server: &AssetServer) -> Option<Handle<Font>> {
        env!("SOKOBAN_FONTS").split(',').find(|&known| known == name)?;
        let font = server.load(format!("fonts/{name}.ttf"));
        if !self.0.contains(&font) {
            self.0.push(font.clone());
        }
        Some(font)
    }

    /// Chinese and Japanese share many letters, and draw some of them differently.
    pub(super) fn put_first(&mut self, font: &Handle<Font>) {
        self.0.sort_by_key(|other| other != font);
    }
}

fn load_names(mut fonts: ResMut<FallbackFonts>, server: Res<AssetServer>) {
    fonts.load(NAMES, &server);
}

fn add(
    mut arrived: On<FontArrived>,
    mut fonts: ResMut<FallbackFonts>,
    mut all: ResMut<Assets<Font>>,
) {
    fonts.0.push(all.add(Font::from_bytes(std::mem::take(&mut arrived.0))));
}

fn fall_back(
    fonts: Res<FallbackFonts>,
    all: Res<Assets<Font>>,
    mut in_use: Local<Vec<FamilyId>>,
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    let known = &mut context.collection;
    let ours: Vec<_> =
        fonts.0.iter().filter_map(|font| known.family_id(&all.get(font)?.alias)).collect();
    if ours == *in_use {
        return;
    }
    for script in SCRIPTS.map(Script::from_bytes) {
        let of_system: Vec<_> =
            known.fallback_families(script).filter(|family| !ours.contains(family)).collect();
        known.set_fallbacks(script, ours.iter().copied().chain(of_system));
    }
    *in_use = ours;
    texts.iter_mut().for_each(|mut text| text.set_changed());
}

fn ask_for_glyphs(
    texts: Query<&Text, Changed<Text>>,
    fonts: Res<FallbackFonts>,
    all: Res<Assets<Font>>,
    mut context: ResMut<FontCx>,
    mut commands: Commands,
) {
    let letters = texts.iter().flat_map(|text| text.chars());
    let mut lacking: String = letters.filter(|&letter| letter >= FIRST_CJK_LETTER).collect();
    for font in fonts.0.iter().filter_map(|font| all.get(font)) {
        lacking.retain(|letter| !has_letter(font, letter, &mut context));
    }
    if !lacking.is_empty() {
        commands.trigger(GlyphsWanted(lacking));
    }
}

pub(crate) fn has_letter(font: &Font, letter: char, context: &mut FontCx) -> bool {
    let family = context.collection.family_by_name(&font.alias);
    let index = family.and_then(|family| Some(family.default_font()?.charmap_index()));
    index.and_then(|index| index.charmap(font.data.data())?.map(letter)).is_some_and(|id| id != 0)
}
