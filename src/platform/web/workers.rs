//! Slow work in a worker, which runs this same module and is ended to call the work off.

use std::{path::Path, time::Duration};

use wasm_bindgen::prelude::*;

use super::{Stopwatch, page};
use crate::{
    platform::workers::{Chore, Listener, News, Workers},
    saves::Guard,
    tutor::{Solution, Unrunnable},
    work::{Host, Reply, Request},
};

pub struct WebWorkers;

struct Started(u32);

impl Drop for Started {
    fn drop(&mut self) {
        page::end_work(self.0);
    }
}

impl Workers for WebWorkers {
    fn start(&self, request: Request, listener: Listener) -> Guard {
        let request = serde_json::to_string(&request).expect("a request is plain data");
        let hear = Closure::<dyn Fn(String)>::new(move |news: String| {
            listener(
                serde_json::from_str(&news).unwrap_or_else(|error| News::Failed(error.to_string())),
            );
        });
        Box::new(Started(page::start_work(&request, hear.into_js_value())))
    }

    fn in_background(&self, chore: Chore) {
        chore();
    }

    fn after(&self, delay: Duration, chore: Chore) {
        page::later(delay.as_secs_f64() * 1e3, Closure::once_into_js(chore));
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(news: &str);
}

/// What `web/src/worker.js` calls. It posts each reply, and tells the ending itself.
#[wasm_bindgen]
pub fn work(request: &str) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    serde_json::from_str::<Request>(request)?.run(&WorkerHost(Stopwatch::start()));
    Ok(())
}

struct WorkerHost(Stopwatch);

impl Host for WorkerHost {
    fn is_wanted(&self) -> bool {
        true
    }

    fn emit(&self, reply: Reply) {
        post_message(&serde_json::to_string(&News::Reply(reply)).expect("a reply is plain data"));
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn prepare(&self, _: &Path) -> Result<Box<dyn Solution>, Unrunnable> {
        Err(Unrunnable::NeedsTheDesktop)
    }
}
