//! Rulings and house rules that random play would not notice going wrong, and what carries from
//! round to round.

use dicecup_rules::{Ending, First, Next, Position, Record, Seat, Setup};

fn read(text: &str) -> Record {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn last_position(text: &str) -> Position {
    read(text).last().position().clone()
}

fn last_setup(text: &str) -> Setup {
    read(text).last().setup().clone()
}

/// Where a round stands that is still in play.
#[derive(Debug, PartialEq)]
struct InPlay<'a> {
    holdings: &'a [u32],
    pot: u32,
    /// The number of the seat to move.
    mover: usize,
}

#[track_caller]
fn assert_in_play(text: &str, expected: InPlay) {
    let position = last_position(text);
    let found = InPlay {
        holdings: position.holdings(),
        pot: position.pot(),
        mover: position
            .next()
            .seat()
            .expect("the round is in play")
            .number(),
    };
    assert_eq!(found, expected);
}

/// The number of the seat that won the last round.
fn winner(text: &str) -> usize {
    let Some(Ending::Winner(seat)) = last_position(text).ending() else {
        panic!("no winner in {text}")
    };
    seat.number()
}

fn nets(text: &str) -> Vec<i64> {
    let tally = read(text).tally();
    tally.standings().iter().map(|line| line.net).collect()
}

fn turn_count(text: &str) -> usize {
    let record = read(text);
    let history = record.last().history();
    history.filter(|(before, ..)| before.starts_turn()).count()
}

#[test]
fn three_wilds_can_win_the_pot_at_once() {
    let game = "game = lcr-wild; players = 3; three-wilds = win; pot = 2; WWW";
    assert_eq!(winner(game), 1);
    assert_eq!(nets(game), [2, 0, 0]);
}

#[test]
fn a_wild_with_nobody_to_take_from_is_lost() {
    assert_in_play(
        "game = lcr-wild; players = 2; start = 3, 1; finish = dots; WW.; take 2",
        InPlay {
            holdings: &[4, 0],
            pot: 0,
            mover: 1,
        },
    );
    let alone = "game = lcr-wild; players = 2; start = 2, 0; finish = dots; W.";
    assert_eq!(winner(alone), 1);
}

#[test]
fn the_first_dot_is_the_wild() {
    assert_in_play(
        "game = lcr-wild; players = 2; faces = LC..RR; 3 4 4; take 2",
        InPlay {
            holdings: &[4, 2],
            pot: 0,
            mover: 2,
        },
    );
}

#[test]
fn a_final_round_goes_to_the_highest_and_of_equals_the_earlier() {
    let game = "game = blitz; players = 3; first = 2; final-round = yes; \
                start = 4000, 4000, 4000; score 1000";
    assert_eq!(winner(&format!("{game}; score 1000; score 1000")), 2);
    assert_eq!(winner(&format!("{game}; score 1050; score 1050")), 3);
    assert_eq!(winner(&format!("{game}; blitz; score 1050")), 1);
    assert_eq!(winner("game = farkle; players = 1; score 10000"), 1);
}

#[test]
fn a_bare_bank_is_the_best_legal_one() {
    let game = "game = blitz; players = 2; first = 1; hot-dice = forced; 11155; bank";
    assert_eq!(last_position(game).holdings(), [1050, 0]);
}

#[test]
fn ties_of_421_settle_the_best_and_then_the_worst() {
    let all_level = "game = 421; players = 3; first = 2; 654; 654; 654";
    assert_in_play(
        &format!("{all_level}; 331; 666; 666; 221; 421; 331; 331; 665; 221"),
        InPlay {
            holdings: &[0, 0, 2],
            pot: 19,
            mover: 1,
        },
    );
    assert_in_play(
        "game = 421; players = 3; nenette = 2; lead = worst; 221; 333; 221; 665; 664",
        InPlay {
            holdings: &[0, 0, 5],
            pot: 16,
            mover: 3,
        },
    );
}

#[test]
fn the_leader_can_bind_the_others_exactly() {
    let game =
        "game = 421; players = 2; start = 10, 11; throws = exactly; 665; keep 6 6; 6; stop; 421";
    let error = format!("{game}; stop").parse::<Record>().unwrap_err();
    assert!(error.to_string().contains("must throw 2 times"), "{error}");
    assert_in_play(
        &format!("{game}; keep 4 2; 2"),
        InPlay {
            holdings: &[4, 17],
            pot: 0,
            mover: 1,
        },
    );
}

#[test]
fn tie_breaks_and_rethrows_are_not_turns() {
    let neighbor = "game = neighbor; players = 2; first = roll; chips = 1; ties = rethrow";
    assert_eq!(turn_count(&format!("{neighbor}; 6; 1; 1 4 4; 1 1 1")), 1);
    assert_eq!(turn_count("game = 421; players = 2; 654; 654; 221; 421"), 2);
    let blitz = "game = blitz; players = 2; first = 1; 12234; keep; 2234; 12234";
    assert_eq!(turn_count(blitz), 2);
}

#[test]
fn a_pot_that_nobody_won_stays_or_goes_back() {
    let unwon = "game = lcr; players = 2; chips = 1; finish = dots; C; C";
    let then = |more: &str| format!("{unwon}; {more}");
    assert_eq!(nets(unwon), [0, 0]);
    assert_in_play(
        &then("game = lcr"),
        InPlay {
            holdings: &[1, 1],
            pot: 2,
            mover: 2,
        },
    );
    assert_eq!(nets(&then("game = lcr; C; .")), [2, -2]);
    assert_eq!(
        nets(&then("game = lcr; abandon; game = lcr; C; .")),
        [-2, 2]
    );
    assert_eq!(nets(&then("game = lcr; C; C; game = lcr; C; .")), [-3, 3]);
    assert_eq!(nets(&then("game = neighbor; chips = 2; 114")), [1, -1]);
    assert_eq!(
        last_position(&then("game = lcr; C; .; game = lcr")).pot(),
        0
    );
}

#[test]
fn a_header_carries_the_players_and_the_same_games_rules() {
    let seat_one = Seat::from_index(0);

    let same_game = last_setup(
        "game = farkle; players = Ann, Bob; first = Bob; target = 3000; start = 50, 0; abandon; \
         game = farkle",
    );
    assert_eq!(same_game.rules().get("target").unwrap(), "3000");
    assert_eq!(same_game.position().holdings(), [0, 0]);
    assert_eq!(same_game.first(), First::Seat(seat_one));

    let rolled_for = last_setup("game = blitz; players = 2; abandon; game = blitz");
    assert_eq!(rolled_for.first(), First::Roll);

    let other_game = last_position("game = lcr; players = 3; chips = 5; abandon; game = neighbor");
    assert_eq!(other_game.holdings(), [10, 10, 10]);
    assert_eq!(
        other_game.next(),
        Next::Roll {
            seat: seat_one,
            dice: 3
        }
    );
}

#[test]
fn the_tally_goes_by_name() {
    let record =
        read("game = lcr; players = Ann, Bob; CCC; game = lcr; players = BOB, Cy; first = Cy; CCC");
    let tally = record.tally();
    let lines: Vec<_> = tally
        .standings()
        .iter()
        .map(|line| (line.name.as_str(), line.played, line.won, line.net))
        .collect();
    assert_eq!(
        lines,
        [("Ann", 1, 0, -3), ("Bob", 2, 2, 6), ("Cy", 1, 0, -3)]
    );
}

#[test]
fn dice_are_real_in_each_round_that_does_not_say() {
    let game = "game = blitz; players = 1; rolls = virtual; abandon; game = blitz; score 500";
    assert_eq!(last_position(game).holdings(), [500]);
}
