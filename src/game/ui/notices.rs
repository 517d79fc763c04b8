//! Keeps each notice for as long as it should be shown.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::metrics::Shape;
use crate::game::language::Language;
use crate::game::notice::{Notice, StandingWarning, Trouble};
use crate::game::platform::Clock;
use crate::game::states::FrameSystems;

const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_observer(stand)
        .add_systems(Update, expire.after(FrameSystems::Follow).before(FrameSystems::Draw));
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    /// Each with the time when it goes.
    passing: Vec<(Notice, Duration)>,
    standing: BTreeMap<Trouble, Notice>,
}

impl Notices {
    pub(crate) fn has_passing(&self) -> bool {
        !self.passing.is_empty()
    }

    /// On a phone on its side there is room only for the newest of those that pass.
    pub(crate) fn showing(&self, shape: Shape) -> impl Iterator<Item = &Notice> {
        let older = if shape == Shape::Low { self.passing.len().saturating_sub(1) } else { 0 };
        self.passing[older..].iter().map(|(notice, _)| notice).chain(self.standing.values())
    }
}

/// Long enough to read it.
fn lifetime(notice: &Notice, language: &Language) -> Duration {
    let least = if notice.is_warning { 5_000 } else { 1_400 };
    Duration::from_millis(least + 35 * notice.words(language).len().min(200) as u64)
}

fn post(
    notice: On<Notice>,
    mut notices: ResMut<Notices>,
    language: Res<Language>,
    clock: Res<Clock>,
) {
    // News is outdated by the next news. Warnings add up.
    notices.passing.retain(|(old, _)| *old != *notice && (old.is_warning || notice.is_warning));
    notices.passing.push((notice.clone(), clock.now() + lifetime(&notice, &language)));
    let surplus = notices.passing.len().saturating_sub(MOST_AT_ONCE);
    notices.passing.drain(..surplus);
}

fn stand(warning: On<StandingWarning>, mut notices: ResMut<Notices>) {
    match &warning.1 {
        Some(text) => notices.standing.insert(warning.0, Notice::warning(text.clone())),
        None => notices.standing.remove(&warning.0),
    };
}

fn expire(mut notices: ResMut<Notices>, mut clock: ResMut<Clock>) {
    notices.passing.retain(|&(_, end)| clock.now() < end);
    if let Some(end) = notices.passing.iter().map(|&(_, end)| end).min() {
        clock.wake_at(end);
    }
}
