use std::path::{Path, absolute};

use super::{CliError, numbered, open};
use crate::formats::{Link, Source};
use crate::locale::Locale;
use crate::store::packs::{Launch, PackId};

/// What the game opens with.
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "there is no game to take it"))]
enum Opening {
    Pack(Launch),
    /// The fragment of a link that has a replay or a challenge.
    Link(String),
}

pub(super) fn run(
    path: Option<&Path>,
    number: Option<usize>,
    theme: Option<&Path>,
    language: Option<Locale>,
) -> Result<(), CliError> {
    start(path.map(|path| checked_launch(path, number)).transpose()?, theme, language)
}

/// Finds what is wrong with the arguments before any window opens.
fn checked_launch(path: &Path, number: Option<usize>) -> Result<Opening, CliError> {
    let source = open(path)?;
    let pack = source.read()?;
    let chosen = number.map(|number| numbered(&pack, &source, number)).transpose()?;
    let problem = match chosen {
        Some((index, entry)) => entry.problem(index),
        None => pack.why_unplayable(),
    };
    if let Some(problem) = problem {
        return Err(CliError::Unplayable { file: source.describe(), problem });
    }
    if let Source::Memory { .. } = source
        && let Some(fragment) = path.to_str().and_then(Link::fragment_of)
        && let Ok(link) = Link::read(fragment)
    {
        if number.is_none() && (link.replay.is_some() || link.challenge.is_some()) {
            return Ok(Opening::Link(fragment.to_owned()));
        }
        let (id, level) = (PackId::Link(link.levels), chosen.map(|(index, _)| index));
        return Ok(Opening::Pack(Launch { id, source, level }));
    }
    let id = match &source {
        Source::Path(path) => PackId::Path(absolute(path).unwrap_or_else(|_| path.clone())),
        _ => PackId::Piped,
    };
    Ok(Opening::Pack(Launch { id, source, level: chosen.map(|(index, _)| index) }))
}

#[cfg(feature = "gui")]
fn start(
    opening: Option<Opening>,
    theme: Option<&Path>,
    language: Option<Locale>,
) -> Result<(), CliError> {
    use crate::game::LaunchTarget;

    let target = opening.map(|opening| match opening {
        Opening::Pack(launch) => LaunchTarget::Pack(launch),
        Opening::Link(fragment) => LaunchTarget::Link(fragment),
    });
    let folders = crate::store::Folders::of_user()?;
    let theme = theme.map(|theme| crate::game::find_theme(theme, &folders)).transpose()?;
    Ok(crate::game::run(folders, target, theme, language)?)
}

#[cfg(not(feature = "gui"))]
fn start(_: Option<Opening>, _: Option<&Path>, _: Option<Locale>) -> Result<(), CliError> {
    Err(CliError::NoGame)
}
