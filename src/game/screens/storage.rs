//! Says when a browser may forget the player's saves, and why it is about to ask about them.

use bevy::prelude::*;

use crate::game::notice::Notice;
use crate::game::platform::{FirstPictureReady, KeepStorage, StorageAtRisk, StorageRisk};
use crate::game::play::LevelSolved;
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(warn_in_frame).add_systems(Turn, on_first_win.in_set(TurnSystems::React));
}

/// On every visit, because a browser that forgets the saves would forget having told of it too.
fn warn_in_frame(
    _: On<FirstPictureReady>,
    at_risk: If<Res<StorageAtRisk>>,
    mut commands: Commands,
) {
    if at_risk.risk == StorageRisk::Framed {
        commands.trigger(Notice::warning(tr!("storage-in-frame")));
    }
}

fn on_first_win(
    mut wins: MessageReader<LevelSolved>,
    at_risk: Option<Res<StorageAtRisk>>,
    mut has_won: Local<bool>,
    mut commands: Commands,
) {
    if wins.read().filter(|win| win.mode == Mode::Play).count() == 0 || *has_won {
        return;
    }
    *has_won = true;
    match at_risk.filter(|at_risk| !at_risk.is_told).map(|at_risk| at_risk.risk) {
        Some(StorageRisk::Expires) => commands.trigger(Notice::warning(tr!("storage-in-safari"))),
        Some(StorageRisk::NeedsConsent) => {
            commands.trigger(Notice::warning(tr!("storage-needs-consent")))
        }
        Some(StorageRisk::Framed) | None => {}
    }
    commands.trigger(KeepStorage);
}
