//! Reads back the words on screen, where the layout engine has put them.

use bevy::prelude::*;

use super::Headless;
use crate::game::ui::{CurrentPage, Layout};

impl Headless {
    /// All the text on screen, with `|` between the pieces.
    pub fn text(&mut self) -> String {
        self.laid_out_texts().into_iter().map(|(text, ..)| text).collect::<Vec<_>>().join("|")
    }

    /// Each text with its area and the region that it is in, back to front and in reading order.
    pub(super) fn laid_out_texts(&mut self) -> Vec<(String, Rect, i32)> {
        let world = self.app.world_mut();
        let mut roots: Vec<_> = world
            .query::<(Entity, &GlobalZIndex)>()
            .iter(world)
            .map(|(root, z)| (z.0, root))
            .collect();
        roots.sort();
        let mut children = world.query::<&Children>();
        let children = children.query(world);
        let text = |entity: Entity, layer| {
            let (text, node, place) = world
                .entity(entity)
                .get_components::<(&Text, &ComputedNode, &UiGlobalTransform)>()
                .ok()?;
            Some((text.0.clone(), Rect::from_center_size(place.translation, node.size), layer))
        };
        roots
            .iter()
            .flat_map(|&(layer, root)| {
                children
                    .iter_descendants_depth_first(root)
                    .filter_map(move |entity| text(entity, layer))
            })
            .collect()
    }

    /// Texts that leave the window, are cut off, or lie on one another.
    pub fn layout_faults(&mut self) -> Vec<String> {
        let window = self.window();
        let size =
            self.app.world().get::<Window>(window).expect("a window").physical_size().as_vec2();
        let is_under_dialog = matches!(
            self.app.world().resource::<CurrentPage>().layout,
            Layout::Dialog | Layout::Panel
        );
        let mut texts = self.laid_out_texts();
        texts.retain(|(text, _, layer)| !(text.is_empty() || (is_under_dialog && *layer == 0)));
        let sticks_out =
            |area: Rect, frame: Rect| frame.inflate(1.0).union(area) != frame.inflate(1.0);

        let mut faults = Vec::new();
        for (at, (text, area, _)) in texts.iter().enumerate() {
            if area.is_empty() || sticks_out(*area, Rect::from_corners(Vec2::ZERO, size)) {
                faults.push(format!("{text:?} is not within the window"));
            }
            let overlaps = texts[..at]
                .iter()
                .filter(|(_, other, _)| other.intersect(*area).size().min_element() > 2.0);
            faults.extend(overlaps.map(|(other, ..)| format!("{text:?} lies on {other:?}")));
        }
        let world = self.app.world_mut();
        for (text, node, place, clip) in
            world.query::<(&Text, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>().iter(world)
        {
            if sticks_out(Rect::from_center_size(place.translation, node.size), clip.clip) {
                faults.push(format!("{:?} is cut off", text.0));
            }
        }
        faults
    }
}
