//! How a skin's picture is cut into tiles. No file states it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SkinGrid {
    pub columns: u32,
    pub rows: u32,
}
