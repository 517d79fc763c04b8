//! Tells data from the site's errors, which may come with any HTTP status.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Key, SiteError};
use crate::wording::shorten;

/// Of a sentence of the site's, in letters.
const LONGEST_SENTENCE: usize = 200;

/// A body that is neither empty, nor a web page, nor an error.
#[derive(Clone)]
pub(crate) struct Reply {
    status: u16,
    text: String,
    key: Key,
}

#[derive(Deserialize)]
struct Failure {
    error: Option<String>,
    result: Option<String>,
}

impl Reply {
    pub(super) fn read(status: u16, body: Vec<u8>, key: &Key) -> Result<Self, SiteError> {
        let text = encoding_rs::UTF_8.decode(&body).0.trim().to_owned();
        let reply = Self { status, text, key: key.clone() };
        let words = match reply.text.chars().next() {
            None => return Err(SiteError::Empty(status)),
            Some('<') => return Err(SiteError::WebPage(status)),
            Some('[') => return Ok(reply),
            Some('{') => match reply.json::<Failure>()? {
                Failure { error: Some(error), .. } if !error.is_empty() => {
                    return Err(
                        known_error(&error).unwrap_or(SiteError::Refused(reply.sentence(&error)))
                    );
                }
                Failure { result, .. } => result.unwrap_or_default(),
            },
            Some(_) => reply.text.clone(),
        };
        // No client says for sure in which field a wrong key is reported, or whether in JSON at all.
        known_error(&words).map_or(Ok(reply), Err)
    }

    pub(super) fn json<T: DeserializeOwned>(&self) -> Result<T, SiteError> {
        serde_json::from_str(&self.text).map_err(|_| self.unreadable())
    }

    pub(super) fn unreadable(&self) -> SiteError {
        SiteError::Unreadable(self.status)
    }

    /// The site's own words, safe to show.
    pub(super) fn sentence(&self, text: &str) -> String {
        shorten(&self.key.hidden_in(text), LONGEST_SENTENCE)
    }
}

fn known_error(words: &str) -> Option<SiteError> {
    let words = words.to_lowercase();
    if words.contains("api locked") {
        Some(SiteError::Locked)
    } else if words.contains("key") && words.contains("invalid") {
        Some(SiteError::WrongKey)
    } else {
        None
    }
}
