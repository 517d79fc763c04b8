//! A solution on its way to the site, and what the site made of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Account, Reply, SiteError};
use crate::formats::Entry;
use crate::puzzle::{Level, Score, Solution};

/// The site's errors that the same moves would meet again.
const FINAL_ERRORS: [&str; 2] = ["invalid solution", "level does not exist"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LevelId(u64);

#[derive(Clone)]
pub(crate) struct Submission {
    pub id: LevelId,
    pub level: Arc<Level>,
    pub solution: Arc<Solution>,
}

/// The member's places on the site's two boards for a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Ranks {
    pub moves: Option<u32>,
    pub pushes: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Accepted,
    /// It solves the level, but the member has sent a better one before.
    NotImproved,
    Refused,
}

/// It is stored with the board's progress, so that no solution goes twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Receipt {
    /// In seconds since 1970. It comes first, so that receipts sort by it.
    pub sent_at: u64,
    pub account: Account,
    pub id: LevelId,
    pub moves: usize,
    pub pushes: usize,
    pub verdict: Verdict,
    pub ranks: Ranks,
}

#[derive(Deserialize)]
struct Success {
    result: Option<String>,
    /// By moves.
    blue: Option<Record>,
    /// By pushes.
    green: Option<Record>,
}

#[derive(Deserialize)]
struct Record {
    rank: Option<u32>,
}

impl LevelId {
    /// From the first `ID:` line of its notes.
    pub(crate) fn of(entry: &Entry) -> Option<Self> {
        entry.id()?.parse().ok().map(Self)
    }
}

impl std::fmt::Display for LevelId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Receipt {
    pub(crate) fn score(&self) -> Score {
        Score { moves: self.moves, pushes: self.pushes }
    }
}

impl Submission {
    /// The receipt, which is not dated yet, and the site's own words. After an error the solution
    /// is still to be sent.
    pub(crate) fn receipt(
        &self,
        account: Account,
        reply: Result<Reply, SiteError>,
    ) -> Result<(Receipt, String), SiteError> {
        let (verdict, ranks, words) = match reply {
            Ok(reply) => judge(&reply)?,
            Err(SiteError::Refused(words)) if is_final(&words) => {
                (Verdict::Refused, Ranks::default(), words)
            }
            Err(error) => return Err(error),
        };
        let Score { moves, pushes } = self.solution.score();
        Ok((Receipt { sent_at: 0, account, id: self.id, moves, pushes, verdict, ranks }, words))
    }
}

fn is_final(error: &str) -> bool {
    FINAL_ERRORS.iter().any(|known| error.to_lowercase().contains(known))
}

fn judge(reply: &Reply) -> Result<(Verdict, Ranks, String), SiteError> {
    let Success { result, blue, green } = reply.json()?;
    let words = reply.sentence(&result.ok_or(reply.unreadable())?);
    let rank = |record: Option<Record>| record?.rank.filter(|&rank| rank > 0);
    let is_no_better = words.to_lowercase().contains("not improved");
    let verdict = if is_no_better { Verdict::NotImproved } else { Verdict::Accepted };
    Ok((verdict, Ranks { moves: rank(blue), pushes: rank(green) }, words))
}
