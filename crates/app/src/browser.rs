//! The browser's clock, randomness and event loop, as the service asks for them.

use dicecup_rules::Date;
use dicecup_service::{AnalysisLimits, BoxFuture, Runtime};
use dicecup_table::DayOf;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{
    JsFuture,
    js_sys::{self, Function, Promise},
};

/// A phone has little memory, and a page needs only one set of rules at a time.
pub(crate) const ANALYSIS_LIMITS: AnalysisLimits = AnalysisLimits {
    threads_per_lane: 1,
    solved_rules: 1,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &mut [u8]);

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, millis: f64);
}

/// The worker that this runs in.
pub(crate) struct Browser;

/// The day of a time in milliseconds since 1970, in this device's time zone.
fn local_day(time: u64) -> Option<Date> {
    let local = js_sys::Date::new(&JsValue::from(time as f64));
    // JavaScript counts months from 0.
    let month = local.get_month() + 1;
    Date::new(
        local.get_full_year() as i16,
        month as i8,
        local.get_date() as i8,
    )
}

impl Runtime for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn calendar(&self) -> DayOf {
        local_day
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        get_random_values(bytes);
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    fn sleep(&self, millis: u64) -> BoxFuture<'static, ()> {
        Box::pin(SendWrapper::new(async move {
            let timer = Promise::new(&mut |resolve, _reject| set_timeout(&resolve, millis as f64));
            JsFuture::from(timer)
                .await
                .expect("a timer is never rejected");
        }))
    }
}
