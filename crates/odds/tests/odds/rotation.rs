//! Turning the table turns every result: no seat is favoured for its number.

use dicecup_odds::{Analyst, Budget, Method, choose, simulate};
use dicecup_rules::{Bot, Face, First, Move, Position, Round, Seat, Setup};

use crate::support::{Random, assert_all_close, assert_close, played, quick_analyst, setup, trial};

/// Moves every player `by` places clockwise.
#[derive(Clone, Copy)]
struct Rotation {
    by: usize,
    seats: usize,
    /// In Help Your Neighbor numbers belong to seats, so the faces must move with them.
    moves_faces: bool,
}

/// A position, with the analyst of its table.
#[derive(Clone, Copy)]
struct Analysed<'a> {
    analyst: &'a Analyst,
    position: &'a Position,
}

impl Rotation {
    fn of_list<T: Clone>(self, by_seat: &[T]) -> Vec<T> {
        let mut turned = by_seat.to_vec();
        turned.rotate_right(self.by);
        turned
    }

    fn of_seat(self, seat: usize) -> usize {
        (seat + self.by) % self.seats
    }

    fn of_face(self, face: Face) -> Face {
        let faces_per_seat = 6 / self.seats;
        let owned_faces = faces_per_seat * self.seats;
        if face.index() >= owned_faces {
            return face;
        }
        Face::ALL[(face.index() + faces_per_seat * self.by) % owned_faces]
    }

    fn of_move(self, made: Move) -> Move {
        match made {
            Move::Take(from) => Move::Take(Seat::from_index(self.of_seat(from.index()))),
            Move::Roll(dice) if self.moves_faces => {
                Move::Roll(dice.into_iter().map(|face| self.of_face(face)).collect())
            }
            _ => made,
        }
    }

    /// Checks that each bot makes the turned choice at the `turned` table, given the same `random`.
    fn assert_bots_turn(self, original: Analysed, turned: Analysed, random: u64) {
        for bot in [Bot::Best, Bot::Casual, Bot::Random, Bot::BankAt(300)] {
            let choice_at = |at: Analysed| choose(bot, at.position, Some(at.analyst), random);
            let expected = choice_at(original).map(|choice| self.of_move(choice));
            let position = original.position;
            assert_eq!(choice_at(turned), expected, "{bot} at {position:?}");
        }
    }

    fn assert_odds_turn(self, original: Analysed, turned: Analysed) {
        let odds = original.analyst.odds(original.position);
        let turned_odds = turned.analyst.odds(turned.position);
        // The same seed throws the same faces, and so plays the same games, unless faces belong to
        // seats.
        let noise = if self.moves_faces && odds.method == Method::Simulated {
            4.0 * odds.error
        } else {
            0.0
        };
        let expected = self.of_list(&odds.chances);
        let at = original.position;
        assert_all_close(&turned_odds.chances, &expected, noise + 1e-9, at);
    }

    fn assert_advice_turns(self, original: Analysed, turned: Analysed) {
        let choices = original.analyst.advise(original.position).choices;
        let turned_choices = turned.analyst.advise(turned.position).choices;
        let at = original.position;
        assert_eq!(turned_choices.len(), choices.len(), "{at:?}");
        for (choice, turned) in choices.iter().zip(&turned_choices) {
            assert_eq!(turned.step, self.of_move(choice.step), "{at:?}");
            assert_close(turned.chance, choice.chance, 1e-9, at);
            assert_close(turned.error, choice.error, 1e-9, at);
        }
    }
}

/// `game` from the holdings `start`, where the seat with the index `first` starts.
fn setup_from(game: &str, start: &[u32], first: usize) -> Setup {
    let level = setup(&format!("{game} players={}", start.len()));
    let uneven = level.with_start(start.to_vec()).unwrap();
    let first = First::Seat(Seat::from_index(first));
    uneven.with_first(first).unwrap()
}

/// Plays the same random rounds at a table of `game` and at a turned one, and compares them.
fn check_game(game: &str, seats: usize, unit: u32, random: &mut Random) {
    // Holdings are one to three units, so that ties are common.
    let start: Vec<u32> = (0..seats)
        .map(|_| unit * (1 + random.below(3) as u32))
        .collect();
    let rotation = Rotation {
        by: 1 + random.below(seats - 1),
        seats,
        moves_faces: game.starts_with("neighbor"),
    };
    let first = random.below(seats);
    let setup = setup_from(game, &start, first);
    let turned_setup = setup_from(game, &rotation.of_list(&start), rotation.of_seat(first));
    let analyst = quick_analyst(&setup);
    let turned_analyst = quick_analyst(&turned_setup);

    for seed in 0..10 {
        let round = played(&setup, Bot::Random, seed, 400);
        let half_of_the_round = round.moves().len() / 2 + 1;
        let mut turned_round = Round::new(turned_setup.clone());
        for (index, (position, made, _)) in round.history().enumerate() {
            let original = Analysed {
                analyst: &analyst,
                position: &position,
            };
            let turned = Analysed {
                analyst: &turned_analyst,
                position: turned_round.position(),
            };
            let high_bits = (random.below(1 << 16) as u64) << 48;
            rotation.assert_bots_turn(original, turned, high_bits);
            // Odds and advice take long, so they are compared only twice for each game.
            if seed == 0 && index % half_of_the_round == 1 {
                rotation.assert_odds_turn(original, turned);
                rotation.assert_advice_turns(original, turned);
            }
            turned_round.play(rotation.of_move(made)).unwrap();
        }
    }
}

#[test]
fn odds_advice_and_bots_turn_with_the_table() {
    let mut random = Random::new(6);
    for (game, seats, unit) in [
        ("lcr", 4, 1),
        ("lcr finish=dots", 9, 1),
        ("wild", 3, 1),
        ("wild finish=dots", 4, 1),
        ("wild", 12, 1),
        ("neighbor safe-turns=on", 3, 2),
        ("neighbor ties=rethrow", 5, 1),
        ("blitz target=1500", 2, 100),
        ("blitz target=1000 final-round=on", 4, 200),
        ("421 tokens=9", 2, 1),
        ("421 tokens=21", 5, 1),
        ("421 tokens=40 lead=worst", 9, 1),
    ] {
        check_game(game, seats, unit, &mut random);
    }
}

#[test]
fn with_a_roll_for_first_every_seat_of_wild_has_the_same_chance() {
    let small = setup("wild players=3 first=roll");
    let odds = quick_analyst(&small).exact_odds(small.position()).unwrap();
    assert_all_close(&odds.chances, &[1.0 / 3.0; 3], odds.error, &odds);

    let large = setup("wild players=12 first=roll");
    let analyst = quick_analyst(&large);
    let trial = trial(3000, 0);
    let sample = simulate(large.position(), &trial, Some(&analyst), Budget::quick());
    let within = 1.6 * sample.error();
    assert_all_close(&sample.chances(), &[1.0 / 12.0; 12], within, &"twelve");
}
