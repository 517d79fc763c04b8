//! The API of letslogic.com, where Sokoban players keep their rankings. See `docs/letslogic.md`.
//!
//! The game and the command line share all of it. Nothing here waits: each makes an [`Exchange`],
//! and asks it now and then whether the reply has come.

mod address;
mod collection;
mod error;
mod exchange;
mod key;
mod reply;
mod submission;

pub(crate) use address::Address;
pub(crate) use collection::{Collection, CollectionId, Download, MapError};
pub(crate) use error::SiteError;
pub(crate) use exchange::{Call, Exchange};
pub(crate) use key::{Account, Key};
pub(crate) use reply::Reply;
pub(crate) use submission::{LevelId, Ranks, Receipt, Submission, Verdict};
