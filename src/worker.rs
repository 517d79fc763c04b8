//! The module that a browser's Web Worker runs: the searches, without the engine.

use std::cell::Cell;
use std::time::Duration;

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

/// The page cannot look into a busy worker, so the worker tells it.
fn report(positions: u64) {
    thread_local!(static LAST: Cell<Instant> = Cell::new(Instant::now()));
    if LAST.get().elapsed() >= REPORT_EVERY {
        LAST.set(Instant::now());
        post_progress(positions as f64);
    }
}
