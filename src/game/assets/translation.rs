//! Chooses the language, and changes to it once its words and its font have arrived.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;

use super::fonts::FallbackFonts;
use crate::game::language::Language;
use crate::game::notice::Notice;
use crate::game::platform::{Clock, LanguageChanged, SystemLanguages};
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;
use crate::locale::Locale;
use crate::text::{Translator, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Translation>()
        .register_asset_loader(TranslationLoader)
        .init_resource::<LanguageForThisRun>()
        .add_systems(
            Update,
            (load_wanted, use_when_loaded.run_if(resource_exists::<ArrivingLanguage>))
                .chain()
                .after(FrameSystems::Turns)
                .before(FrameSystems::Follow),
        );
}

/// What `--language` asked for. It holds until the player chooses another.
#[derive(Resource, Default)]
pub(crate) struct LanguageForThisRun(pub Option<Locale>);

impl LanguageForThisRun {
    /// `None` follows the system.
    pub(crate) fn or_chosen(&self, preferences: &Preferences) -> Option<Locale> {
        self.0.or_else(|| Locale::closest_to(preferences.language.as_deref()?))
    }
}

/// The game speaks the language before until this one is there.
#[derive(Resource)]
pub(crate) struct ArrivingLanguage {
    locale: Locale,
    is_chosen: bool,
    /// English has none.
    words: Option<Handle<Translation>>,
    font: Option<Handle<Font>>,
}

/// The text of an `.ftl` file.
#[derive(Asset, TypePath)]
struct Translation(String);

#[derive(TypePath)]
struct TranslationLoader;

impl AssetLoader for TranslationLoader {
    type Asset = Translation;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> std::io::Result<Translation> {
        let mut text = String::new();
        reader.read_to_string(&mut text).await?;
        Ok(Translation(text))
    }

    fn extensions(&self) -> &[&str] {
        &["ftl"]
    }
}

/// Each choice changes [`LanguageForThisRun`], so a download that failed can be tried again.
fn load_wanted(
    for_this_run: Res<LanguageForThisRun>,
    preferences: Res<Preferences>,
    system: Res<SystemLanguages>,
    mut stored: Local<Option<String>>,
    mut fonts: ResMut<FallbackFonts>,
    server: Res<AssetServer>,
    mut commands: Commands,
) {
    if !for_this_run.is_changed() && *stored == preferences.language {
        return;
    }
    stored.clone_from(&preferences.language);
    let chosen = for_this_run.or_chosen(&preferences);
    let of_system = || system.0.iter().find_map(|tag| Locale::closest_to(tag));
    let locale = chosen.or_else(of_system).unwrap_or(Locale::ENGLISH);
    let words =
        (locale != Locale::ENGLISH).then(|| server.load(format!("languages/{}.ftl", locale.tag)));
    let font = fonts.load(locale.tag, &server);
    commands.insert_resource(ArrivingLanguage { locale, is_chosen: chosen.is_some(), words, font });
}

fn use_when_loaded(
    arriving: Res<ArrivingLanguage>,
    translations: Res<Assets<Translation>>,
    server: Res<AssetServer>,
    mut language: ResMut<Language>,
    mut fonts: ResMut<FallbackFonts>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let ArrivingLanguage { locale, is_chosen, ref words, ref font } = *arriving;
    let files = words.iter().map(|words| words.id().untyped());
    let files = files.chain(font.iter().map(|font| font.id().untyped()));
    let states: Vec<_> = files.map(|file| server.load_state(file)).collect();
    if states.iter().any(|state| !state.is_loaded() && !state.is_failed()) {
        return clock.wait_for_loading();
    }
    commands.remove_resource::<ArrivingLanguage>();
    if states.iter().any(|state| state.is_failed()) {
        // A page may have guessed that it would speak the other.
        commands.trigger(LanguageChanged { locale: language.locale(), is_chosen: false });
        return commands.trigger(Notice::warning(tr!("language-failed", language = locale.name)));
    }
    font.iter().for_each(|font| fonts.put_first(font));
    if language.locale() != locale {
        language.0 = match words.as_ref().and_then(|words| translations.get(words)) {
            Some(Translation(file)) => Translator::new(locale, file),
            None => Translator::english(),
        };
    }
    commands.trigger(LanguageChanged { locale, is_chosen });
}
