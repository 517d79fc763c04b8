//! The identity of a board.

use std::fmt;

use sha2::{Digest, Sha256};

use super::{Cell, SquareMap};

/// Identifies a puzzle, whatever its title, file, alphabet, indentation or decoration.
///
/// Saved progress is filed under it, so the way it is computed must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    /// Hashes the rows of the inside, cropped, with `#` for every square that is not inside.
    pub(super) fn of_board(cells: &SquareMap<Cell>, inside: &SquareMap<bool>) -> Self {
        let left = inside.rows().filter_map(|row| row.iter().position(|&is| is)).min().unwrap_or(0);
        let mut text = Vec::new();
        for (cells, inside) in cells.rows().zip(inside.rows()) {
            let Some(right) = inside.iter().rposition(|&is| is) else {
                continue;
            };
            let symbol = |at: usize| if inside[at] { cells[at].symbol() as u8 } else { b'#' };
            text.extend((left..=right).map(symbol));
            text.push(b'\n');
        }
        let mut bytes = [0; 16];
        bytes.copy_from_slice(&Sha256::digest(text)[..16]);
        Self(bytes)
    }

    /// A number that looks random, and is always the same for one board.
    pub(crate) fn number(self) -> u32 {
        u32::from_be_bytes([self.0[0], self.0[1], self.0[2], self.0[3]])
    }

    /// The reverse of `to_string`.
    pub(crate) fn from_hex(digits: &str) -> Option<Self> {
        let found = Self(u128::from_str_radix(digits, 16).ok()?.to_be_bytes());
        (found.to_string() == digits).then_some(found)
    }
}

/// 32 hexadecimal digits.
impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}
