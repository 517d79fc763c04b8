//! The latest win, and the short celebration that it begins with.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::assets::ActiveTheme;
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::Clock;
use crate::game::play::{CurrentLevel, LevelSolved, LinesMet};
use crate::game::preferences::Preferences;
use crate::game::saving::{Progress, RecordSystems};
use crate::game::screens::duel::Duel;
use crate::game::states::{FrameSystems, Mode, Turn, TurnSystems};
use crate::puzzle::{Score, Solution};
use crate::store::LevelProgress;

const CELEBRATION: Duration = Duration::from_millis(900);
const QUIET_CELEBRATION: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<SkipCelebration>, mut win: ResMut<Win>| win.is_celebrating = false)
        .add_systems(Turn, celebrate.in_set(TurnSystems::React).before(RecordSystems))
        .add_systems(
            Update,
            end_celebration.run_if(resource_exists::<Win>).in_set(FrameSystems::Open),
        );
}

#[derive(Resource)]
pub(super) struct Win {
    pub solution: Arc<Solution>,
    pub helped: bool,
    /// The forward and the backward line met.
    pub is_joined: bool,
    /// The fewest moves and the fewest pushes before this win, without help and with it.
    pub own_before: Option<Score>,
    pub helped_before: Option<Score>,
    /// The win against a friend's challenge that was open.
    pub duel: Option<Duel>,
    /// The player chooses the man's look once, while he cheers his first win in the campaign.
    pub offers_looks: bool,
    pub is_celebrating: bool,
    /// When the celebration ends, unless it is skipped.
    pub ends_at: Duration,
}

impl Win {
    pub(super) fn is_first(&self) -> bool {
        self.own_before.is_none() && self.helped_before.is_none()
    }
}

#[derive(Event, Clone, Copy)]
pub(super) struct SkipCelebration;

fn celebrate(
    mut wins: MessageReader<LevelSolved>,
    mut met: MessageReader<LinesMet>,
    current: Option<Res<CurrentLevel>>,
    progress: Res<Progress>,
    theme: Option<Res<ActiveTheme>>,
    mut preferences: ResMut<Preferences>,
    mut clock: ResMut<Clock>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    for win in wins.read().filter(|win| win.mode == Mode::Play) {
        let before = current.as_ref().and_then(|current| progress.of(&current.level));
        let end =
            clock.now() + if preferences.reduced_motion { QUIET_CELEBRATION } else { CELEBRATION };
        let duel = before.and_then(LevelProgress::open_challenge).map(|theirs| Duel {
            own: win.solution.clone(),
            is_helped: win.helped,
            theirs: theirs.clone(),
        });
        let offers_looks = preferences.look.is_none()
            && duel.is_none()
            && theme.as_ref().is_some_and(|theme| theme.look.is_some())
            && current.as_ref().is_some_and(|current| current.address.pack.is_bundled());
        if offers_looks {
            preferences.look = Some(default());
        }
        commands.insert_resource(Win {
            solution: win.solution.clone(),
            helped: win.helped,
            is_joined: met.read().count() > 0,
            own_before: before.and_then(|before| before.own.least()),
            helped_before: before.and_then(|before| before.helped.least()),
            duel,
            offers_looks,
            is_celebrating: true,
            ends_at: end,
        });
        clock.wake_at(end);
        stack.open_alone(Menu::Complete);
    }
}

fn end_celebration(mut win: ResMut<Win>, mut clock: ResMut<Clock>) {
    if clock.now() < win.ends_at {
        clock.wake_at(win.ends_at);
    } else {
        win.is_celebrating = false;
    }
}
