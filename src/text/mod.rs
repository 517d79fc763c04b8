//! Everything that the game says. The words are in `en.ftl`, in the Fluent format.
//!
//! Code makes a [`Phrase`] with [`tr!`], and whatever shows it asks a [`Translator`] for its words.
//! The command line does not come here: it prints the errors' own `Display` texts.

mod actions;
mod dates;
mod errors;
mod names;
mod phrase;
mod reasons;
mod savings;
mod translator;

pub(crate) use actions::action_name;
pub(crate) use dates::{month_and_year, short_weekdays};
pub(crate) use names::level_name;
pub(crate) use phrase::{Phrase, ToPhrase, tr, verbatim};
pub(crate) use reasons::cause_of_loss;
pub(crate) use savings::saving;
pub(crate) use translator::Translator;
