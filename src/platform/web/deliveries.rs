//! Files and links that reach the page.

use std::rc::Rc;

use wasm_bindgen::closure::Closure;

use super::{documents, page};
use crate::platform::Delivery;

/// `take` is called for each file that is chosen or dropped, and for each link that is followed.
pub fn on_delivery(take: impl Fn(Delivery) + 'static) {
    let take = Rc::new(take);
    let take_too = take.clone();
    let take_file = Closure::<dyn Fn(String, Vec<u8>)>::new(move |name: String, bytes| {
        let path = documents::download_path(&name);
        documents::remember(path.clone(), bytes);
        take(Delivery::File(path));
    });
    let take_link = Closure::<dyn Fn(String)>::new(move |link| take_too(Delivery::Link(link)));
    page::on_file(take_file.into_js_value());
    page::on_link(take_link.into_js_value());
}

/// The browser shows its own picker, and any file that is chosen is delivered.
pub fn ask_for_a_file() {
    page::choose_file();
}
