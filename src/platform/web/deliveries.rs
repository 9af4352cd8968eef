//! Files, links, typing and other news that reach the page.

use std::rc::Rc;

use wasm_bindgen::closure::Closure;

use super::{documents, page};
use crate::platform::{Delivery, Mirror};

pub fn on_delivery(take: impl Fn(Delivery) + 'static) {
    let take = Rc::new(take);
    let for_files = take.clone();
    let take_file = Closure::<dyn Fn(String, Vec<u8>)>::new(move |name: String, bytes| {
        let path = documents::download_path(&name);
        documents::remember(path.clone(), bytes);
        for_files(Delivery::File(path));
    });
    let take_json = Closure::<dyn Fn(String)>::new(move |json: String| {
        // Half a surrogate pair is no text, and the next key sends the whole field again.
        if let Ok(delivery) = serde_json::from_str(&json) {
            take(delivery);
        }
    });
    page::on_file(take_file.into_js_value());
    page::on_delivery(take_json.into_js_value());
}

pub fn show_mirror(mirror: &Mirror) {
    page::show_mirror(&serde_json::to_string(mirror).expect("a mirror is plain data"));
}

/// The browser shows its own picker, and any file that is chosen is delivered.
pub fn ask_for_a_file() {
    page::choose_file();
}
