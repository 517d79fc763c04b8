//! Files squeezed with gzip. They are unpacked in memory, within the same limit as zips.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::GzDecoder;

use super::ReadError;
use super::budget::Budget;
use super::cause;
use super::encoding::{SAMPLE_BYTES, is_binary};
use super::signature::{is_gzip, is_zip};

/// A web server sometimes squeezes a `.gz` a second time.
const MAX_LAYERS: usize = 2;
const DAMAGED: ReadError = ReadError::BrokenGzip(cause::DAMAGED);
/// Where a tar archive names its format.
const TAR_MARK: std::ops::Range<usize> = 257..262;

/// The name that a file had before it was squeezed.
pub(super) fn unpacked_name(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((before, extension)) if extension.eq_ignore_ascii_case("gz") => before,
        _ => name,
    }
}

/// What a gzip file holds. Any other file comes back as it is.
pub(super) fn unpack<'a>(
    mut bytes: Cow<'a, [u8]>,
    budget: &mut Budget,
) -> Result<Cow<'a, [u8]>, ReadError> {
    for _ in 0..MAX_LAYERS {
        if is_gzip(&bytes) {
            bytes = unpack_layer(&bytes, budget)?.into();
        }
    }
    if is_gzip(&bytes) { Err(ReadError::BrokenGzip(cause::GZIP_TOO_DEEP)) } else { Ok(bytes) }
}

fn unpack_layer(mut packed: &[u8], budget: &mut Budget) -> Result<Vec<u8>, ReadError> {
    refuse_by_start(packed, budget)?;
    let mut bytes = Vec::new();
    // `cat a.gz b.gz` is a gzip file too. Whatever follows the last part is padding.
    while is_gzip(packed) {
        budget.add_files(1)?;
        let (before, room) = (bytes.len(), budget.unpacked_left() as u64 + 1);
        let unpacked = GzDecoder::new(&mut packed).take(room).read_to_end(&mut bytes);
        budget.add_unpacked(bytes.len() - before)?;
        unpacked.map_err(|_| DAMAGED)?;
    }
    Ok(bytes)
}

/// A squeezed film or program among the levels must not use up the limit of their pack.
fn refuse_by_start(packed: &[u8], budget: &mut Budget) -> Result<(), ReadError> {
    let mut start = Vec::new();
    let unpacked = GzDecoder::new(packed).take(SAMPLE_BYTES as u64).read_to_end(&mut start);
    let error = if unpacked.is_err() {
        DAMAGED
    } else if start.get(TAR_MARK) == Some(b"ustar") {
        ReadError::BrokenGzip(cause::TAR)
    } else if is_binary(&start) && !is_zip(&start) && !is_gzip(&start) {
        ReadError::Binary
    } else {
        return Ok(());
    };
    budget.add_unpacked(start.len())?;
    Err(error)
}
