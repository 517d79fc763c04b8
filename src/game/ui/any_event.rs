use std::sync::Arc;

use bevy::prelude::*;

/// The event that a button carries, whatever its type. An observer says what it does.
#[derive(Clone)]
pub(crate) struct AnyEvent(Arc<dyn Triggerable>);

impl AnyEvent {
    pub(crate) fn trigger(&self, commands: &mut Commands) {
        self.0.trigger(commands);
    }
}

impl<E: Event<Trigger<'static>: Default> + Clone> From<E> for AnyEvent {
    fn from(event: E) -> Self {
        Self(Arc::new(event))
    }
}

trait Triggerable: Send + Sync {
    fn trigger(&self, commands: &mut Commands);
}

impl<E: Event<Trigger<'static>: Default> + Clone> Triggerable for E {
    fn trigger(&self, commands: &mut Commands) {
        commands.trigger(self.clone());
    }
}
