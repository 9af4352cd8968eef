//! What the page does for the game. `web/src/page.js` is the other side.

use std::io;

use wasm_bindgen::prelude::*;

use crate::{art::Theme, storage::NoStorage};

#[wasm_bindgen(js_namespace = babyShark)]
extern "C" {
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(name: &str) -> Option<String>;

    #[wasm_bindgen(catch, js_name = writeText)]
    pub fn write_text(name: &str, text: &str) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(js_name = removeText)]
    pub fn remove_text(name: &str);

    #[wasm_bindgen(catch, js_name = renameText)]
    pub fn rename_text(from: &str, to: &str) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(js_name = listTexts)]
    pub fn list_texts(start: &str) -> Vec<String>;

    /// Tells whether the name was free of any living tab.
    pub fn claim(name: &str) -> bool;

    pub fn release(name: &str);

    /// Asks the browser to keep what is stored. A refusal is delivered.
    #[wasm_bindgen(js_name = protectStorage)]
    pub fn protect_storage();

    pub fn install();

    #[wasm_bindgen(js_name = startWork)]
    pub fn start_work(request: &str, needs_fonts: bool, listener: JsValue) -> u32;

    #[wasm_bindgen(js_name = endWork)]
    pub fn end_work(job: u32);

    pub fn later(milliseconds: f64, callback: JsValue);

    /// Tells whether this browser saves downloads. If not, the page has offered another way.
    pub fn download(name: &str, bytes: &[u8]) -> bool;

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();

    #[wasm_bindgen(js_name = onFile)]
    pub fn on_file(take_file: JsValue);

    #[wasm_bindgen(js_name = onDelivery)]
    pub fn on_delivery(take_json: JsValue);

    /// Puts it after the `#`, as a new entry of the history or in place of the present one.
    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(address: &str, is_new_entry: bool, has_dialog: bool);
    /// The page's address, up to the `#`.
    #[wasm_bindgen(js_name = ownSite)]
    pub fn own_site() -> Option<String>;

    #[wasm_bindgen(js_name = showMirror)]
    pub fn show_mirror(json: &str);

    /// If it works, `confirmation` is delivered. If not, the page offers the text to copy by hand.
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str, confirmation: &str);
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    /// Where the sheet is refused, the text is copied.
    #[wasm_bindgen(js_name = shareText)]
    pub fn share_text(text: &str, confirmation: &str);

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);

    #[wasm_bindgen(js_name = setMusic)]
    pub fn set_music(samples: &[f32], rate: u32);

    #[wasm_bindgen(js_name = setMusicVolume)]
    pub fn set_music_volume(volume: f32);

    #[wasm_bindgen(js_name = findFont)]
    pub fn find_font(script: &str, take_bytes: JsValue);

    /// Its width and height, in the page's pixels.
    #[wasm_bindgen(js_name = canvasSize)]
    fn canvas_size() -> Vec<u16>;

    #[wasm_bindgen(js_name = isWorkedByTouch)]
    pub fn is_worked_by_touch() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    pub fn locale() -> String;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_page_language(tag: &str);

    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_page_theme(is_light: bool);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_full: bool);

    /// The value of `?embed` in the address.
    fn embedding() -> Option<String>;
}

pub fn io_error(error: js_sys::Error) -> io::Error {
    match String::from(error.name()).as_str() {
        "QuotaExceededError" => io::Error::other(NoStorage::Full),
        _ => io::Error::other(NoStorage::Forbidden),
    }
}

/// Any other, times a phone's pixel ratio, may be more than it can draw.
pub fn given_window_size() -> Option<(u16, u16)> {
    let &[width, height] = &canvas_size()[..] else { return None };
    Some((width.max(1), height.max(1)))
}

/// The theme that another page has asked for, if the game is embedded in one.
pub fn embedded_theme() -> Option<Theme> {
    embedding().map(|theme| Theme::light_if(theme == "light"))
}
