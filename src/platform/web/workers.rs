//! Slow work in a web worker, which is ended to call the work off. `worker.rs` is its inside.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::page;
use crate::{
    jobs::Request,
    platform::workers::{Callback, JobEvent, Listener, Workers},
    storage::Guard,
};

/// Runs each request in a web worker.
pub struct WebWorkers;

struct Started(u32);

impl Drop for Started {
    fn drop(&mut self) {
        page::end_work(self.0);
    }
}

impl Workers for WebWorkers {
    fn start(&self, request: Request, listener: Listener) -> Guard {
        // The fonts are copied to the worker, and most requests have no use for them.
        let needs_fonts = matches!(request, Request::DrawAnimation(_));
        let request = serde_json::to_string(&request).expect("a request is plain data");
        let hear = Closure::<dyn Fn(String)>::new(move |news: String| {
            listener(
                serde_json::from_str(&news)
                    .unwrap_or_else(|error| JobEvent::Failed(error.to_string())),
            );
        });
        Box::new(Started(page::start_work(&request, needs_fonts, hear.into_js_value())))
    }

    fn in_background(&self, callback: Callback) {
        callback();
    }

    fn after(&self, delay: Duration, callback: Callback) {
        page::later(delay.as_secs_f64() * 1e3, Closure::once_into_js(callback));
    }
}
