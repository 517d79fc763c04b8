use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::game::assets::Interface;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(resource_added::<Interface>));
}

/// The marker keeps this on the main thread, where the windows live.
fn set_icon(interface: Res<Interface>, images: Res<Assets<Image>>, _: NonSendMarker) {
    let Some(image) = images.get(&interface.window_icon) else { return };
    let icon = image
        .data
        .clone()
        .and_then(|pixels| Icon::from_rgba(pixels, image.width(), image.height()).ok());
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
