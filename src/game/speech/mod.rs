//! Says what a sighted player would see, for a screen reader.
//!
//! Each file here adds to the frame's [`Speech`], which goes to the platform as one utterance.

mod board;
mod cursor;
mod hints;
mod items;
mod keys;
mod moves;
mod page;
mod questions;
mod reading;

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::assets::ArrivingLanguage;
use super::input::Input;
use super::language::Language;
use super::notice::{Notice, StandingWarning, Trouble};
use super::platform::{ScreenReader, Spoken};
use super::play::Grid;
use super::states::{FrameSystems, Turn, TurnSystems};
use crate::formats::plain_text;
use crate::text::{Phrase, tr, verbatim};

const FULL_STOPS: [char; 9] = ['.', '!', '?', '…', ':', '。', '！', '？', '：'];

pub(super) fn plugin(app: &mut App) {
    let (is_heard, has_grid) = (resource_exists::<ScreenReader>, resource_exists::<Grid>);
    let in_order = (
        reading::notice_change,
        page::read_lines.run_if(is_heard),
        (board::read_position, cursor::read_square).chain().run_if(is_heard.and_then(has_grid)),
        // A page's live region has these even if nobody has asked for the rest.
        hints::read_status,
        (hints::read_marks.run_if(has_grid), page::read_item, keys::read_keys)
            .chain()
            .run_if(is_heard),
        speak,
    );
    let has_language = not(resource_exists::<ArrivingLanguage>);
    app.init_resource::<Speech>()
        .add_plugins(reading::plugin)
        .add_observer(|notice: On<Notice>, mut speech: ResMut<Speech>| speech.say(notice.text()))
        .add_observer(read_warning)
        .add_observer(cursor::read_cue)
        .add_systems(
            Turn,
            (moves::read_moves.run_if(has_grid), questions::answer)
                .chain()
                .run_if(is_heard)
                .in_set(TurnSystems::React),
        )
        .add_systems(Update, in_order.chain().run_if(has_language).in_set(FrameSystems::Draw));
}

/// What is to be said in this frame, sentence by sentence.
#[derive(Resource, Default)]
struct Speech(Vec<Phrase>);

impl Speech {
    fn say(&mut self, sentence: Phrase) {
        if !sentence.is_empty() {
            self.0.push(sentence);
        }
    }

    fn say_all(&mut self, sentences: impl IntoIterator<Item = Phrase>) {
        sentences.into_iter().for_each(|sentence| self.say(sentence));
    }
}

/// It is raised again at each failure, and said once.
fn read_warning(
    warning: On<StandingWarning>,
    mut standing: Local<BTreeMap<Trouble, Option<Phrase>>>,
    mut speech: ResMut<Speech>,
) {
    if standing.insert(warning.0, warning.1.clone()).flatten() != warning.1 {
        speech.say_all(warning.1.clone());
    }
}

fn speak(
    mut speech: ResMut<Speech>,
    mut inputs: MessageReader<Input>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let is_press = |input: &&Input| !matches!(input, Input::Released(_) | Input::ReleasedAll);
    let is_answer = inputs.read().filter(is_press).count() > 0;
    let sentence = |phrase: Phrase| {
        // A reader would say "dot" for each of those that part facts on the screen.
        let words = plain_text(&language.say(&phrase.capitalised()));
        let words = Phrase::list(words.split('·').map(|fact| verbatim(fact.trim())));
        match language.say(&words).ends_with(FULL_STOPS) {
            true => words,
            false => tr!("heard-sentence", words = words),
        }
    };
    if !speech.0.is_empty() {
        let words = language.say(&Phrase::sentences(speech.0.drain(..).map(sentence)));
        commands.trigger(Spoken { words, is_answer });
    }
}
