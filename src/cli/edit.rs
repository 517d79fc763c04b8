use std::path::Path;

use super::error::CliError;
use crate::locale::Locale;

/// Finds what is wrong with the arguments before any window opens.
#[cfg(feature = "gui")]
pub(super) fn run(
    path: Option<&Path>,
    number: Option<usize>,
    language: Option<Locale>,
) -> Result<(), CliError> {
    use crate::game::LaunchTarget;
    use crate::store::Folders;
    use crate::store::packs::PackId;

    let folders = Folders::of_user()?;
    let Some(path) = path else {
        return Ok(crate::game::run(folders, Some(LaunchTarget::Editor(None)), None, language)?);
    };
    let source = super::open(path)?;
    let pack = source.read()?;
    let (index, entry) = super::numbered(&pack, &source, number.unwrap_or(1))?;
    if entry.draft().is_none()
        && let Some(problem) = entry.problem(index)
    {
        return Err(CliError::Unplayable { file: source.describe(), problem });
    }
    let in_library = || {
        Some(
            path.canonicalize()
                .ok()?
                .strip_prefix(folders.library().canonicalize().ok()?)
                .ok()?
                .to_owned(),
        )
    };
    let id = in_library().map_or(PackId::Piped, PackId::Library);
    Ok(crate::game::run(
        folders,
        Some(LaunchTarget::Editor(Some((id, Box::new(pack), index)))),
        None,
        language,
    )?)
}

#[cfg(not(feature = "gui"))]
pub(super) fn run(_: Option<&Path>, _: Option<usize>, _: Option<Locale>) -> Result<(), CliError> {
    Err(CliError::NoEditor)
}
