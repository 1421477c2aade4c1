//! What every game must do, under random house rules. A new game is tested here without a line
//! being added.

use dicecup_rules::{Dice, Ending, Event, Move, Next, Position, Record, Seat};
use proptest::prelude::*;

use crate::random_play::{play_rounds, random_places, random_roll};

/// Checks that replay a whole round are made in mid-round only up to this many moves.
const SHORT_ROUND: usize = 300;

fn total(position: &Position) -> u32 {
    position.holdings().iter().sum::<u32>() + position.pot()
}

#[test]
fn chips_and_tokens_are_conserved() {
    play_rounds(150, |round, _| {
        let start = round.setup().position();
        let position = round.position();
        if round.setup().game().is_for_points() {
            assert_eq!(position.pot(), 0);
            assert!(!position.rules().has_referee() || total(position).is_multiple_of(50));
        } else {
            assert_eq!(total(position), total(start));
        }
        if let Some(net) = round.net()
            && let Some(Ending::Winner(_)) = position.ending()
        {
            assert_eq!(net.iter().sum::<i64>(), i64::from(start.pot()));
        }
    });
}

fn every_known_choice() -> Vec<Move> {
    let mut choices = vec![Move::Stop, Move::PickUp, Move::Fresh];
    for (dice, _) in (0..=6).flat_map(Dice::throws) {
        choices.push(Move::Keep(dice));
        choices.push(Move::Bank(dice));
    }
    choices.extend((0..9).map(Seat::from_index).map(Move::Take));
    choices
}

fn is_same_choice(a: Move, b: Move) -> bool {
    match (a, b) {
        (Move::Keep(a), Move::Keep(b)) => a.rising() == b.rising(),
        _ => a == b,
    }
}

fn assert_only_offered_are_legal(position: &Position, candidates: &[Move]) {
    let offered = position.choices();
    for &candidate in candidates {
        let mut after = position.clone();
        let is_legal = after.play(candidate).is_ok();
        let is_offered = offered
            .iter()
            .any(|&choice| is_same_choice(choice, candidate));
        assert_eq!(is_legal, is_offered, "{candidate} in {position:?}");
        assert_eq!(is_legal, after != *position, "a refusal changes nothing");
    }
}

#[test]
fn every_offered_choice_is_legal_and_no_other_is() {
    let mut candidates = every_known_choice();
    let mut positions_checked = 0;
    play_rounds(20, |round, rng| {
        let position = round.position();
        let offered = position.choices();
        for &choice in &offered {
            assert!(
                position.clone().play(choice).is_ok(),
                "{choice} in {position:?}"
            );
            // What any game has offered once is tried everywhere after, so a new kind of move needs
            // no line here.
            if !candidates.contains(&choice) {
                candidates.push(choice);
            }
        }

        let is_choice_due = matches!(position.next(), Next::Choice { .. });
        assert_eq!(!offered.is_empty(), is_choice_due);
        if is_choice_due && rng.random_ratio(1, 15) {
            assert_only_offered_are_legal(position, &candidates);
            positions_checked += 1;
        }

        for count in 0..=6 {
            let is_due = matches!(position.next(), Next::Roll { dice, .. } if dice == count);
            let is_legal = position.clone().play(random_roll(rng, count)).is_ok();
            assert_eq!(is_legal, is_due && position.rules().has_referee());
        }
    });
    assert!(positions_checked > 100);
}

#[test]
fn text_round_trips_and_replay_equals_live_play() {
    play_rounds(60, |round, rng| {
        for choice in round.position().choices() {
            assert_eq!(round.read_move(&round.write_move(choice)), Ok(choice));
        }
        let is_over = round.position().ending().is_some();
        if is_over || (round.moves().len() < SHORT_ROUND && rng.random_ratio(1, 20)) {
            let text = Record::new(round.clone()).to_string();
            let read: Record = text
                .parse()
                .unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert_eq!(read.last(), round);
            assert_eq!(read.to_string(), text);
        }
    });
}

#[test]
fn undo_and_abandon_work_at_any_point() {
    play_rounds(30, |round, rng| {
        let is_in_play = round.position().ending().is_none();
        if is_in_play && round.moves().len() < SHORT_ROUND && rng.random_ratio(1, 10) {
            let mut changed = round.clone();
            assert_eq!(changed.play(Move::Abandon), Ok(vec![Event::Abandoned]));
            assert_eq!(changed.net(), None);
            assert!(changed.play(Move::Abandon).is_err());
            assert_eq!(changed.undo(), Some(Move::Abandon));
            assert_eq!(&changed, round);
        }
    });
}

#[test]
fn places_end_a_round_at_any_point_and_move_nothing() {
    play_rounds(30, |round, rng| {
        let is_in_play = round.position().ending().is_none();
        if is_in_play && round.moves().len() < SHORT_ROUND && rng.random_ratio(1, 10) {
            let mut ended = round.clone();
            let places = random_places(rng, round);
            ended.play(places).unwrap();
            assert_eq!(ended.position().scores(), round.position().scores());
            assert_eq!(ended.position().pot(), round.position().pot());
            assert_eq!(ended.net(), None);

            let ranked = ended.places().unwrap();
            let in_first_place = ranked.iter().filter(|&&place| place == 1).count();
            assert_eq!(ended.winners().len(), in_first_place);
            let text = Record::new(ended.clone()).to_string();
            assert_eq!(text.parse::<Record>().unwrap().last(), &ended);

            assert_eq!(ended.undo(), Some(places));
            assert_eq!(&ended, round);
        }
    });
}

#[test]
fn throws_are_weighted_as_dice_fall() {
    let distinct_throws_by_count = [1, 6, 21, 56, 126, 252, 462];
    for (count, distinct) in distinct_throws_by_count.into_iter().enumerate() {
        let throws = Dice::throws(count);
        let orders: u32 = throws.iter().map(|(_, orders)| orders).sum();
        assert_eq!(throws.len(), distinct);
        assert_eq!(orders, 6u32.pow(count as u32));
    }
    assert!(Dice::throws(5).contains(&("11223".parse().unwrap(), 30)));
}
