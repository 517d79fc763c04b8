//! What LetsLogic says, and what goes wrong on the way there.

use crate::formats::limits::MAX_SIDE;
use crate::letslogic::{MapError, Ranks, SiteError};
use crate::text::{Phrase, ToPhrase, tr};

impl ToPhrase for SiteError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotAKey => tr!("site-not-a-key"),
            Self::WrongKey => tr!("site-wrong-key"),
            Self::UnsafeAddress => tr!("site-unsafe-address"),
            Self::Proxied => tr!("site-proxied"),
            Self::Unreachable(_) => tr!("site-unreachable"),
            Self::TimedOut(limit) => tr!("site-timed-out", seconds = limit.as_secs()),
            Self::Locked => tr!("site-locked"),
            Self::TooLarge(limit) => tr!("site-too-large", limit = limit),
            Self::Empty(status) => tr!("site-empty", status = status),
            Self::WebPage(status) => tr!("site-web-page", status = status),
            Self::Unreadable(status) => tr!("site-unreadable", status = status),
            Self::Refused(words) => tr!("site-says", words = words),
        }
    }
}

impl ToPhrase for MapError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::WrongLength { id, length, width, height } => {
                tr!(
                    "site-map-length",
                    id = id.to_string(),
                    length = length,
                    width = width,
                    height = height
                )
            }
            Self::UnknownDigit(id) => tr!("site-map-digit", id = id.to_string()),
            Self::WrongSize(id) => tr!("site-map-size", id = id.to_string(), limit = MAX_SIDE),
        }
    }
}

impl ToPhrase for Ranks {
    fn to_phrase(&self) -> Phrase {
        match (self.moves, self.pushes) {
            (Some(moves), Some(pushes)) => tr!("site-ranks", moves = moves, pushes = pushes),
            (Some(rank), None) => tr!("site-rank-by-moves", rank = rank),
            (None, Some(rank)) => tr!("site-rank-by-pushes", rank = rank),
            (None, None) => Phrase::NONE,
        }
    }
}
