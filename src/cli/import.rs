use std::fmt;

use serde::Serialize;

use super::{CliError, Output};
use crate::formats::Source;
use crate::store::packs::import;
use crate::store::{Folders, tidy};
use crate::wording::count;

#[derive(Serialize)]
struct Row<'a> {
    pack: &'a str,
    levels: usize,
    added: bool,
    /// How many levels came with solutions of the player's own.
    merged: usize,
    /// How many levels of a pack that was there already got new solutions from other people.
    pars: usize,
}

pub(super) fn run(source: &Source, output: &mut Output) -> Result<(), CliError> {
    let folders = Folders::of_user()?;
    tidy(&folders);
    let imported = import(source, &folders)?;
    output.fail_refused(&imported.pack, source);
    imported.warnings.iter().for_each(|warning| output.fail(warning));
    Ok(output.row(&Row {
        pack: imported.pack.label(),
        levels: imported.pack.playable().count(),
        added: imported.is_new,
        merged: imported.solutions.len(),
        pars: imported.pars.len(),
    })?)
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = if self.added { "was added to your library" } else { "is there already" };
        write!(f, "{} ({}) {outcome}.", self.pack, count(self.levels, "level"))?;
        if self.pars > 0 {
            write!(f, " Its new solutions to {} were kept.", count(self.pars, "level"))?;
        }
        if self.merged > 0 {
            write!(
                f,
                " Your solutions to {} were merged into your bests.",
                count(self.merged, "level")
            )?;
        }
        Ok(())
    }
}
