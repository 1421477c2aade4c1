//! Rulings and house rules that random play would not notice going wrong, and what carries from round to round.

use dicecup_rules::{Ending, First, Next, Record, Seat};

fn read(text: &str) -> Record {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in {text}"))
}

/// The holdings, the pot, and the number of the seat to move (0 at the end).
fn stands(text: &str) -> (Vec<u32>, u32, usize) {
    let position = read(text).last().position().clone();
    (
        position.holdings().to_vec(),
        position.pot(),
        position.next().seat().map_or(0, Seat::number),
    )
}

fn winner(text: &str) -> usize {
    let Some(Ending::Winner(seat)) = read(text).last().position().ending() else {
        panic!("no winner in {text}")
    };
    seat.number()
}

fn nets(text: &str) -> Vec<i64> {
    read(text)
        .tally()
        .standings()
        .iter()
        .map(|line| line.net)
        .collect()
}

#[test]
fn wilds() {
    let three = "game = lcr-wild; players = 3; three-wilds = win; pot = 2; WWW";
    assert_eq!((winner(three), nets(three)), (1, vec![2, 0, 0]));
    assert_eq!(
        stands("game = lcr-wild; players = 2; start = 3, 1; finish = dots; WW.; take 2"),
        (vec![4, 0], 0, 1)
    );
    assert_eq!(
        winner("game = lcr-wild; players = 2; start = 2, 0; finish = dots; W."),
        1
    );
    assert_eq!(
        stands("game = lcr-wild; players = 2; faces = LC..RR; 3 4 4; take 2"),
        (vec![4, 2], 0, 2)
    );
}

#[test]
fn a_final_round_goes_to_the_highest_and_of_equals_the_earlier() {
    let game = "game = blitz; players = 3; first = 2; final-round = yes; start = 4000, 4000, 4000; score 1000";
    assert_eq!(winner(&format!("{game}; score 1000; score 1000")), 2);
    assert_eq!(winner(&format!("{game}; score 1050; score 1050")), 3);
    assert_eq!(winner(&format!("{game}; blitz; score 1050")), 1);
    assert_eq!(winner("game = farkle; players = 1; score 10000"), 1);
}

#[test]
fn a_bare_bank_is_the_best_legal_one() {
    assert_eq!(
        stands("game = blitz; players = 2; first = 1; hot-dice = forced; 11155; bank").0,
        [1050, 0]
    );
}

#[test]
fn ties_of_421_settle_the_best_and_then_the_worst() {
    let all_level = "game = 421; players = 3; first = 2; 654; 654; 654";
    assert_eq!(
        stands(&format!(
            "{all_level}; 331; 666; 666; 221; 421; 331; 331; 665; 221"
        )),
        (vec![0, 0, 2], 19, 1)
    );
    assert_eq!(
        stands("game = 421; players = 3; nenette = 2; lead = worst; 221; 333; 221; 665; 664"),
        (vec![0, 0, 5], 16, 3)
    );
}

#[test]
fn the_leader_can_bind_the_others_exactly() {
    let game =
        "game = 421; players = 2; start = 10, 11; throws = exactly; 665; keep 6 6; 6; stop; 421";
    assert!(
        format!("{game}; stop")
            .parse::<Record>()
            .unwrap_err()
            .to_string()
            .contains("must throw 2 times")
    );
    assert_eq!(stands(&format!("{game}; keep 4 2; 2")), (vec![4, 17], 0, 1));
}

#[test]
fn tie_breaks_and_rethrows_are_not_turns() {
    let turns = |text| {
        read(text)
            .last()
            .history()
            .filter(|(before, ..)| before.starts_turn())
            .count()
    };
    assert_eq!(
        turns(
            "game = neighbor; players = 2; first = roll; chips = 1; ties = rethrow; 6; 1; 1 4 4; 1 1 1"
        ),
        1
    );
    assert_eq!(turns("game = 421; players = 2; 654; 654; 221; 421"), 2);
    assert_eq!(
        turns("game = blitz; players = 2; first = 1; 12234; keep; 2234; 12234"),
        2
    );
}

#[test]
fn a_pot_that_nobody_won_stays_or_goes_back() {
    let unwon = "game = lcr; players = 2; chips = 1; finish = dots; C; C";
    assert_eq!(nets(unwon), [0, 0]);
    assert_eq!(stands(&format!("{unwon}; game = lcr")), (vec![1, 1], 2, 2));
    assert_eq!(nets(&format!("{unwon}; game = lcr; C; .")), [2, -2]);
    assert_eq!(
        nets(&format!("{unwon}; game = lcr; abandon; game = lcr; C; .")),
        [-2, 2]
    );
    assert_eq!(
        nets(&format!("{unwon}; game = lcr; C; C; game = lcr; C; .")),
        [-3, 3]
    );
    assert_eq!(
        nets(&format!("{unwon}; game = neighbor; chips = 2; 114")),
        [1, -1]
    );
    assert_eq!(
        stands(&format!("{unwon}; game = lcr; C; .; game = lcr")).1,
        0
    );
}

#[test]
fn a_header_carries_the_players_and_the_same_games_rules() {
    let last = |text: &str| read(text).last().setup().clone();
    let next = last(
        "game = farkle; players = Ann, Bob; first = Bob; target = 3000; start = 50, 0; abandon; game = farkle",
    );
    assert_eq!(
        (
            next.rules().get("target").unwrap().as_str(),
            next.position().holdings()
        ),
        ("3000", &[0, 0][..])
    );
    assert_eq!(next.first(), First::Seat(Seat::from_index(0)));
    assert_eq!(
        last("game = blitz; players = 2; abandon; game = blitz").first(),
        First::Roll
    );
    let other = last("game = lcr; players = 3; chips = 5; abandon; game = neighbor");
    assert_eq!(
        (other.position().holdings(), other.position().next()),
        (
            &[10; 3][..],
            Next::Roll {
                seat: Seat::from_index(0),
                dice: 3
            }
        )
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
    assert_eq!(
        stands("game = blitz; players = 1; rolls = virtual; abandon; game = blitz; score 500").0,
        [500]
    );
}
