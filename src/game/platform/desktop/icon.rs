use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, load)
        .add_systems(Update, set_icon.run_if(resource_exists::<LoadingIcon>));
}

#[derive(Resource)]
struct LoadingIcon(Handle<Image>);

fn load(server: Res<AssetServer>, mut commands: Commands) {
    commands.insert_resource(LoadingIcon(server.load("interface/window-icon.png")));
}

/// The marker keeps this on the main thread, where the windows live.
fn set_icon(
    loading: Res<LoadingIcon>,
    images: Res<Assets<Image>>,
    mut commands: Commands,
    _: NonSendMarker,
) {
    let Some(image) = images.get(&loading.0) else { return };
    commands.remove_resource::<LoadingIcon>();
    let pixels = image.data.clone().unwrap_or_default();
    let icon = Icon::from_rgba(pixels, image.width(), image.height()).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
