//! The inside of a web worker, whose module is this program built without the window.

use std::sync::OnceLock;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::programs;
use crate::{
    art::Font,
    jobs::{CheckEvent, CheckSolution, Host, Reply, Request},
    platform::workers::JobEvent,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(news: &str);

    #[wasm_bindgen(js_name = babySharkIsWanted)]
    fn is_wanted() -> bool;
}

fn post(reply: Reply) {
    post_message(&serde_json::to_string(&JobEvent::Reply(reply)).expect("a reply is plain data"));
}

/// What `web/src/worker.js` calls. It posts each reply, and tells the ending itself.
/// A check goes on after this returns, until the promise is kept.
#[wasm_bindgen]
pub fn work(request: &str, fonts: Vec<Uint8Array>) -> Result<Option<Promise>, JsError> {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    let fonts = fonts.iter().map(|bytes| Font { bytes: bytes.to_vec(), index: 0 }).collect();
    let host = WorkerHost { fonts, check: OnceLock::new() };
    serde_json::from_str::<Request>(request)?.run(&host);
    Ok(host.check.into_inner().map(|task| {
        future_to_promise(async {
            programs::check(task, |news| post(Reply::CheckSolution(news))).await;
            Ok(JsValue::UNDEFINED)
        })
    }))
}

struct WorkerHost {
    fonts: Vec<Font>,
    /// Left for later, because a worker hears from another only after it has returned.
    check: OnceLock<CheckSolution>,
}

impl Host for WorkerHost {
    fn is_wanted(&self) -> bool {
        is_wanted()
    }

    fn emit(&self, reply: Reply) {
        post(reply);
    }

    fn check(&self, task: CheckSolution, _: &dyn Fn(CheckEvent)) {
        self.check.set(task).expect("a request is one check at most");
    }

    fn fonts(&self) -> Vec<Font> {
        self.fonts.clone()
    }
}
