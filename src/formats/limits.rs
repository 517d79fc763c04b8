//! Bounds that keep a hostile or broken file from taking the machine's time or memory.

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
/// A link to levels. It is Chromium's limit for an address.
pub(crate) const MAX_LINK_BYTES: usize = 2 << 20;
