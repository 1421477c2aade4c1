//! Keeping solved tables as bytes.

use dicecup_odds::{Analyst, Budget, Method, Unsolved};

use crate::support::{positions, quick_analyst, setup, spread};

fn saved(text: &str) -> Option<Vec<u8>> {
    quick_analyst(&setup(text)).save()
}

fn restores(text: &str, bytes: &[u8]) -> bool {
    Analyst::restore(&setup(text), Budget::quick(), bytes).is_some()
}

#[test]
fn a_restored_analyst_answers_as_the_original_with_no_work_for_tables() {
    for (text, method) in [
        ("farkle players=2 target=2500", Method::Exact),
        ("wild players=4 first=roll", Method::Exact),
        ("blitz players=3 target=1500", Method::Exact),
        ("421 players=3 tokens=8", Method::Exact),
        ("421 players=5 tokens=6", Method::Simulated),
        ("blitz players=4", Method::Simulated),
        ("farkle players=1 target=12000", Method::Exact),
    ] {
        let setup = setup(text);
        let original = Analyst::for_setup(&setup, Budget::quick().solving_for(30.0));
        let bytes = original.save().expect(text);
        let no_solving = Budget::quick().solving_for(0.0);
        let restored = Analyst::restore(&setup, no_solving, &bytes).expect(text);
        assert_eq!(restored.odds(setup.position()).method, method, "{text}");

        let positions = positions(&setup, 2, 300);
        for at in spread(&positions, 3) {
            assert_eq!(restored.odds(at), original.odds(at), "{text}");
            assert_eq!(restored.advise(at), original.advise(at), "{text}");
        }
        for at in &positions {
            assert_eq!(restored.best(at), original.best(at), "{text}");
        }
        assert_eq!(restored.save(), Some(bytes), "{text}");
    }
}

#[test]
fn thirty_seconds_and_the_quick_memory_are_enough_for_farkle() {
    let farkle = setup("farkle players=2");
    let no_solving = Budget::quick().solving_for(0.0);
    let answer = Analyst::for_setup(&farkle, no_solving).exact_odds(farkle.position());
    let Err(Unsolved::TooCostly { seconds, bytes, .. }) = answer else {
        panic!("{answer:?}");
    };
    assert!(seconds < 30.0, "{seconds}");
    assert!(bytes < 64e6, "{bytes}");
}

#[test]
fn bytes_that_are_cut_damaged_or_of_another_game_are_refused() {
    let game = "blitz players=2";
    let bytes = saved(game).unwrap();
    assert!(restores("blitz players=2 start=500,1000 first=2", &bytes));
    for other in [
        "blitz players=3",
        "blitz players=2 opening=450",
        "421 players=2",
        "lcr players=2",
    ] {
        assert!(!restores(other, &bytes), "{other}");
    }

    let head = 0..20;
    let body = (20..bytes.len()).step_by(4001);
    let tail = bytes.len() - 20..bytes.len();
    for place in head.chain(body).chain(tail) {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        assert!(!restores(game, &damaged), "damaged at {place}");
        assert!(!restores(game, &bytes[..place]), "cut at {place}");
    }
}

#[test]
fn a_table_of_wild_serves_only_the_start_that_it_was_solved_for() {
    let bytes = saved("wild players=3 start=7,6,5").unwrap();
    assert!(restores("wild players=3 start=5,7,6 first=2", &bytes));
    assert!(!restores("wild players=3 start=7,6,6", &bytes));
}

#[test]
fn what_is_quick_or_only_partly_solved_is_not_saved() {
    for text in [
        "lcr players=4",
        "421 players=2",
        "blitz players=2 target=500",
        "blitz players=2 target=100000",
    ] {
        assert_eq!(saved(text), None, "{text}");
    }
}
