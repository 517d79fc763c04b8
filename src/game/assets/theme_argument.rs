//! What `--theme` names, checked before any window opens.

use std::path::Path;

use thiserror::Error;

use super::theme_choice::{ThemeName, theme_label, theme_names};
use crate::formats::Source;
use crate::game::platform::{absolute, is_folder};
use crate::skin::{Skin, SkinError, picture_at};
use crate::store::Folders;

#[derive(Debug, Error)]
pub(crate) enum ThemeError {
    #[error("{name}: no such file, and no theme has that name. The themes are: {known}")]
    Unknown { name: String, known: String },
    #[error("{file}: {cause}")]
    Skin { file: String, cause: SkinError },
}

/// A name may be given as the settings show it, or as its file has it.
pub(crate) fn find_theme(asked: &Path, folders: &Folders) -> Result<ThemeName, ThemeError> {
    let source = Source::Path(asked.to_owned());
    let name = source.describe();
    if let Some(path) = absolute(asked).filter(|path| path.exists() && !is_folder(path)) {
        let checked = match picture_at(&source) {
            Some(bytes) => Skin::read(&bytes, None).map(drop),
            None if name.ends_with(".ron") => Ok(()),
            None => Err(SkinError::OtherFormat),
        };
        checked.map_err(|cause| ThemeError::Skin { file: name, cause })?;
        return Ok(ThemeName::File(path));
    }
    let (names, plain) = (theme_names(folders), |name: &str| theme_label(name).to_lowercase());
    let exact = names.iter().find(|known| **known == name);
    match exact.or_else(|| names.iter().find(|known| plain(known) == plain(&name))) {
        Some(known) => Ok(ThemeName::Listed(known.clone())),
        None => Err(ThemeError::Unknown { name, known: names.join(", ") }),
    }
}
