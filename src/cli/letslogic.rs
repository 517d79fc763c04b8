use std::path::Path;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use serde::Serialize;

use super::args::SiteCommand;
use super::plurals::count;
use super::progress::open_store;
use super::{CliError, Output, export, import};
use crate::formats::{Entry, Pack};
use crate::letslogic::{
    Address, Call, Collection, CollectionId, Exchange, Key, LevelId, Receipt, Reply, SiteError,
    Submission, Verdict,
};
use crate::store::{Folders, packs, site_key};

const LOOK_EVERY: Duration = Duration::from_millis(5);

struct Site {
    address: Address,
    key: Key,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: CollectionId,
    title: &'a str,
    author: &'a str,
    levels: usize,
}

#[derive(Serialize)]
struct Sent<'a> {
    id: LevelId,
    title: &'a str,
    status: &'static str,
    rank_moves: Option<u32>,
    rank_pushes: Option<u32>,
    error: Option<String>,
    moves: usize,
    pushes: usize,
    /// The site's own words.
    result: Option<&'a str>,
}

pub(super) fn run(command: SiteCommand, output: &mut Output) -> Result<(), CliError> {
    let site = Site::of_user()?;
    match command {
        SiteCommand::List => list(&site, output),
        SiteCommand::Get { id } => get(&site, CollectionId(id), output),
        SiteCommand::Submit { pack } => submit(&site, pack.as_deref(), output),
    }
}

impl Site {
    fn of_user() -> Result<Self, CliError> {
        let key = match Key::of_environment() {
            Some(key) => key?,
            None => site_key::load(&Folders::of_user()?)?.ok_or(CliError::NoKey)?.parse()?,
        };
        Ok(Self { address: Address::of_environment()?, key })
    }

    fn ask(&self, call: Call) -> Result<Reply, SiteError> {
        let (mut exchange, began) = (Exchange::new(&self.address, &self.key, call), Instant::now());
        loop {
            match exchange.poll(began.elapsed()) {
                Some(reply) => return reply,
                None => thread::sleep(LOOK_EVERY),
            }
        }
    }

    fn collections(&self) -> Result<Vec<Collection>, SiteError> {
        Collection::all_in(&self.ask(Call::Collections)?)
    }
}

fn list(site: &Site, output: &mut Output) -> Result<(), CliError> {
    let all = site.collections()?;
    for Collection { id, title, author, levels, .. } in &all {
        output.row(&Listed { id: *id, title, author, levels: *levels })?;
    }
    Ok(output.summary(count(all.len(), "collection"))?)
}

/// Only the list has a collection's title.
fn get(site: &Site, id: CollectionId, output: &mut Output) -> Result<(), CliError> {
    let listed = site.collections()?.into_iter().find(|collection| collection.id == id);
    let collection = listed.unwrap_or_else(|| Collection::unlisted(id));
    let download = collection.download(&site.ask(Call::Collection(id))?)?;
    for error in &download.left_out {
        output.fail(format_args!("{}: {error}", collection.title));
    }
    import::run(&download.source.ok_or(CliError::EmptyCollection(id))?, false, output)
}

fn submit(site: &Site, only: Option<&Path>, output: &mut Output) -> Result<(), CliError> {
    let packs: Vec<Pack> = match only {
        Some(path) => vec![export::by_path_or_name(&super::open(path)?)?],
        None => packs::all(&Folders::of_user()?).map(|(_, pack)| pack).collect(),
    };
    let mut entries: Vec<_> = packs.iter().flat_map(|pack| &pack.entries).collect();
    entries.retain(|entry| LevelId::of(entry).is_some());
    if let (Some(path), []) = (only, &entries[..]) {
        return Err(CliError::NoLevelIds(path.display().to_string()));
    }
    let (store, mut warnings, mut sent) = (open_store()?, Vec::new(), 0);
    for entry in entries {
        let Ok(level) = &entry.level else { continue };
        let Some(progress) = store.load_level(level, &mut warnings) else { continue };
        for submission in progress.unsent(entry, site.key.account()) {
            let outcome =
                submission.receipt(site.key.account(), site.ask(Call::Submit(&submission)));
            if let Ok((receipt, _)) = &outcome {
                store.save_receipt(&progress, *receipt, &mut warnings)?;
            }
            let row = Sent::new(entry, &submission, &outcome);
            output.row(&row)?;
            output.flush()?;
            match (&outcome, &row.error) {
                (_, None) => sent += 1,
                (Ok(_) | Err(SiteError::Refused(_)), _) => output.mark_failed(),
                // The next would fare no better.
                (Err(error), _) => return Err(CliError::NotAllSent(error.clone())),
            }
        }
    }
    warnings.iter().for_each(|warning| output.fail(warning));
    Ok(output.summary(format_args!("{} sent", count(sent, "solution")))?)
}

impl<'a> Sent<'a> {
    fn new(
        entry: &'a Entry,
        submission: &Submission,
        outcome: &'a Result<(Receipt, String), SiteError>,
    ) -> Self {
        let (status, result, error) = match outcome {
            Ok((receipt, words)) => match receipt.verdict {
                Verdict::Accepted => ("accepted", Some(words.as_str()), None),
                Verdict::NotImproved => ("not_improved", Some(words.as_str()), None),
                Verdict::Refused => ("refused", None, Some(words.clone())),
            },
            Err(error) => ("failed", None, Some(error.to_string())),
        };
        let ranks = outcome.as_ref().map(|(receipt, _)| receipt.ranks).unwrap_or_default();
        let score = submission.solution.score();
        Self {
            id: submission.id,
            title: &entry.title,
            status,
            rank_moves: ranks.moves,
            rank_pushes: ranks.pushes,
            error,
            moves: score.moves,
            pushes: score.pushes,
            result,
        }
    }
}

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>6}  {:<12} {}", self.id, count(self.levels, "level"), self.title)?;
        if self.author.is_empty() { Ok(()) } else { write!(f, ", by {}", self.author) }
    }
}

impl fmt::Display for Sent<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut facts = vec![count(self.moves, "move"), count(self.pushes, "push")];
        facts.extend(self.rank_moves.map(|rank| format!("rank {rank} by moves")));
        facts.extend(self.rank_pushes.map(|rank| format!("rank {rank} by pushes")));
        let status = self.status.replace('_', " ");
        write!(f, "{:>7}  {status:<12}  {}: {}", self.id, self.title, facts.join(", "))?;
        self.error.iter().try_for_each(|error| write!(f, ". {error}"))
    }
}
