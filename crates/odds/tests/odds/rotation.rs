//! Turning the table turns every result: no seat is favoured for its number.

use dicecup_odds::{Analyst, Budget, Method, Trial, choose, simulate};
use dicecup_rules::{Bot, Dice, Face, Move, Position, Round, Seat, Setup};

use crate::{assert_close, generator, played, setup};

/// Moves every player so many places clockwise.
#[derive(Clone, Copy)]
struct Rotation {
    by: usize,
    seats: usize,
    /// In Help Your Neighbor numbers belong to seats, so the faces must move with them.
    moves_faces: bool,
}

impl Rotation {
    fn list<T: Clone>(self, by_seat: &[T]) -> Vec<T> {
        let mut turned = by_seat.to_vec();
        turned.rotate_right(self.by);
        turned
    }

    fn input(self, input: Move) -> Move {
        let each = 6 / self.seats;
        let face = |face: Face| match face.index() {
            owned if owned < each * self.seats => {
                Face::ALL[(owned + each * self.by) % (each * self.seats)]
            }
            _ => face,
        };
        match input {
            Move::Take(from) => Move::Take(Seat::from_index((from.index() + self.by) % self.seats)),
            Move::Roll(dice) if self.moves_faces => {
                Move::Roll(dice.into_iter().map(face).collect::<Dice>())
            }
            _ => input,
        }
    }

    fn setup(self, game: &str, start: &[u32], first: usize) -> Setup {
        let start: Vec<String> = self.list(start).iter().map(u32::to_string).collect();
        let first = (first + self.by) % self.seats + 1;
        setup(&format!(
            "{game} players={} start={} first={first}",
            self.seats,
            start.join(",")
        ))
    }

    fn bots_turn(self, analysts: &[Analyst; 2], [one, other]: [&Position; 2], random: u64) {
        for bot in [Bot::Best, Bot::Casual, Bot::Random, Bot::BankAt(300)] {
            let choice =
                choose(bot, one, Some(&analysts[0]), random).map(|choice| self.input(choice));
            assert_eq!(
                choice,
                choose(bot, other, Some(&analysts[1]), random),
                "{bot} at {one:?}"
            );
        }
    }

    fn answers_turn(self, analysts: &[Analyst; 2], [one, other]: [&Position; 2]) {
        let odds = [analysts[0].odds(one), analysts[1].odds(other)];
        // The same seed throws the same faces, and so plays the same games unless faces belong to seats.
        let noise = if self.moves_faces && odds[0].method == Method::Simulated {
            4.0 * odds[0].error
        } else {
            0.0
        };
        assert_close(
            &self.list(&odds[0].chances),
            &odds[1].chances,
            noise + 1e-9,
            one,
        );
        let advice = [
            analysts[0].advise(one).choices,
            analysts[1].advise(other).choices,
        ];
        for (choice, turned) in advice[0].iter().zip(&advice[1]) {
            assert_eq!(self.input(choice.step), turned.step, "{one:?}");
            assert_close(
                &[choice.chance, choice.error],
                &[turned.chance, turned.error],
                1e-9,
                one,
            );
        }
    }
}

#[test]
fn odds_advice_and_bots_turn_with_the_table() {
    let mut random = generator(6);
    let mut below = |count: usize| (random() >> 33) as usize % count;
    // Holdings are one to three units, so that ties are common.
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
        let start: Vec<u32> = (0..seats).map(|_| unit * (1 + below(3) as u32)).collect();
        let rotation = Rotation {
            by: 1 + below(seats - 1),
            seats,
            moves_faces: game.starts_with("neighbor"),
        };
        let first = below(seats);
        let setups = [Rotation { by: 0, ..rotation }, rotation]
            .map(|rotation| rotation.setup(game, &start, first));
        let analysts = setups
            .each_ref()
            .map(|setup| Analyst::for_setup(setup, Budget::quick()));
        for seed in 0..10 {
            let (round, mut turned) = (
                played(&setups[0], Bot::Random, seed, 400),
                Round::new(setups[1].clone()),
            );
            for (index, (position, input, _)) in round.history().enumerate() {
                rotation.bots_turn(
                    &analysts,
                    [&position, turned.position()],
                    (below(1 << 16) as u64) << 48,
                );
                if seed == 0 && index % (round.moves().len() / 2 + 1) == 1 {
                    rotation.answers_turn(&analysts, [&position, turned.position()]);
                }
                turned.play(rotation.input(input)).unwrap();
            }
        }
    }
}

#[test]
fn with_a_roll_for_first_every_seat_of_wild_has_the_same_chance() {
    let small = setup("wild players=3 first=roll");
    let odds = Analyst::for_setup(&small, Budget::quick())
        .exact_odds(small.position())
        .unwrap();
    assert_close(&odds.chances, &[1.0 / 3.0; 3], odds.error, &odds);

    let (large, mut trial) = (setup("wild players=12 first=roll"), Trial::default());
    trial.games = Some(3000);
    let games = simulate(
        large.position(),
        &trial,
        Some(&Analyst::for_setup(&large, Budget::quick())),
        Budget::quick(),
    );
    assert_close(
        &games.chances(),
        &[1.0 / 12.0; 12],
        1.6 * games.error(),
        &"twelve players",
    );
}
