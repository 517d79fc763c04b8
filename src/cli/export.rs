use super::args::Format;
use super::progress::open_store;
use super::{CliError, Output, convert};
use crate::formats::{FileError, Pack, ReadError, Source};
use crate::store::Folders;
use crate::store::packs::{self, bundled};

/// The name for all the bundled packs as one.
const CAMPAIGN: &str = "Campaign";

pub(super) fn run(source: &Source, output: &mut Output) -> Result<(), CliError> {
    let mut pack = match source.read() {
        Err(FileError { file, cause: ReadError::Missing }) => named(file)?,
        read => read?,
    };
    // A pack without a title goes by its file's name, which the export will not have.
    if matches!(source, Source::Path(_)) {
        pack.title = pack.label().to_owned();
    }
    let (store, mut warnings) = (open_store()?, Vec::new());
    for entry in &mut pack.entries {
        if let Ok(level) = &entry.level
            && let Some(progress) = store.load_level(level, &mut warnings)
        {
            progress.export_into(entry);
        }
    }
    warnings.iter().for_each(|warning| output.fail(warning));
    convert::write(&pack, source, Format::Sok, output)
}

/// By its title or the name of its file, in any case, and with or without spaces and hyphens.
fn named(name: String) -> Result<Pack, CliError> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let (folders, wanted) = (Folders::of_user()?, plain(&name));
    let mut packs = packs::all(&folders);
    if wanted == plain(CAMPAIGN) {
        let entries = packs.take(bundled().len()).flat_map(|pack| pack.entries).collect();
        return Ok(Pack { title: CAMPAIGN.into(), entries, ..Pack::default() });
    }
    let mut known = vec![CAMPAIGN.to_owned()];
    let found = packs.find(|pack| {
        known.push(pack.label().to_owned());
        plain(pack.label()) == wanted || plain(&pack.name) == wanted
    });
    found.ok_or_else(|| CliError::NoSuchPack { name, known: known.join(", ") })
}
