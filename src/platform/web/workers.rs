//! Slow work in a worker, which runs this same module and is ended to call the work off.

use std::{sync::OnceLock, time::Duration};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::{page, programs};
use crate::{
    picture::Font,
    platform::workers::{Chore, Listener, News, Workers},
    saves::Guard,
    work::{CheckNews, CheckSolution, Host, Reply, Request},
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
        // The font is copied to the worker, and most requests have no use for it.
        let needs_font = matches!(request, Request::DrawFilm(_));
        let request = serde_json::to_string(&request).expect("a request is plain data");
        let hear = Closure::<dyn Fn(String)>::new(move |news: String| {
            listener(
                serde_json::from_str(&news).unwrap_or_else(|error| News::Failed(error.to_string())),
            );
        });
        Box::new(Started(page::start_work(&request, needs_font, hear.into_js_value())))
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

fn post(reply: Reply) {
    post_message(&serde_json::to_string(&News::Reply(reply)).expect("a reply is plain data"));
}

/// What `web/src/worker.js` calls. It posts each reply, and tells the ending itself.
/// A check goes on after this returns, until the promise is kept.
#[wasm_bindgen]
pub fn work(request: &str, hangul_font: Option<Vec<u8>>) -> Result<Option<Promise>, JsError> {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    let host = WorkerHost { hangul_font, check: OnceLock::new() };
    serde_json::from_str::<Request>(request)?.run(&host);
    Ok(host.check.into_inner().map(|task| {
        future_to_promise(async {
            programs::check(task, |news| post(Reply::CheckSolution(news))).await;
            Ok(JsValue::UNDEFINED)
        })
    }))
}

struct WorkerHost {
    hangul_font: Option<Vec<u8>>,
    /// Left for later, because a worker hears from another only after it has returned.
    check: OnceLock<CheckSolution>,
}

impl Host for WorkerHost {
    fn is_wanted(&self) -> bool {
        true
    }

    fn emit(&self, reply: Reply) {
        post(reply);
    }

    fn check(&self, task: CheckSolution, _: &dyn Fn(CheckNews)) {
        self.check.set(task).expect("a request is one check at most");
    }

    fn hangul_font(&self) -> Option<Font> {
        self.hangul_font.clone().map(|bytes| Font { bytes, index: 0 })
    }
}
