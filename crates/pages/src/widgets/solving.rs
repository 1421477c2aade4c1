//! The note on a page whose estimates are about to be replaced.

use dicecup_host::Job;
use dicecup_rules::Setup;
use dicecup_words::{Words, say};
use maud::{Markup, html};

/// Says that a closer answer for `setup` is on its way. It holds the job that the script waits for.
pub(crate) fn note(words: Words, setup: &Setup) -> Markup {
    let job = serde_json::to_string(&Job::deepen(setup)).expect("a job is plain data");
    html! {
        p.note data-solving=(job) { (say!(words, "odds-solving")) }
    }
}
