//! Which of a board's bests LetsLogic has had, and which are still to go.

use super::level::LevelProgress;
use crate::formats::Entry;
use crate::letslogic::{Account, LevelId, Ranks, Receipt, Submission, Verdict};
use crate::puzzle::Score;
use crate::store::disk;

impl LevelProgress {
    /// The player's own bests, as far as they beat what that account has sent for the entry.
    pub(crate) fn unsent(&self, entry: &Entry, account: Account) -> Vec<Submission> {
        let (Some(by_moves), Some(by_pushes)) = (&self.own.by_moves, &self.own.by_pushes) else {
            return Vec::new();
        };
        let Some(id) = LevelId::of(entry) else { return Vec::new() };
        let is_news = |score: Score, order: fn(Score) -> (usize, usize)| {
            let mut sent =
                self.receipts.iter().filter(|sent| (sent.account, sent.id) == (account, id));
            !sent.any(|sent| match sent.verdict {
                Verdict::Refused => sent.score() == score,
                Verdict::Accepted | Verdict::NotImproved => order(sent.score()) <= order(score),
            })
        };
        let mut bests = Vec::new();
        if is_news(by_moves.score(), |score| (score.moves, score.pushes)) {
            bests.push(by_moves.clone());
        }
        if is_news(by_pushes.score(), |score| (score.pushes, score.moves)) {
            bests.push(by_pushes.clone());
        }
        bests.dedup_by_key(|best| best.score());
        bests
            .into_iter()
            .map(|solution| Submission { id, level: self.level.clone(), solution })
            .collect()
    }

    /// Dates it, and later than any other even if the clock has been set back.
    pub(crate) fn add_receipt(&mut self, receipt: Receipt) {
        let after_last = self.receipts.last().map_or(0, |last| last.sent_at.saturating_add(1));
        self.receipts.insert(Receipt { sent_at: disk::now().max(after_last), ..receipt });
    }

    /// As the site gave them last.
    pub(crate) fn ranks(&self) -> Option<Ranks> {
        self.receipts.iter().map(|sent| sent.ranks).rfind(|ranks| *ranks != Ranks::default())
    }
}
