//! From a level that is being played to the editor.

use bevy::prelude::*;

use crate::game::editor::OpenEditor;
use crate::game::packs::Packs;
use crate::game::play::{CurrentLevel, Grid};
use crate::game::screens::options::Options;
use crate::game::ui::Item;
use crate::store::packs::own::Slot;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer);
}

#[derive(Event, Clone, Copy)]
pub(crate) struct OfferEditing;

fn offer(
    _: On<OfferEditing>,
    current: Res<CurrentLevel>,
    grid: Res<Grid>,
    packs: Packs,
    mut commands: Commands,
) {
    let (id, index) = (&current.address.pack, current.address.index);
    let slot = packs.get(id).and_then(|pack| Slot::of(id, pack, Some(index)));
    let level = OpenEditor::of_entry(&current.entry, &current.author, &current.source(), slot);
    let mut items = vec![Item::button(tr!("editor-edit-this-level"), level)];
    if !grid.is_backward() {
        let position = OpenEditor::of_position(&current, &grid.position().draft(grid.level()));
        items.push(Item::button(tr!("editor-edit-this-position"), position));
    }
    commands.trigger(Options { heading: tr!("edit"), items });
}
