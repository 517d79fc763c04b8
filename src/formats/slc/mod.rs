//! SLC, the XML format for level collections.

mod read;
mod write;

pub(super) use read::{is_xml, read};
pub use write::write_slc;
