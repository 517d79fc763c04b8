//! Synthesises `assets/sounds/`. Run it with `scripts/assets`.

mod effects;
mod music;
mod track;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sounds");
    for (name, peak, mut track) in
        effects::all().into_iter().chain([("music", 0.5, music::piece())])
    {
        track.normalise(peak);
        track.save(&folder.join(name).with_extension("ogg"))?;
        println!("{name:8} {:6.2} s, peak {:5.1} dBFS", track.seconds(), 20.0 * peak.log10());
    }
    Ok(())
}
