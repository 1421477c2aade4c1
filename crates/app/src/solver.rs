//! Where the app runs analysis: a page's own on the spot, and a table's in a second worker.

use std::sync::Arc;

use dicecup_host::{Answer, Job};
use dicecup_service::{Analysis, BoxFuture, Lane, SolutionStore, Work, Workers};
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{
    JsFuture,
    js_sys::{Function, Promise},
};

use crate::{
    browser::{ANALYSIS_LIMITS, Browser},
    store::IndexedDb,
};

/// The one thread of the worker that this runs in.
pub(crate) struct ThisWorker {
    /// Has the second worker do a job. `None` in the second worker itself.
    send_job: Option<SendWrapper<Function>>,
}

impl ThisWorker {
    pub fn sending_jobs_to(send_job: Function) -> ThisWorker {
        ThisWorker {
            send_job: Some(SendWrapper::new(send_job)),
        }
    }
}

impl Workers for ThisWorker {
    fn has_threads(&self) -> bool {
        false
    }

    fn run(&self, _: Lane, work: Work) {
        work();
    }

    fn send_away(&self, job: &Job) -> Option<BoxFuture<'static, Answer>> {
        let send_job = Function::clone(self.send_job.as_ref()?);
        let job_json = serde_json::to_string(job).expect("a job has only strings as keys");
        let fallback = job.give_up();
        let answer = async move { ask(&send_job, job_json).await.unwrap_or(fallback) };
        Some(Box::pin(SendWrapper::new(answer)))
    }

    fn solution_store(&self) -> Option<&dyn SolutionStore> {
        Some(&IndexedDb)
    }
}

/// The second worker's answer to a job. `None` if it died first, as when memory is short.
async fn ask(send_job: &Function, job_json: String) -> Option<Answer> {
    let promise = send_job.call1(&JsValue::NULL, &job_json.into()).ok()?;
    let answer_json = JsFuture::from(Promise::from(promise))
        .await
        .ok()?
        .as_string()?;
    serde_json::from_str(&answer_json).ok()
}

/// Does a table's jobs, in the second worker.
#[wasm_bindgen]
pub struct Solver(Analysis);

impl Default for Solver {
    fn default() -> Solver {
        let workers = Arc::new(ThisWorker { send_job: None });
        Solver(Analysis::new(ANALYSIS_LIMITS, Arc::new(Browser), workers))
    }
}

#[wasm_bindgen]
impl Solver {
    /// One with nothing solved yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Answers a job. Both are JSON.
    pub async fn work(&self, job: String) -> Result<String, JsError> {
        let answer = self.0.answer(serde_json::from_str(&job)?).await;
        Ok(serde_json::to_string(&answer)?)
    }
}
