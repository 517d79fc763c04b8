//! Searches go to a Web Worker. Other jobs need the page's storage, and run between two frames.

use std::cell::RefCell;
use std::collections::HashMap;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::News;
use crate::game::platform::jobs::{Finish, Work};
use crate::game::platform::{BeforeLeaving, Workers};
use crate::game::states::FrameSystems;
use crate::solver::Control;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    #[wasm_bindgen(js_name = runLater)]
    fn run_later(task: JsValue, reads: Option<String>);
    #[wasm_bindgen(js_name = beforeLeaving)]
    fn before_leaving(task: JsValue);
}

#[wasm_bindgen(raw_module = "./searches.js")]
extern "C" {
    #[wasm_bindgen(js_name = startSearch)]
    fn start_search(question: &str) -> u32;
    #[wasm_bindgen(js_name = cancelSearch)]
    fn cancel_search(id: u32);
    #[wasm_bindgen(js_name = takePositions)]
    fn take_positions(id: u32) -> f64;
}

thread_local! {
    /// By their ids. It is no resource, because a search starts outside any frame.
    static SEARCHES: RefCell<HashMap<u32, (Control, Finish)>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Workers(Box::new(|work| {
        let reads = match &work {
            Work::Plain { reads: Some(path), .. } => Some(path.to_string_lossy().into_owned()),
            _ => None,
        };
        run_later(Closure::once_into_js(|| run(work)), reads);
    })))
    .add_observer(take_answer)
    .add_observer(hand_over)
    .add_systems(Update, follow_searches.in_set(FrameSystems::Draw));
}

fn run(work: Work) {
    match work {
        Work::Plain { run, .. } => run(),
        Work::Search { control, .. } if control.is_stopped() => {}
        Work::Search { ask, finish, control } => {
            let id = start_search(&ask());
            SEARCHES.with_borrow_mut(|searches| searches.insert(id, (control, finish)));
        }
    }
}

fn hand_over(leaving: On<BeforeLeaving>) {
    let task = leaving.0.clone();
    before_leaving(Closure::<dyn Fn()>::new(move || task()).into_js_value());
}

fn take_answer(news: On<News>) {
    if let News::Searched { id, answer } = news.event()
        && let Some((_, finish)) = SEARCHES.with_borrow_mut(|searches| searches.remove(id))
        && let Some(answer) = answer
    {
        finish(answer);
    }
}

fn follow_searches() {
    SEARCHES.with_borrow_mut(|searches| {
        searches.retain(|&id, (control, _)| {
            control.add_positions(take_positions(id) as u64);
            if control.is_stopped() {
                cancel_search(id);
            }
            !control.is_stopped()
        });
    });
}
