//! Opens a link to a level, and then the replay that came with it.

use bevy::prelude::*;

use super::opening::damaged_link;
use super::sequence::OpenDay;
use super::{OpenFailed, OpenPack, StartLevel, challenges};
use crate::formats::Link;
use crate::game::notice::Notice;
use crate::game::platform::{Clock, LinkOpened, Today};
use crate::game::play::{CurrentLevel, ReplayRequested, StartReplay};
use crate::game::states::{FrameSystems, Mode};
use crate::generator::Day;
use crate::puzzle::{Direction, Solution};
use crate::store::packs::PackId;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    let replay =
        start_replay.run_if(resource_exists::<LinkedReplay>.and_then(in_state(Mode::Play)));
    app.add_observer(open).add_systems(Update, replay.in_set(FrameSystems::Follow));
}

/// It waits for its pack to open.
#[derive(Resource)]
struct LinkedReplay(PackId, Vec<Direction>);

fn open(opened: On<LinkOpened>, today: Res<Today>, mut commands: Commands) {
    // The sender may live where it is tomorrow already.
    let has_come = |day: &Day| day.0.pred_opt() <= Some(today.0().0);
    if let Some(date) = Link::daily_in(&opened.0) {
        // At launch, this leads to the title screen, which is where a wait that is given up returns to.
        commands.trigger(OpenFailed { was_resuming: false });
        return match date.parse::<Day>() {
            Ok(day) if has_come(&day) => commands.trigger(OpenDay(day)),
            Ok(day) => commands.trigger(Notice::warning(tr!("link-day-to-come", day = day))),
            Err(error) => commands.trigger(damaged_link(error)),
        };
    }
    let Link { levels, replay, challenge, day } = match Link::read(&opened.0) {
        Ok(link) => link,
        Err(error) => {
            commands.trigger(damaged_link(error));
            return commands.trigger(OpenFailed { was_resuming: false });
        }
    };
    if let Some(moves) = challenge {
        let day = day.and_then(|date| date.parse().ok()).filter(has_come);
        return challenges::replay(levels, moves, day, &mut commands);
    }
    let id = PackId::Link(levels);
    let start = if replay.is_some() { StartLevel::At(0) } else { StartLevel::FirstUnsolved };
    if let Some(moves) = replay {
        commands.insert_resource(LinkedReplay(id.clone(), moves.directions().to_vec()));
    }
    commands.trigger(OpenPack { id, source: None, start });
}

fn start_replay(
    replay: Res<LinkedReplay>,
    current: Res<CurrentLevel>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if current.address.pack != replay.0 || !current.is_changed() {
        return;
    }
    commands.remove_resource::<LinkedReplay>();
    match Solution::verify(&current.level, &replay.1) {
        Some(solution) => {
            commands.trigger(ReplayRequested(StartReplay::of_solution(&current, &solution, true)))
        }
        None => commands.trigger(damaged_link(tr!("link-replay-unfinished"))),
    }
    clock.lay_out_again();
}
