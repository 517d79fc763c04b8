//! Synthesises the Ogg files of `assets/`. Run it with `scripts/assets`.

mod effects;
mod instrument;
mod score;
mod track;
mod worlds;

use std::error::Error;
use std::path::Path;

/// Of every tune, in LUFS.
const LOUDNESS: f64 = -20.0;
const SHORTEST_TUNE: f32 = 120.0;
/// From -0.2 to 1. The tunes are most of the site's download.
const TUNE_QUALITY: f32 = -0.05;
const EFFECT_QUALITY: f32 = 0.5;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let mut effects = Vec::from(
        effects::common().map(|(name, peak, track)| (format!("sounds/{name}.ogg"), peak, track)),
    );
    for world in &worlds::ALL {
        let (name, mut tune) = (world.name, world.score.play());
        tune.set_loudness(LOUDNESS)?;
        println!(
            "{name:10} {:4.0} s, peak {:5.1} dBFS",
            tune.seconds(),
            20.0 * tune.peak().log10()
        );
        if tune.seconds() < SHORTEST_TUNE || tune.peak() > 0.8 {
            return Err(
                format!("the tune of {name} is too short, or leaves the effects no room").into()
            );
        }
        tune.save(&assets.join(format!("worlds/{name}.ogg")), TUNE_QUALITY)?;
        effects.extend(
            effects::of_world(world)
                .map(|(kind, peak, track)| (format!("worlds/{name}-{kind}.ogg"), peak, track)),
        );
    }
    for (file, peak, mut track) in effects {
        track.amplify(peak / track.peak());
        track.save(&assets.join(file), EFFECT_QUALITY)?;
    }
    Ok(())
}
