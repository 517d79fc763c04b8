//! Sends the player's bests.
//!
//! No queue is stored. What waits is worked out from the bests and their receipts, so it survives
//! being offline, a crash and a backup.

use std::time::Duration;

use bevy::prelude::*;

use super::key::{KeyChanged, SiteKey};
use super::site::{Answered, Errand, Errands};
use crate::game::assets::LevelPack;
use crate::game::notice::Notice;
use crate::game::packs::{LoadPack, Packs, ScanForPacks};
use crate::game::platform::Clock;
use crate::game::play::LevelSolved;
use crate::game::preferences::Preferences;
use crate::game::saving::{CaughtUp, Progress, ProgressEditor};
use crate::game::states::{FrameSystems, Mode};
use crate::letslogic::{Account, LevelId, SiteError, Submission, Verdict};
use crate::puzzle::Score;
use crate::text::tr;

/// While the site cannot be reached.
const RETRY_AFTER: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>()
        .add_observer(start_afresh)
        .add_observer(count_all)
        .add_observer(send_all)
        .add_observer(take_verdict)
        .add_observer(|_: On<CaughtUp>, mut outbox: ResMut<Outbox>| outbox.is_counted = false)
        .add_systems(Update, (follow_news, count, send_next).chain().in_set(FrameSystems::Follow));
}

#[derive(Resource, Default)]
pub(crate) struct Outbox {
    due: Vec<Submission>,
    /// `due` is up to date.
    is_counted: bool,
    /// These met an error that may pass. They go again only when the player asks.
    passed_over: Vec<(LevelId, Score)>,
    /// While all are being sent at the player's wish: how many the site has taken.
    taken: Option<usize>,
    hold: Option<Hold>,
    /// The player has been told that sending fails.
    is_failing: bool,
}

/// How long sending by itself rests, after a failure.
#[derive(Clone, Copy)]
enum Hold {
    Until(Duration),
    UntilNextWin,
}

impl Outbox {
    pub(crate) fn waiting(&self) -> usize {
        self.due.len()
    }

    pub(crate) fn is_sending_all(&self) -> bool {
        self.taken.is_some()
    }
}

/// Looks through every pack for bests that wait.
#[derive(Event)]
pub(crate) struct CountBests;

#[derive(Event, Clone, Copy)]
pub(crate) struct SendBests;

fn start_afresh(
    _: On<KeyChanged>,
    key: Res<SiteKey>,
    preferences: Res<Preferences>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    *outbox = default();
    if key.is_there() && preferences.send_after_each_win {
        commands.trigger(ScanForPacks);
    }
}

/// A browser reads a large pack only when it is asked to.
fn count_all(_: On<CountBests>, packs: Packs, mut outbox: ResMut<Outbox>, mut commands: Commands) {
    outbox.is_counted = false;
    for entry in packs.listed() {
        if packs.get(&entry.id).is_none() && entry.failure.is_none() && !entry.is_loading() {
            commands.trigger(LoadPack::new(entry.id.clone()));
        }
    }
}

fn send_all(_: On<SendBests>, mut outbox: ResMut<Outbox>, mut commands: Commands) {
    outbox.passed_over.clear();
    outbox.taken.get_or_insert(0);
    commands.trigger(CountBests);
}

fn follow_news(
    mut wins: MessageReader<LevelSolved>,
    mut changed_packs: MessageReader<AssetEvent<LevelPack>>,
    mut outbox: ResMut<Outbox>,
) {
    if wins.read().filter(|win| win.mode == Mode::Play).count() > 0 {
        (outbox.is_counted, outbox.hold) = (false, None);
    }
    if changed_packs.read().count() > 0 {
        outbox.is_counted = false;
    }
}

fn count(mut outbox: ResMut<Outbox>, key: Res<SiteKey>, packs: Packs, progress: Res<Progress>) {
    if let Some(key) = &key.0
        && !outbox.is_counted
        && progress.is_all_read()
        && !packs.listed().iter().any(|entry| entry.is_loading())
    {
        (outbox.due, outbox.is_counted) = (unsent(key.account(), &packs, &progress), true);
    }
}

fn unsent(account: Account, packs: &Packs, progress: &Progress) -> Vec<Submission> {
    let mut due = Vec::new();
    for pack in packs.listed().into_iter().filter_map(|entry| packs.get(&entry.id)) {
        for (index, level) in pack.playable() {
            due.extend(
                progress
                    .of(level)
                    .into_iter()
                    .flat_map(|known| known.unsent(&pack.entries[index], account)),
            );
        }
    }
    // A level may be in two packs.
    due.sort_by_key(|one| (one.id, one.solution.score().moves));
    due.dedup_by_key(|one| (one.id, one.solution.score()));
    due
}

fn send_next(
    mut outbox: ResMut<Outbox>,
    mut errands: ResMut<Errands>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if !outbox.is_counted || errands.all().next().is_some() {
        return;
    }
    match outbox.hold {
        _ if outbox.is_sending_all() => {}
        _ if !preferences.send_after_each_win => return,
        Some(Hold::UntilNextWin) => return,
        Some(Hold::Until(time)) if clock.now() < time => return clock.wake_at(time),
        _ => {}
    }
    let is_next = |one: &&Submission| !outbox.passed_over.contains(&(one.id, one.solution.score()));
    if let Some(next) = outbox.due.iter().find(is_next) {
        errands.waiting.push_back(Errand::Send(next.clone()));
    } else if let Some(taken) = outbox.taken.take() {
        commands.trigger(Notice::info(tr!("site-sent", solutions = taken)));
    }
}

fn take_verdict(
    answered: On<Answered>,
    mut outbox: ResMut<Outbox>,
    mut editor: ProgressEditor,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Errand::Send(sent) = &answered.errand else { return };
    let refusal =
        |words| Notice::warning(tr!("site-refused-level", id = sent.id.to_string(), words = words));
    outbox.is_counted = false;
    match sent.receipt(answered.account, answered.reply.clone()) {
        Ok((receipt, words)) => {
            editor.edit_board(&sent.level, |known| known.add_receipt(receipt));
            (outbox.hold, outbox.is_failing) = (None, false);
            match (receipt.verdict, &mut outbox.taken) {
                (Verdict::Refused, _) => commands.trigger(refusal(words)),
                (_, Some(taken)) => *taken += 1,
                (_, None) => {}
            }
        }
        Err(SiteError::Refused(words)) => {
            outbox.passed_over.push((sent.id, sent.solution.score()));
            commands.trigger(refusal(words));
        }
        Err(error) => {
            if outbox.taken.take().is_some() || !outbox.is_failing {
                commands.trigger(Notice::warning(tr!("site-bests-wait", trouble = error)));
            }
            outbox.is_failing = true;
            outbox.hold = Some(match error {
                SiteError::Unreachable(_) | SiteError::TimedOut(_) => {
                    Hold::Until(clock.now() + RETRY_AFTER)
                }
                _ => Hold::UntilNextWin,
            });
        }
    }
}
