use std::fmt;

use serde::Serialize;

use super::plurals::count;
use super::{CliError, Output};
use crate::formats::Source;
use crate::store::packs::import;
use crate::store::{Folders, Owner, tidy};

#[derive(Serialize)]
struct Row<'a> {
    pack: &'a str,
    /// What lists and `export` call it, if that is another name.
    known_as: Option<&'a str>,
    levels: usize,
    added: bool,
    /// How many levels came with solutions of the player's own.
    merged: usize,
    /// How many levels of a pack that was there already got new solutions from other people.
    pars: usize,
    /// How many saved games became lines of the player's.
    saved_games: usize,
    /// How many levels have solutions or saved games that `--mine` would take.
    unclaimed: usize,
}

pub(super) fn run(source: &Source, is_mine: bool, output: &mut Output) -> Result<(), CliError> {
    let folders = Folders::of_user()?;
    tidy(&folders);
    let imported = import(source, if is_mine { Owner::Player } else { Owner::ByTitle }, &folders)?;
    output.fail_refused(&imported.pack, source);
    imported.warnings.iter().for_each(|warning| output.fail(warning));
    Ok(output.row(&Row {
        pack: imported.pack.label(),
        known_as: imported.other_name.as_deref(),
        levels: imported.pack.playable().count(),
        added: imported.is_new,
        merged: imported.solutions.iter().filter(|own| own.is_solved()).count(),
        pars: imported.pars.len(),
        saved_games: imported.solutions.iter().map(|own| own.lines.iter().count()).sum(),
        unclaimed: imported.unclaimed,
    })?)
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = if self.added { "was added to your library" } else { "is there already" };
        let known_as = self.known_as.map(|name| format!(", as {name}")).unwrap_or_default();
        write!(f, "{} ({}) {outcome}{known_as}.", self.pack, count(self.levels, "level"))?;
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
        if self.saved_games > 0 {
            write!(f, " Your lines gained {}.", count(self.saved_games, "saved game"))?;
        }
        if self.unclaimed > 0 {
            let levels = count(self.unclaimed, "level");
            write!(f, " It has moves for {levels}; if they are yours, import it with --mine.")?;
        }
        Ok(())
    }
}
