//! The WebAssembly half of the npm package. `js/src` gives it its public face.

#![cfg(target_arch = "wasm32")]

use ninefold_api::Request;
use wasm_bindgen::prelude::wasm_bindgen;

/// This allocator is smaller and faster than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Answers requests.
#[wasm_bindgen]
#[derive(Default)]
pub struct Session(ninefold_api::Session);

#[wasm_bindgen]
impl Session {
    /// A session with working memory of its own.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the reply as JSON, or throws the error as a string of JSON.
    pub fn reply(
        &mut self,
        command: &str,
        options: &str,
        input: &[u8],
        encoding: Option<String>,
    ) -> Result<String, String> {
        Request::new(command, options)
            .and_then(|request| self.0.reply_in_encoding(&request, input, encoding.as_deref()))
            .map_err(|error| serde_json::to_string(&error).expect("errors have a JSON form"))
    }
}
