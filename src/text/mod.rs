//! Everything that the game says. The words are in `en.ftl` and `assets/languages/`, in the Fluent format.
//!
//! Code makes a [`Phrase`] with [`tr!`], and whatever shows it asks a [`Translator`] for its words.
//! The command line does not come here: it prints the errors' own `Display` texts.

mod actions;
mod board;
mod bundled;
mod controls;
mod dates;
mod errors;
mod names;
mod phrase;
mod reasons;
mod savings;
mod stored;
mod translator;

pub(crate) use actions::action_name;
pub(crate) use board::{BoardInWords, Thing, route_in_words, squares_in_words};
pub(crate) use bundled::{bundled_tip, bundled_title, theme_name, world_about, world_name};
pub(crate) use controls::{printed_control, spoken_control};
pub(crate) use dates::{month_and_year, short_weekdays};
pub(crate) use names::level_name;
pub(crate) use phrase::{Phrase, ToPhrase, tr, verbatim};
pub(crate) use reasons::cause_of_loss;
pub(crate) use savings::saving;
pub(crate) use stored::{FIRST_PACK, PASTED_PACK, pack_title, solution_title};
pub(crate) use translator::Translator;
