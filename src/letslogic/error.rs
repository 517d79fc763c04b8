//! What can go wrong between the game and the site.

use std::time::Duration;

use thiserror::Error;

/// No text here holds the key.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub(crate) enum SiteError {
    #[error("that is no LetsLogic key: a key is one word of letters and digits")]
    NotAKey,
    #[error("LetsLogic does not accept the key; copy it again from Member Preferences on the site")]
    WrongKey,
    #[error("the address of LetsLogic must begin with https://, or with http://localhost")]
    UnsafeAddress,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has its own rules"))]
    #[error("a proxy would see the key on its way to localhost; add that host to NO_PROXY")]
    Proxied,
    /// In the words of the HTTP client.
    #[error("LetsLogic cannot be reached: {0}")]
    Unreachable(String),
    #[error("LetsLogic did not answer within {} seconds", .0.as_secs())]
    TimedOut(Duration),
    #[error("LetsLogic is busy (API Locked); try again later")]
    Locked,
    #[error("the reply of LetsLogic is too large: the limit is {0} MiB")]
    TooLarge(usize),
    #[error("the reply of LetsLogic is empty (HTTP status {0})")]
    Empty(u16),
    #[error("LetsLogic sent an HTML page instead of data (HTTP status {0})")]
    WebPage(u16),
    #[error("the reply of LetsLogic is not the JSON that was expected (HTTP status {0})")]
    Unreadable(u16),
    /// In the site's own words.
    #[error("LetsLogic says: {0}")]
    Refused(String),
}
