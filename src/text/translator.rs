//! Puts phrases into words.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Phrase;
use crate::wording::capitalised;

pub(crate) struct Translator(FluentBundle<FluentResource>);

impl Translator {
    /// `tests/core/messages.rs` makes sure that the file is sound, and has every id.
    pub(crate) fn english() -> Self {
        let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
        // The marks that isolate an argument's direction would be drawn as boxes.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(include_str!("en.ftl").to_owned());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(sound, _)| sound));
        Self(bundle)
    }

    /// English with two letters in five doubled, which is as long as German or Russian may be.
    #[cfg(feature = "testing")]
    pub(crate) fn lengthened() -> Self {
        let mut translator = Self::english();
        translator.0.set_transform(Some(|text| {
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

    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(id, arguments) => {
                self.format(id, arguments).unwrap_or_else(|| (*id).to_owned())
            }
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Tip(board, english) => {
                self.format(&format!("tip-{board}"), &[]).unwrap_or_else(|| english.clone())
            }
            Phrase::Number(number) => number.to_string(),
            Phrase::Capitalised(phrase) => capitalised(&self.say(phrase)),
        }
    }

    fn format(&self, id: &str, arguments: &[(&'static str, Phrase)]) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, *number),
                words => values.set(*name, self.say(words)),
            }
        }
        Some(self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }
}
