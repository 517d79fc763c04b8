//! `sokoban backup` and `sokoban restore`.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;

use super::plurals::count;
use super::{CliError, Output};
use crate::formats::Source;
use crate::store::backup::{self, Contents};
use crate::store::{Folders, tidy};

#[derive(Serialize)]
struct Row {
    file: String,
    levels: usize,
    packs: usize,
    #[serde(skip)]
    outcome: &'static str,
}

pub(super) fn write(path: &Path, output: &mut Output) -> Result<(), CliError> {
    let file = path.display().to_string();
    let failed = |cause| CliError::Backup { file: file.clone(), cause };
    let (zip, Contents { levels, packs }) =
        backup::backup(&Folders::of_user()?, &[]).map_err(failed)?;
    if path == Path::new("-") {
        return Ok(io::stdout().write_all(&zip)?);
    }
    if path.metadata().is_ok_and(|old| old.len() > 0)
        && !backup::is_at(&Source::Path(path.to_owned()))
    {
        return Err(CliError::WouldOverwrite(file));
    }
    let written = AtomicWriteFile::open(path)
        .and_then(|mut new| new.write_all(&zip).and_then(|()| new.commit()));
    written.map_err(|error| CliError::File { file: file.clone(), cause: error.kind() })?;
    Ok(output.row(&Row { file, levels, packs, outcome: "were written to" })?)
}

pub(super) fn restore(path: &Path, output: &mut Output) -> Result<(), CliError> {
    let file = path.display().to_string();
    let zip = match path == Path::new("-") {
        true => backup::read_from(io::stdin()),
        false => backup::read(&Source::Path(path.to_owned())),
    };
    let (folders, mut warnings) = (Folders::of_user()?, Vec::new());
    tidy(&folders);
    let restored = zip.and_then(|zip| backup::restore(&zip, &folders, &mut warnings));
    warnings.iter().for_each(|warning| output.fail(warning));
    let Contents { levels, packs } =
        restored.map_err(|cause| CliError::Backup { file: file.clone(), cause })?;
    Ok(output.row(&Row { file, levels, packs, outcome: "were merged in from" })?)
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (levels, packs) = (count(self.levels, "level"), count(self.packs, "pack"));
        write!(f, "Progress on {levels}, {packs} and the settings {} {}.", self.outcome, self.file)
    }
}
