//! Level files as people write them. `docs/formats.md` describes what is read.
//!
//! A [`Source`] turns a file, folder or stream into bytes, and [`read_pack`] turns bytes into a
//! [`Pack`]. The command line and the game's asset loader both end up there.

mod archive;
mod board;
mod encoding;
mod error;
pub mod limits;
mod lurd;
mod pack;
mod rle;
mod slc;
mod source;
mod text;

pub use error::{Fault, FileError, ReadError};
pub use lurd::{Lurd, LurdError, write_lurd};
pub(crate) use pack::plain_text;
pub use pack::{Entry, Pack, Recording, Refusal};
pub use slc::write_slc;
pub use source::Source;
pub use text::{write_sok, write_xsb};

use limits::Budget;

/// Reads a text pack, an SLC file or a zip of them, deciding by content.
///
/// `name` is what to call the pack if it has no title of its own.
pub fn read_pack(name: &str, bytes: &[u8]) -> Result<Pack, ReadError> {
    if bytes.len() > limits::MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut pack = read_any(bytes, &mut Budget::default(), 0)?;
    pack.name = plain_text(name);
    Ok(pack)
}

fn read_any(bytes: &[u8], budget: &mut Budget, depth: usize) -> Result<Pack, ReadError> {
    let pack = if archive::is_zip(bytes) {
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
    if archive::is_zip(bytes) {
        "zip"
    } else if encoding::decode(bytes).is_ok_and(|text| slc::is_xml(&text)) {
        "slc"
    } else {
        "sok"
    }
}
