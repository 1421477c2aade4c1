//! The time and the randomness, which only the browser has.

use dicecup_table::{Context, fair::Seed};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);
}

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    fill_randomly(&mut bytes);
    bytes
}

/// What a table needs to decide something now.
pub(crate) fn context() -> Context<'static> {
    Context::new(now() as u64, &|_| Seed::new(random()))
}
