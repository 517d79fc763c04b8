//! Counts what a pack uses while it is read.

use super::ReadError;
use super::limits::{MAX_FILE_BYTES, MAX_FILES, MAX_LEVELS, MAX_PACK_SYMBOLS};

/// What a pack has used so far of the limits that apply to it as a whole.
#[derive(Default)]
pub(super) struct Budget {
    levels: usize,
    files: usize,
    symbols: usize,
    unpacked: usize,
}

impl Budget {
    pub(super) fn add_level(&mut self) -> Result<(), ReadError> {
        spend(&mut self.levels, 1, MAX_LEVELS, ReadError::TooManyLevels)
    }

    pub(super) fn add_files(&mut self, count: usize) -> Result<(), ReadError> {
        spend(&mut self.files, count, MAX_FILES, ReadError::TooManyFiles)
    }

    pub(super) fn add_symbols(&mut self, count: usize) -> Result<(), ReadError> {
        spend(&mut self.symbols, count, MAX_PACK_SYMBOLS, ReadError::TooManySymbols)
    }

    pub(super) fn add_unpacked(&mut self, bytes: usize) -> Result<(), ReadError> {
        spend(&mut self.unpacked, bytes, MAX_FILE_BYTES, ReadError::TooLargeUnpacked)
    }

    pub(super) fn unpacked_left(&self) -> usize {
        MAX_FILE_BYTES.saturating_sub(self.unpacked)
    }
}

fn spend(used: &mut usize, more: usize, limit: usize, error: ReadError) -> Result<(), ReadError> {
    *used = used.saturating_add(more);
    if *used > limit { Err(error) } else { Ok(()) }
}
