//! Makes the requests, one at a time, while the game goes on.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::key::SiteKey;
use crate::game::platform::{Clock, SiteAccess};
use crate::game::states::FrameSystems;
use crate::letslogic::{
    Account, Call, Collection, CollectionId, Exchange, Reply, SiteError, Submission,
};
use crate::puzzle::Level;

/// A reply does not wake the game.
const LOOK_EVERY: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Errands>()
        .add_systems(Update, take_reply.in_set(FrameSystems::Gather))
        .add_systems(Update, start_next.in_set(FrameSystems::Draw));
}

#[derive(Clone)]
pub(super) enum Errand {
    List,
    Fetch(Collection),
    Send(Submission),
}

#[derive(Resource, Default)]
pub(crate) struct Errands {
    under_way: Option<UnderWay>,
    pub(super) waiting: VecDeque<Errand>,
}

struct UnderWay {
    errand: Errand,
    account: Account,
    exchange: SyncCell<Exchange>,
}

#[derive(Event)]
pub(super) struct Answered {
    pub errand: Errand,
    /// Whose key went with the request.
    pub account: Account,
    pub reply: Result<Reply, SiteError>,
}

impl Errands {
    pub(super) fn all(&self) -> impl Iterator<Item = &Errand> {
        self.under_way.iter().map(|one| &one.errand).chain(&self.waiting)
    }

    pub(crate) fn is_fetching(&self, id: CollectionId) -> bool {
        self.all().any(|errand| matches!(errand, Errand::Fetch(wanted) if wanted.id == id))
    }

    pub(crate) fn is_sending(&self, level: &Level) -> bool {
        let board = level.fingerprint();
        self.all()
            .any(|errand| matches!(errand, Errand::Send(sent) if sent.level.fingerprint() == board))
    }
}

fn start_next(
    mut errands: ResMut<Errands>,
    key: Res<SiteKey>,
    access: Res<SiteAccess>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if errands.all().next().is_some() {
        let soon = clock.now() + LOOK_EVERY;
        clock.wake_at(soon);
    }
    if errands.under_way.is_some() {
        return;
    }
    let (Some(errand), Some(key)) = (errands.waiting.pop_front(), &key.0) else { return };
    let call = match &errand {
        Errand::List => Call::Collections,
        Errand::Fetch(collection) => Call::Collection(collection.id),
        Errand::Send(submission) => Call::Submit(submission),
    };
    let account = key.account();
    match &access.address {
        Ok(address) => {
            let exchange = SyncCell::new(Exchange::new(address, key, call));
            errands.under_way = Some(UnderWay { errand, account, exchange });
        }
        Err(error) => commands.trigger(Answered { errand, account, reply: Err(error.clone()) }),
    }
}

fn take_reply(mut errands: ResMut<Errands>, clock: Res<Clock>, mut commands: Commands) {
    if let Some(reply) =
        errands.under_way.as_mut().and_then(|one| one.exchange.get().poll(clock.now()))
        && let Some(UnderWay { errand, account, .. }) = errands.under_way.take()
    {
        commands.trigger(Answered { errand, account, reply });
    }
}
