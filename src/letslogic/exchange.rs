//! One request and its reply, with a time limit, and more tries while the site is locked.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ehttp::streaming::Part;

use super::{Address, CollectionId, Key, Reply, SiteError, Submission};
use crate::formats::write_lurd;

/// The largest collection is thought to take about 1 MiB.
const MAX_REPLY_BYTES: usize = 16 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(20);
/// Before each further try.
const PAUSES: [Duration; 4] = [
    Duration::from_millis(500),
    Duration::from_millis(500),
    Duration::from_secs(1),
    Duration::from_secs(2),
];

/// What is asked of the site.
#[derive(Clone, Copy)]
pub(crate) enum Call<'a> {
    Collections,
    Collection(CollectionId),
    Submit(&'a Submission),
}

/// The HTTP status and the body.
type Arrival = Result<(u16, Vec<u8>), SiteError>;

pub(crate) struct Exchange {
    request: ehttp::Request,
    key: Key,
    stage: Stage,
    retries: usize,
}

enum Stage {
    Due(Duration),
    Sent { at: Duration, arrival: Receiver<Arrival> },
}

impl Exchange {
    /// Nothing is sent until the first [`Self::poll`].
    pub(crate) fn new(address: &Address, key: &Key, call: Call) -> Self {
        let mut form = format!("key={}", key.encoded());
        let route = match call {
            Call::Collections => "collections".to_owned(),
            Call::Collection(id) => format!("collection/{id}"),
            Call::Submit(Submission { id, solution, .. }) => {
                form += &format!("&solution={}", write_lurd(solution.moves().iter().copied()));
                format!("level/{id}")
            }
        };
        // With any other header, a browser would first ask the site for leave.
        let mut headers =
            ehttp::Headers::new(&[("Content-Type", "application/x-www-form-urlencoded")]);
        if cfg!(not(target_family = "wasm")) {
            headers.insert("User-Agent", concat!("sokoban/", env!("CARGO_PKG_VERSION")));
        }
        let request = ehttp::Request::post(address.join(&route), form.into_bytes());
        let request = request.with_headers(headers);
        Self { request, key: key.clone(), stage: Stage::Due(Duration::ZERO), retries: 0 }
    }

    /// `None` while it is under way. `now` is by any clock, as long as it is always the same one.
    pub(crate) fn poll(&mut self, now: Duration) -> Option<Result<Reply, SiteError>> {
        let arrival = match &self.stage {
            Stage::Due(time) => {
                if now >= *time {
                    self.stage = Stage::Sent { at: now, arrival: self.send() };
                }
                return None;
            }
            Stage::Sent { at, arrival } => match arrival.try_recv() {
                Ok(arrival) => arrival,
                Err(TryRecvError::Empty) if now < *at + TIME_LIMIT => return None,
                Err(_) => Err(SiteError::TimedOut(TIME_LIMIT)),
            },
        };
        let reply = arrival.and_then(|(status, body)| Reply::read(status, body, &self.key));
        if let (Err(SiteError::Locked), Some(pause)) = (&reply, PAUSES.get(self.retries)) {
            (self.stage, self.retries) = (Stage::Due(now + *pause), self.retries + 1);
            return None;
        }
        Some(reply)
    }

    /// The body comes in parts, so that one that is too large is given up at the limit.
    fn send(&self) -> Receiver<Arrival> {
        let ((sender, receiver), key) = (sync_channel(1), self.key.clone());
        let so_far = Mutex::new((0, Vec::new()));
        ehttp::streaming::fetch(self.request.clone(), move |part| {
            let (status, body) = &mut *so_far.lock().unwrap_or_else(PoisonError::into_inner);
            let arrival = match part {
                Ok(Part::Response(head)) => {
                    *status = head.status;
                    return ControlFlow::Continue(());
                }
                Ok(Part::Chunk(chunk)) if chunk.is_empty() => Ok((*status, std::mem::take(body))),
                Ok(Part::Chunk(chunk)) if body.len() + chunk.len() <= MAX_REPLY_BYTES => {
                    body.extend(chunk);
                    return ControlFlow::Continue(());
                }
                Ok(Part::Chunk(_)) => Err(SiteError::TooLarge(MAX_REPLY_BYTES >> 20)),
                Err(cause) => Err(SiteError::Unreachable(key.hidden_in(&cause))),
            };
            sender.try_send(arrival).ok();
            ControlFlow::Break(())
        });
        receiver
    }
}
