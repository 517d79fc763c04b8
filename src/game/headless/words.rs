//! Languages and glyphs, and a screen reader that notes what it is told.

use accesskit::{Action, NodeId, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontCx};

use super::Headless;
use crate::game::assets::{LanguageForThisRun, has_letter};
use crate::game::language::Language;
use crate::game::platform::Pan;
use crate::game::platform::desktop::reader::Voice;
use crate::game::ui::breaks_a_word;
use crate::locale::Locale;
use crate::text::Translator;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heard>().add_systems(Last, listen);
}

#[derive(Resource, Default)]
struct Heard {
    words: Vec<String>,
    sides: Vec<f32>,
}

/// As a reader does, it hears the live label only when that changes.
fn listen(
    voice: Single<&AccessibilityNode, With<Voice>>,
    sounds: Query<&Pan, Added<Pan>>,
    mut before: Local<String>,
    mut heard: ResMut<Heard>,
) {
    let now = voice.value().unwrap_or_default();
    if now != *before && voice.live().is_some() {
        *before = now.to_owned();
        heard.words.push(now.trim().to_owned());
    }
    heard.sides.extend(sounds.iter().map(|pan| pan.0));
}

impl Headless {
    /// The tags of the game's languages.
    pub fn languages() -> Vec<&'static str> {
        Locale::all().into_iter().map(|locale| locale.tag).collect()
    }

    /// As `--language` does.
    pub fn set_language(&mut self, tag: &str) {
        self.app.insert_resource(LanguageForThisRun(Some(tag.parse().expect("a language"))));
        self.settle();
    }

    /// Speaks German, as if its file held only this.
    pub fn set_translation(&mut self, file: &str) {
        self.speak(Translator::new("de".parse().expect("a language"), file));
    }

    /// Speaks a made-up language that is 40% longer than English, or English again.
    pub fn set_long_language(&mut self, is_long: bool) {
        self.speak(if is_long { Translator::lengthened() } else { Translator::english() });
    }

    fn speak(&mut self, translator: Translator) {
        self.app.insert_resource(Language(translator));
        self.settle();
    }

    /// The texts on screen that have a blank box in them, or a letter from one of the system's fonts.
    pub fn texts_without_glyphs(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let ours: Vec<_> =
            world.resource::<Assets<Font>>().iter().map(|(_, font)| font.data.id()).collect();
        let is_whole = |block: &ComputedTextBlock| {
            block.buffer().lines().all(|line| {
                line.runs().all(|run| {
                    ours.contains(&run.font().data.id())
                        && run.clusters().all(|letter| letter.glyphs().all(|glyph| glyph.id != 0))
                })
            })
        };
        let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
        let lacking =
            texts.iter(world).filter(|(text, block)| !text.is_empty() && !is_whole(block));
        lacking.map(|(text, _)| text.0.clone()).collect()
    }

    /// The texts on screen that have a "…", or a broken word, each with a number that is its entity's.
    pub fn cut_texts(&mut self) -> Vec<(u64, String)> {
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text, &ComputedTextBlock)>();
        let cut = texts
            .iter(world)
            .filter(|(_, text, block)| text.contains('…') || breaks_a_word(text, block));
        cut.map(|(entity, text, _)| (entity.to_bits(), text.0.clone())).collect()
    }

    /// Those of the letters that none of the game's fonts in use has.
    pub fn letters_without_glyphs(&mut self, letters: &str) -> String {
        self.app.world_mut().resource_scope(|world, mut context: Mut<FontCx>| {
            let mut lacking = letters.replace(char::is_control, "");
            for (_, font) in world.resource::<Assets<Font>>().iter() {
                lacking.retain(|letter| !has_letter(font, letter, &mut context));
            }
            lacking
        })
    }

    /// Has a screen reader ask for the window's widgets.
    pub fn start_screen_reader(&mut self) {
        self.app.world().resource::<AccessibilityRequested>().set(true);
        self.settle();
    }

    /// All that has been announced since the last call.
    pub fn heard(&mut self) -> String {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().words).join(" ")
    }

    /// Where each sound from one side has come from since the last call: from -1 at the left to 1.
    pub fn sides_heard(&mut self) -> Vec<f32> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().sides)
    }

    /// Has a screen reader click the widget that [`Self::widgets`] describes so.
    pub fn click_by_reader(&mut self, description: &str) {
        self.send(ActionRequest(accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(self.widget(description).1),
            data: None,
        }));
        self.frame();
        self.settle();
    }
}
