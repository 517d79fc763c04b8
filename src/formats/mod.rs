//! Level files as people write them. `docs/formats.md` describes what is read.
//!
//! [`read_pack`] turns the bytes of a file into a [`Pack`], and a [`Source`] does the same for a
//! path, a folder or a stream.

mod archive;
mod backward;
mod board;
mod budget;
mod challenge;
mod encoding;
mod error;
mod gzip;
pub mod limits;
mod link;
mod lurd;
mod pack;
mod recording;
mod rle;
mod saved_game;
mod signature;
mod skin_grid;
mod slc;
mod source;
mod text;
mod variant;

pub(crate) use backward::{BackwardError, BackwardReplay, read_jump, write_jump};
pub(crate) use challenge::HiddenMoves;
pub use error::{Fault, FileError, LinkError, LurdError, ReadError};
pub(crate) use error::{Problem, cause};
pub(crate) use link::Link;
pub use lurd::{Lurd, write_lurd};
pub(crate) use pack::plain_text;
pub use pack::{Entry, Pack, Refusal};
pub use recording::{Recording, RecordingKind};
pub(crate) use saved_game::write_line;
pub(crate) use skin_grid::SkinGrid;
pub use slc::write_slc;
pub use source::Source;
pub use text::{write_sok, write_xsb};

use archive::Member;
use budget::Budget;
use signature::{is_gzip, is_zip};

/// Reads a text pack, an SLC file or a zip of them, deciding by content. Each may be gzipped.
///
/// `name` is what to call the pack if it has no title of its own.
///
/// # Errors
///
/// If the bytes hold no level, are damaged, or pass one of the [`limits`] on a file or a pack.
/// A level that cannot be played is no error: it is an [`Entry`] with a [`Refusal`].
pub fn read_pack(name: &str, bytes: &[u8]) -> Result<Pack, ReadError> {
    if bytes.len() > limits::MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut budget = Budget::default();
    let bytes = gzip::unpack(bytes.into(), &mut budget)?;
    let mut pack = read_any(&bytes, &mut budget, 0)?;
    pack.name = plain_text(name);
    Ok(pack)
}

/// Reads the files of a folder as [`read_pack`] would read a zip of them.
fn read_files(name: &str, files: Vec<Member>, budget: &mut Budget) -> Result<Pack, ReadError> {
    let pack = archive::read_members(files, Vec::new(), budget, 0)?;
    Ok(Pack { name: plain_text(name), ..pack })
}

fn read_any(bytes: &[u8], budget: &mut Budget, depth: usize) -> Result<Pack, ReadError> {
    let pack = if is_zip(bytes) {
        archive::read(bytes, budget, depth)?
    } else {
        let text = encoding::decode(bytes)?;
        if slc::is_xml(&text) { slc::read(&text, budget)? } else { text::read(&text, budget)? }
    };
    if pack.entries.is_empty() { Err(ReadError::NoLevel) } else { Ok(pack) }
}

/// Sorts "Level 2" before "level 10".
pub(crate) fn natural_order(one: &str, other: &str) -> std::cmp::Ordering {
    alphanumeric_sort::compare_str(one.to_lowercase(), other.to_lowercase())
}

/// The extension that suits the content.
pub(crate) fn usual_extension(bytes: &[u8]) -> &'static str {
    if is_zip(bytes) {
        "zip"
    } else if is_gzip(bytes) {
        "gz"
    } else if encoding::decode(bytes).is_ok_and(|text| slc::is_xml(&text)) {
        "slc"
    } else {
        "sok"
    }
}
