//! Short messages that need no answer.

use std::time::Duration;

use bevy::prelude::*;

use crate::formats::plain_text;
use crate::game::clock::Clock;
use crate::game::schedule::Frame;

const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_systems(Update, expire.in_set(Frame::Follow));
}

#[derive(Event, Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Notice {
    pub fn info(text: impl AsRef<str>) -> Self {
        Self { text: plain_text(text.as_ref()), is_warning: false }
    }

    pub fn warning(text: impl AsRef<str>) -> Self {
        Self { is_warning: true, ..Self::info(text) }
    }

    /// Long enough to read it.
    fn lifetime(&self) -> Duration {
        let least = if self.is_warning { 5_000 } else { 1_400 };
        Duration::from_millis(least + 35 * self.text.len().min(200) as u64)
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    /// A warning that stays for as long as it is true.
    pub standing: Option<String>,
    passing: Vec<(Notice, Duration)>,
}

impl Notices {
    pub(super) fn showing(&self) -> Vec<Notice> {
        self.passing
            .iter()
            .map(|(notice, _)| notice.clone())
            .chain(self.standing.iter().map(Notice::warning))
            .collect()
    }
}

fn post(notice: On<Notice>, mut notices: ResMut<Notices>, clock: Res<Clock>) {
    // News is outdated by the next news. Warnings add up.
    notices.passing.retain(|(old, _)| *old != *notice && (old.is_warning || notice.is_warning));
    notices.passing.push((notice.clone(), clock.now() + notice.lifetime()));
    let surplus = notices.passing.len().saturating_sub(MOST_AT_ONCE);
    notices.passing.drain(..surplus);
}

fn expire(mut notices: ResMut<Notices>, mut clock: ResMut<Clock>) {
    notices.passing.retain(|&(_, end)| clock.now() < end);
    if let Some(end) = notices.passing.iter().map(|&(_, end)| end).min() {
        clock.wake_at(end);
    }
}
