//! Keeping solved tables as bytes.

use dicecup_odds::{Analyst, Budget, Method, Unsolved};

use crate::{positions, setup};

fn saved(text: &str) -> Option<Vec<u8>> {
    Analyst::for_setup(&setup(text), Budget::quick()).save()
}

#[test]
fn a_restored_analyst_answers_as_the_original_with_no_work_for_tables() {
    for (text, method) in [
        ("farkle players=2 target=2500", Method::Exact),
        ("wild players=4 first=roll", Method::Exact),
        ("blitz players=3 target=1500", Method::Exact),
        ("blitz players=4", Method::Simulated),
        ("farkle players=1 target=12000", Method::Exact),
    ] {
        let setup = setup(text);
        let original = Analyst::for_setup(&setup, Budget::quick().solving_for(30.0));
        let bytes = original.save().expect(text);
        let restored =
            Analyst::restore(&setup, Budget::quick().solving_for(0.0), &bytes).expect(text);
        assert_eq!(restored.odds(setup.position()).method, method, "{text}");
        let tried = positions(&setup, 2, 300);
        for position in tried.iter().step_by(tried.len() / 3 + 1) {
            assert_eq!(restored.odds(position), original.odds(position), "{text}");
            assert_eq!(
                restored.advise(position),
                original.advise(position),
                "{text}"
            );
        }
        assert!(
            tried
                .iter()
                .all(|position| restored.best(position) == original.best(position)),
            "{text}"
        );
        assert_eq!(restored.save(), Some(bytes), "{text}");
    }
}

#[test]
fn thirty_seconds_and_the_quick_memory_are_enough_for_farkle() {
    let farkle = setup("farkle players=2");
    let refusal =
        Analyst::for_setup(&farkle, Budget::quick().solving_for(0.0)).exact_odds(farkle.position());
    assert!(
        matches!(
            refusal,
            Err(Unsolved::TooCostly {
                seconds: ..30.0,
                bytes: ..64e6,
                ..
            })
        ),
        "{refusal:?}"
    );
}

#[test]
fn bytes_that_are_cut_damaged_or_of_another_game_are_refused() {
    let restores =
        |text, bytes: &[u8]| Analyst::restore(&setup(text), Budget::quick(), bytes).is_some();
    let bytes = saved("blitz players=2").unwrap();
    assert!(restores("blitz players=2 start=500,1000 first=2", &bytes));
    for other in [
        "blitz players=3",
        "blitz players=2 opening=450",
        "421 players=2",
        "lcr players=2",
    ] {
        assert!(!restores(other, &bytes), "{other}");
    }
    for place in (0..20)
        .chain((20..bytes.len()).step_by(4001))
        .chain(bytes.len() - 20..bytes.len())
    {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        assert!(
            !restores("blitz players=2", &damaged) && !restores("blitz players=2", &bytes[..place]),
            "{place}"
        );
    }
}

#[test]
fn a_table_of_wild_serves_only_the_start_that_it_was_solved_for() {
    let bytes = saved("wild players=3 start=7,6,5").unwrap();
    let restores = |text| Analyst::restore(&setup(text), Budget::quick(), &bytes).is_some();
    assert!(
        restores("wild players=3 start=5,7,6 first=2") && !restores("wild players=3 start=7,6,6")
    );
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
