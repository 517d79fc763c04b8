//! Puts phrases into words.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Phrase;
use crate::locale::Locale;
use crate::wording::capitalised;

type Messages = FluentBundle<FluentResource>;

pub(crate) struct Translator {
    locale: Locale,
    /// The language's own, and then English for whatever those lack or get wrong.
    sources: Vec<Messages>,
}

impl Translator {
    /// `tests/core/messages.rs` makes sure that the file is sound, and has every id.
    pub(crate) fn english() -> Self {
        let locale = Locale::ENGLISH;
        Self { locale, sources: vec![messages(locale, include_str!("en.ftl"))] }
    }

    /// `file` is the text of the language's `.ftl` file.
    pub(crate) fn new(locale: Locale, file: &str) -> Self {
        let mut sources = Self::english().sources;
        sources.insert(0, messages(locale, file));
        Self { locale, sources }
    }

    /// English with two letters in five doubled, which is as long as a new language may be.
    #[cfg(feature = "testing")]
    pub(crate) fn lengthened() -> Self {
        let mut translator = Self::english();
        translator.sources[0].set_transform(Some(|text| {
            let (mut longer, mut owed_fifths) = (String::new(), 4);
            for letter in text.chars() {
                longer.push(letter);
                owed_fifths += 2;
                if owed_fifths >= 5 && letter.is_alphabetic() {
                    longer.extend(letter.to_lowercase());
                    owed_fifths -= 5;
                }
            }
            longer.into()
        }));
        translator
    }

    pub(crate) fn locale(&self) -> Locale {
        self.locale
    }

    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(id, arguments) => {
                self.format(id, arguments).unwrap_or_else(|| (*id).to_owned())
            }
            Phrase::Verbatim(text) => text.clone(),
            Phrase::FromFile { id, english } => {
                self.format(id, &[]).unwrap_or_else(|| english.clone())
            }
            Phrase::Number(number) => number.to_string(),
            Phrase::Capitalised(phrase) => capitalised(&self.say(phrase)),
        }
    }

    fn format(&self, id: &str, arguments: &[(&'static str, Phrase)]) -> Option<String> {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, *number),
                words => values.set(*name, self.say(words)),
            }
        }
        self.sources.iter().find_map(|messages| {
            let (pattern, mut errors) = (messages.get_message(id)?.value()?, Vec::new());
            let words = messages.format_pattern(pattern, Some(&values), &mut errors);
            errors.is_empty().then(|| words.into_owned())
        })
    }
}

/// A line that is no message is passed over.
fn messages(locale: Locale, file: &str) -> Messages {
    let mut messages = Messages::new_concurrent(locale.tag.parse().into_iter().collect());
    // The marks that isolate an argument's direction would be drawn as boxes.
    messages.set_use_isolating(false);
    let parsed = FluentResource::try_new(file.to_owned());
    messages.add_resource_overriding(parsed.unwrap_or_else(|(sound, _)| sound));
    messages
}
