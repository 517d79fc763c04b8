use std::path::{Path, absolute};

use super::{CliError, numbered, open};
use crate::formats::{Link, Source};
use crate::store::packs::{Launch, PackId};

pub(super) fn run(
    path: Option<&Path>,
    number: Option<usize>,
    theme: Option<&Path>,
) -> Result<(), CliError> {
    start(path.map(|path| checked_launch(path, number)).transpose()?, theme)
}

/// Finds what is wrong with the arguments before any window opens.
fn checked_launch(path: &Path, number: Option<usize>) -> Result<Launch, CliError> {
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
        && let Some(Ok(link)) = path.to_str().and_then(Link::fragment_of).map(Link::read)
    {
        let (id, level) = (PackId::Link(link.levels), chosen.map(|(index, _)| index));
        return Ok(Launch { id, source, level });
    }
    let id = match &source {
        Source::Path(path) => PackId::Path(absolute(path).unwrap_or_else(|_| path.clone())),
        _ => PackId::Piped,
    };
    Ok(Launch { id, source, level: chosen.map(|(index, _)| index) })
}

#[cfg(feature = "gui")]
fn start(launch: Option<Launch>, theme: Option<&Path>) -> Result<(), CliError> {
    let folders = crate::store::Folders::of_user()?;
    let theme = theme.map(|theme| crate::game::find_theme(theme, &folders)).transpose()?;
    Ok(crate::game::run(folders, launch.map(crate::game::LaunchTarget::Pack), theme)?)
}

#[cfg(not(feature = "gui"))]
fn start(_: Option<Launch>, _: Option<&Path>) -> Result<(), CliError> {
    Err(CliError::NoGame)
}
