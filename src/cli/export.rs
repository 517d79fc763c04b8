use super::args::Format;
use super::progress::open_store;
use super::{CliError, Output, convert};
use crate::formats::{FileError, Pack, ReadError, Source};
use crate::store::Folders;
use crate::store::packs::{self, PackId, bundled, file_stem};

/// The name for all the bundled packs as one.
const CAMPAIGN: &str = "Campaign";
/// Format 2 cut the name of a pack's file after this many letters.
const OLD_LONGEST_NAME: usize = 50;

pub(super) fn run(source: &Source, output: &mut Output) -> Result<(), CliError> {
    let mut pack = by_path_or_name(source)?;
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

pub(super) fn by_path_or_name(source: &Source) -> Result<Pack, CliError> {
    match source.read() {
        Err(FileError { file, cause: ReadError::Missing }) => named(file),
        read => Ok(read?),
    }
}

/// By its title or the name of its file, in any case, and with or without spaces and hyphens.
fn named(name: String) -> Result<Pack, CliError> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    let (folders, wanted) = (Folders::of_user()?, plain(&name));
    let packs = packs::all(&folders);
    if wanted == plain(CAMPAIGN) {
        let entries = packs.take(bundled().len()).flat_map(|(_, pack)| pack.entries).collect();
        return Ok(Pack { title: CAMPAIGN.into(), entries, ..Pack::default() });
    }
    // A file cannot have every name.
    let stem = file_stem(&name);
    let stems = [plain(&stem), plain(&String::from_iter(stem.chars().take(OLD_LONGEST_NAME)))];
    let (mut known, mut found, mut by_stem) = (vec![CAMPAIGN.to_owned()], Vec::new(), Vec::new());
    for (id, pack) in packs {
        known.push(pack.label().to_owned());
        let is_in_library = matches!(id, PackId::Library(_));
        if plain(pack.label()) == wanted || plain(&pack.name) == wanted {
            if is_in_library {
                found.push((id, pack));
            } else if found.is_empty() {
                return Ok(pack);
            }
        } else if is_in_library && stems.contains(&plain(&pack.name)) {
            by_stem.push((id, pack));
        }
    }
    match <[_; 1]>::try_from(if found.is_empty() { by_stem } else { found }) {
        Ok([(_, pack)]) => Ok(pack),
        Err(none) if none.is_empty() => Err(CliError::NoSuchPack { name, known: known.join(", ") }),
        Err(several) => {
            let paths = several.iter().filter_map(|(id, _)| id.path(&folders));
            let paths = Vec::from_iter(paths.map(|path| Source::Path(path).describe()));
            Err(CliError::SeveralPacks { name, paths })
        }
    }
}
