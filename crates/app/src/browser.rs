//! The time and the randomness, which only the browser has.

use dicecup_rules::Date;
use dicecup_table::{Context, fair::Seed};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys;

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

/// The day of a time in milliseconds since 1970, in this device's time zone.
pub(crate) fn day_of(time: u64) -> Option<Date> {
    let day = js_sys::Date::new(&(time as f64).into());
    Date::new(
        day.get_full_year() as i16,
        day.get_month() as i8 + 1,
        day.get_date() as i8,
    )
}

/// What a table needs to decide something now.
pub(crate) fn context() -> Context<'static> {
    Context {
        day_of,
        ..Context::new(now() as u64, &|_| Seed::new(random()))
    }
}
