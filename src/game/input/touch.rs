//! Fingers, as gestures. What a gesture does is for the board and the page to say, in its turn.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::double_tap::LastTap;
use super::gesture::Gesture;
use super::queue::{Input, InputQueue};
use crate::game::platform::Clock;
use crate::game::states::FrameSystems;

/// A finger that stays within this many logical pixels has not moved.
const SLOP: f32 = 12.0;
/// A finger that stays so for this long is held there.
const REST: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_fingers.in_set(FrameSystems::Gather));
}

#[derive(Default)]
struct Hand {
    /// Each finger's id and place, the first one first.
    fingers: Vec<(u64, Vec2)>,
    /// The first finger's gesture. A second finger ends it.
    alone: Option<Alone>,
}

struct Alone {
    from: Vec2,
    /// `None` once it has moved, or has been reported as held.
    held_at: Option<Duration>,
    has_moved: bool,
}

impl Hand {
    fn follow(&mut self, touch: &TouchInput, now: Duration, gestures: &mut Vec<Gesture>) {
        let at = touch.position;
        if touch.phase == TouchPhase::Started {
            self.fingers.retain(|&(id, _)| id != touch.id);
            self.fingers.push((touch.id, at));
            gestures.extend(self.alone.take().map(|_| Gesture::Cancelled));
            if self.fingers.len() == 1 {
                self.alone = Some(Alone { from: at, held_at: Some(now + REST), has_moved: false });
                gestures.push(Gesture::Began(at));
            }
            return;
        }
        let Some(finger) = self.fingers.iter().position(|&(id, _)| id == touch.id) else { return };
        if touch.phase != TouchPhase::Canceled {
            self.move_finger(finger, at, gestures);
        }
        if touch.phase != TouchPhase::Moved {
            self.fingers.remove(finger);
            gestures.extend(self.alone.take().map(|alone| match touch.phase {
                TouchPhase::Ended => Gesture::Lifted { at, is_tap: !alone.has_moved },
                _ => Gesture::Cancelled,
            }));
        }
    }

    fn move_finger(&mut self, finger: usize, to: Vec2, gestures: &mut Vec<Gesture>) {
        let before = std::mem::replace(&mut self.fingers[finger].1, to);
        if before == to {
            return;
        }
        if let Some(alone) = &mut self.alone {
            alone.has_moved |= alone.from.distance(to) > SLOP;
            if alone.has_moved {
                alone.held_at = None;
                gestures.push(Gesture::Dragged { from: alone.from, to });
            }
        } else if finger < 2
            && let Some(&(_, other)) = self.fingers.get(1 - finger)
        {
            let spread = to.distance(other).max(SLOP) / before.distance(other).max(SLOP);
            gestures.push(Gesture::Pinched {
                from: before.midpoint(other),
                to: to.midpoint(other),
                spread,
            });
        }
    }
}

fn read_fingers(
    mut touches: MessageReader<TouchInput>,
    mut hand: Local<Hand>,
    mut last_tap: Local<LastTap>,
    mut queue: ResMut<InputQueue>,
    mut clock: ResMut<Clock>,
) {
    let mut gestures = Vec::new();
    for touch in touches.read() {
        hand.follow(touch, clock.now(), &mut gestures);
    }
    if let Some(Alone { from, held_at, .. }) = &mut hand.alone {
        match *held_at {
            Some(due) if clock.now() < due => clock.wake_at(due),
            _ => gestures.extend(held_at.take().map(|_| Gesture::Held(*from))),
        }
    }
    for gesture in gestures {
        let mut input = Input::Touch(gesture);
        if let Gesture::Lifted { at, is_tap: true } = gesture {
            if last_tap.is_repeated(at, clock.now()) {
                input = Input::TappedAgain(at);
            }
            last_tap.set(at, clock.now());
        }
        queue.push_back(input);
    }
}
