//! A member's key, which is as good as a password.

use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::SiteError;
use crate::formats::plain_text;

const LONGEST: usize = 256;

/// It has neither `Display` nor `Debug`, so that it cannot slip into a message or a log.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Key(String);

/// Tells one member's receipts from another's. It is too short to lead back to the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Account(u32);

impl Key {
    /// From `LETSLOGIC_KEY`, which goes before a stored one.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn of_environment() -> Option<Result<Self, SiteError>> {
        let text = std::env::var_os("LETSLOGIC_KEY")?.to_string_lossy().into_owned();
        (!text.trim().is_empty()).then(|| text.parse())
    }

    pub(crate) fn account(&self) -> Account {
        let hash = Sha256::digest(&self.0);
        Account(u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]))
    }

    /// Only for its own file, and for the field where the player corrects it.
    pub(crate) fn secret(&self) -> &str {
        &self.0
    }

    /// As a form has it.
    pub(super) fn encoded(&self) -> String {
        utf8_percent_encode(&self.0, NON_ALPHANUMERIC).to_string()
    }

    /// For words from elsewhere, which may repeat what was sent.
    pub(super) fn hidden_in(&self, text: &str) -> String {
        plain_text(text).replace(&self.0, "[key]").replace(&self.encoded(), "[key]")
    }
}

impl FromStr for Key {
    type Err = SiteError;

    /// A copied key often brings blanks or quotes along.
    fn from_str(text: &str) -> Result<Self, SiteError> {
        let text = plain_text(text);
        let key = text.trim_matches(['"', '\'', '“', '”']);
        let is_one_word = key.bytes().all(|byte| byte.is_ascii_graphic());
        if is_one_word && (1..=LONGEST).contains(&key.len()) {
            Ok(Self(key.to_owned()))
        } else {
            Err(SiteError::NotAKey)
        }
    }
}
