//! Analysis, with solved tables kept on the device.

use dicecup_host::Job;
use dicecup_odds::{Analyst, Budget};
use dicecup_rules::Setup;
use wasm_bindgen::{JsCast, prelude::*};
use wasm_bindgen_futures::js_sys::Uint8Array;

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    async fn solution(key: &str) -> JsValue;

    #[wasm_bindgen(js_name = keepSolution)]
    async fn keep_solution(key: &str, bytes: Vec<u8>);
}

/// The seconds of solving, on a computer, that a page waits for with one or two players. That takes in Farkle, and is still bearable on a phone.
const FOR_A_PAGE: f64 = 5.0;

/// The same for a table and for more players, who are shown an estimate until a long job has done the rest.
const FOR_A_TABLE: f64 = 1.0;

/// Does a table's jobs.
#[wasm_bindgen]
#[derive(Default)]
pub struct Solver(Option<(Setup, Analyst)>);

#[wasm_bindgen]
impl Solver {
    /// One with nothing solved yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Answers a job. Both are JSON.
    pub async fn work(&mut self, job: String) -> Result<String, JsError> {
        let job: Job = serde_json::from_str(&job)?;
        let seconds = if job.is_long() {
            Job::LONG
        } else {
            FOR_A_TABLE
        };
        Ok(serde_json::to_string(
            &job.work(self.solved(job.setup(), seconds).await),
        )?)
    }

    /// The answer for a job that the solver's worker did not live to do.
    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(job: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(
            &serde_json::from_str::<Job>(job)?.give_up(),
        )?)
    }
}

impl Solver {
    pub(crate) async fn analyst(&mut self, setup: &Setup) -> &Analyst {
        self.solved(
            setup,
            if setup.players().len() <= 2 {
                FOR_A_PAGE
            } else {
                FOR_A_TABLE
            },
        )
        .await
    }

    async fn solved(&mut self, setup: &Setup, seconds: f64) -> &Analyst {
        let known = self
            .0
            .take()
            .filter(|(known, _)| Analyst::serves_both(known, setup));
        let solved = match known {
            Some(solved) => solved,
            None => (setup.clone(), restore_or_solve(setup, seconds).await),
        };
        &self.0.insert(solved).1
    }
}

async fn restore_or_solve(setup: &Setup, seconds: f64) -> Analyst {
    let budget = Budget::at_table().solving_for(seconds);
    let key = format!(
        "{} {:?} {}",
        setup.game(),
        setup.rules().changes().collect::<Vec<_>>(),
        setup.players().len()
    );
    let kept = solution(&key).await.dyn_into::<Uint8Array>().ok();
    if let Some(analyst) = kept.and_then(|bytes| Analyst::restore(setup, budget, &bytes.to_vec())) {
        return analyst;
    }
    let analyst = Analyst::for_setup(setup, budget);
    if let Some(bytes) = analyst.save() {
        keep_solution(&key, bytes).await;
    }
    analyst
}
