//! The module that a browser's Web Worker runs: the searches, without the engine, and a decoder.

use std::cell::Cell;
use std::io::Cursor;
use std::time::Duration;

use lewton::inside_ogg::OggStreamReader;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::solver::Control;

const REPORT_EVERY: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(positions: f64);
}

/// Takes the text of a question, and returns that of its answer.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "JavaScript reaches it")]
pub fn answer(question: &str) -> Result<String, String> {
    crate::answer_search(question, Control::reporting_to(report))
}

/// For a browser that cannot decode Ogg Vorbis. Returns the samples a second, and then the samples
/// of each channel.
#[wasm_bindgen(js_name = decodeOgg)]
#[expect(unreachable_pub, reason = "JavaScript reaches it")]
pub fn decode_ogg(file: &[u8]) -> Result<Vec<JsValue>, JsError> {
    let mut reader = OggStreamReader::new(Cursor::new(file))?;
    let mut channels = vec![Vec::new(); reader.ident_hdr.audio_channels.into()];
    while let Some(packet) = reader.read_dec_packet_generic::<Vec<Vec<f32>>>()? {
        channels.iter_mut().zip(packet).for_each(|(samples, more)| samples.extend(more));
    }
    let channels = channels.iter().map(|samples| js_sys::Float32Array::from(&samples[..]).into());
    Ok([reader.ident_hdr.audio_sample_rate.into()].into_iter().chain(channels).collect())
}

/// The page cannot look into a busy worker, so the worker tells it.
fn report(positions: u64) {
    thread_local!(static LAST: Cell<Instant> = Cell::new(Instant::now()));
    if LAST.get().elapsed() >= REPORT_EVERY {
        LAST.set(Instant::now());
        post_progress(positions as f64);
    }
}
