//! Fills in a widget's children, on the entities that it has already.
//!
//! Despawning them and spawning others would end a drag, lose a click between its press and its
//! release, and make a screen reader start again.

use std::any::TypeId;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::assets::{ActiveTheme, Colours, Interface};
use crate::game::input::{KeyboardLayout, LastDevice};
use crate::game::language::Language;
use crate::game::platform::Abilities;
use crate::game::preferences::Preferences;
use crate::game::ui::Metrics;
use crate::text::Phrase;

/// From the outside in, so that each stage fills the widgets that the one before has placed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum WidgetSystems {
    Frame,
    /// The header, the blocks, the list and the prompts.
    Regions,
    /// What is inside those.
    Within,
    Items,
    Leaves,
}

/// What the look of every widget depends on.
#[derive(SystemParam)]
pub(super) struct Style<'w> {
    pub theme: Res<'w, ActiveTheme>,
    pub interface: Res<'w, Interface>,
    metrics: Res<'w, Metrics>,
    pub preferences: Res<'w, Preferences>,
    pub device: Res<'w, LastDevice>,
    pub keyboard: Res<'w, KeyboardLayout>,
    pub abilities: Res<'w, Abilities>,
    pub language: Res<'w, Language>,
}

impl Style<'_> {
    fn is_changed(&self) -> bool {
        self.theme.is_changed()
            || self.metrics.is_changed()
            || self.preferences.is_changed()
            || self.device.is_changed()
            || self.keyboard.is_changed()
            || self.language.is_changed()
    }
}

/// The type of the bundle that an entity was made from. Only a part of that same type may reuse it.
#[derive(Component, PartialEq)]
pub(super) struct PartType(TypeId);

/// The parameter of a system that shows a widget.
#[derive(SystemParam)]
pub(super) struct Widgets<'w, 's> {
    commands: Commands<'w, 's>,
    tree: Tree<'w, 's>,
    pub style: Style<'w>,
}

type Tree<'w, 's> = Query<'w, 's, (Option<&'static Children>, Option<&'static PartType>)>;

impl<'w, 's> Widgets<'w, 's> {
    /// Fills in the entity's children, if what it shows has changed, or the style has.
    pub(crate) fn update(
        &mut self,
        entity: Entity,
        is_changed: bool,
        fill: impl FnOnce(&mut Parts<'_, 'w, 's>),
    ) {
        if is_changed || self.style.is_changed() {
            let Self { commands, tree, style } = self;
            let colours = style.theme.colours;
            Parts {
                commands,
                tree,
                style,
                colours,
                metrics: *style.metrics,
                parent: entity,
                count: 0,
            }
            .fill(fill);
        }
    }
}

/// The children of one entity, in order.
pub(super) struct Parts<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    tree: &'a Tree<'w, 's>,
    pub style: &'a Style<'w>,
    pub colours: Colours,
    pub metrics: Metrics,
    parent: Entity,
    count: usize,
}

impl<'a, 'w, 's> Parts<'a, 'w, 's> {
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        self.style.language.say(phrase)
    }

    /// Sets components of the parent itself.
    pub(crate) fn own(&mut self, bundle: impl Bundle) {
        self.commands.entity(self.parent).insert(bundle);
    }

    /// Adds a node with no children.
    pub(crate) fn leaf(&mut self, bundle: impl Bundle) {
        self.node(bundle, |_| {});
    }

    pub(crate) fn node<B: Bundle>(&mut self, bundle: B, fill: impl FnOnce(&mut Parts<'_, 'w, 's>)) {
        let parent = self.next::<B>();
        self.commands.entity(parent).insert(bundle);
        Parts { commands: self.commands, parent, count: 0, ..*self }.fill(fill);
    }

    /// Adds a widget, whose own system fills it in. If it is as it was, nothing is touched.
    pub(crate) fn widget<W: Component + PartialEq>(&mut self, widget: W) {
        let entity = self.next::<W>();
        self.commands.entity(entity).insert_if_neq(widget);
    }

    /// Adds a node for a widget that keeps itself up to date with the page.
    pub(crate) fn region<B: Bundle>(&mut self, bundle: B) {
        let entity = self.next::<B>();
        self.commands.entity(entity).insert(bundle);
    }

    fn children(&self) -> &'a [Entity] {
        self.tree.get(self.parent).ok().and_then(|(children, _)| children).map_or(&[], |all| &**all)
    }

    fn next<B: 'static>(&mut self) -> Entity {
        let (wanted, place) = (PartType(TypeId::of::<B>()), self.count);
        self.count += 1;
        if let Some(&old) = self.children().get(place) {
            if self.tree.get(old).is_ok_and(|(_, made_from)| made_from == Some(&wanted)) {
                return old;
            }
            self.commands.entity(old).despawn();
        }
        // The mouse passes through, to the widget behind, unless the part says otherwise.
        let new = self.commands.spawn((wanted, Node::default(), Pickable::IGNORE)).id();
        self.commands.entity(self.parent).insert_child(place, new);
        new
    }

    fn fill(mut self, fill: impl FnOnce(&mut Parts<'_, 'w, 's>)) {
        fill(&mut self);
        for &left_over in self.children().iter().skip(self.count) {
            self.commands.entity(left_over).despawn();
        }
    }
}
