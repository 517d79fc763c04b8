//! Bounds that keep a hostile or broken file from taking the machine's time or memory.

use super::ReadError;
pub use crate::puzzle::MAX_SIDE;

/// The size of a file; for a zip or a folder, of everything in it once unpacked.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The levels of one pack, refused ones included.
pub const MAX_LEVELS: usize = 100_000;
/// The files in a zip or a folder: one for each level, and one for its solution.
pub const MAX_FILES: usize = 2 * MAX_LEVELS;
/// The squares and moves of a whole pack, with repeats written out.
pub const MAX_PACK_SYMBOLS: usize = 100_000_000;
/// The moves of one solution, with repeats written out. No repeat count may be larger.
pub const MAX_MOVES: usize = 10_000_000;
/// The solutions and saved games of one level.
pub const MAX_RECORDINGS: usize = 1_000;
/// The depth of brackets in run-length encoding, of elements in XML, and of folders.
pub const MAX_NESTING: usize = 64;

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
