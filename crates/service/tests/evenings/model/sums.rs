//! The standings, the tally and the debts, which all follow from the results.

use std::collections::BTreeMap;

use super::{
    book::{Book, Claim, Outcome},
    people::People,
};
use crate::shown::Shown;

#[derive(Debug, Default, PartialEq)]
struct Sum {
    rounds: usize,
    won: usize,
    lost: usize,
    chips: i64,
    /// Left at 0 for the tally, which has no places.
    places: usize,
}

/// By name, and by whether a bot played under it.
type Sums<'a> = BTreeMap<(&'a str, bool), Sum>;

/// What each name is owed in each currency.
type Balances<'a> = BTreeMap<(&'a str, &'a str), i64>;

/// What is owed for some `claims`, less what has been `paid`.
fn balances<'a>(people: &'a People, claims: &'a [Claim], paid: &'a [Claim]) -> Balances<'a> {
    let mut balances = Balances::new();
    for (claims, sign) in [(claims, 1), (paid, -1)] {
        for claim in claims {
            let name = people.name_of(&claim.person);
            *balances.entry((name, &claim.currency)).or_default() += sign * claim.amount;
        }
    }
    balances.retain(|_, amount| *amount != 0);
    balances
}

impl Outcome {
    /// The losers pay the winner. A bot neither owes nor is owed.
    fn claims(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        let Some(winner) = self.pot_winner.as_ref().filter(|winner| !winner.is_bot) else {
            return claims;
        };
        for loser in self
            .lines
            .iter()
            .filter(|line| line.person != winner.person && !line.is_bot)
        {
            let amount = loser.chips * self.stake.chip_value;
            for (line, amount) in [(loser, amount), (winner, -amount)] {
                claims.push(Claim {
                    person: line.person.clone(),
                    currency: self.stake.currency.clone(),
                    amount,
                });
            }
        }
        claims.retain(|claim| claim.amount != 0);
        claims
    }
}

impl Book {
    /// Notes who has won each pot. One that nobody won goes to the next winner in the list, and
    /// the chips of such rounds are taken from the API, since they are a matter of the rules.
    pub fn follow_pots(&mut self, shown: &Shown) {
        let has_unwon_pot = self.results.values().any(|result| result.nobody_won);
        self.results
            .values_mut()
            .for_each(|result| result.pot_winner = None);
        let mut next_winner = None;
        for given in shown.book.results.iter().rev() {
            let Some(result) = self.results.get_mut(&given.id) else {
                continue;
            };
            if has_unwon_pot && result.counts() && result.game == "lcr" {
                for (line, given) in result.lines.iter_mut().zip(&given.players) {
                    line.chips = given.net.unwrap_or(0);
                }
            }
            let is_returned = result.nobody_won && result.lines.iter().all(|line| line.chips == 0);
            if !result.moves_chips() || is_returned {
                continue;
            }
            if !result.nobody_won {
                next_winner = result.lines.iter().find(|line| line.place == 1).cloned();
            }
            result.pot_winner = next_winner.clone();
        }
    }

    pub fn settle(&mut self, now: u64) {
        for result in self.results.values_mut() {
            let claims = result.claims();
            let is_new = result.settled_at.is_none() && result.pot_winner.is_some();
            // Nothing is paid again while the names come to the same, whichever people are behind.
            let is_owed = !balances(&self.people, &claims, &result.paid).is_empty();
            if is_new || is_owed {
                self.have_paid
                    .extend(claims.iter().map(|claim| claim.person.clone()));
                result.paid = claims;
                result.settled_at = Some(now);
            }
        }
    }

    pub fn compare_sums(&self, shown: &Shown) {
        self.compare_standings(shown);
        self.compare_tally(shown);
        if !self.is_tangled {
            self.compare_debts(shown);
        }
    }

    /// The names are those shown, which have been compared already.
    fn sums<'a>(&self, shown: &'a Shown, with_past: bool) -> Sums<'a> {
        let mut sums = Sums::new();
        for (id, result) in &self.results {
            if !result.counts() || (result.is_past && !with_past) {
                continue;
            }
            for (line, given) in result.lines.iter().zip(&shown.result(id).unwrap().players) {
                let sum = sums.entry((&given.name, line.is_bot)).or_default();
                let is_last_alone = line.place == result.lines.len();
                sum.rounds += 1;
                sum.won += usize::from(line.place == 1 && !result.nobody_won);
                sum.lost += usize::from(result.game == "421" && is_last_alone);
                sum.chips += line.chips;
                sum.places += if with_past { line.place } else { 0 };
            }
        }
        sums
    }

    fn compare_standings(&self, shown: &Shown) {
        let players = &shown.standings.players;
        let mut given = Sums::new();
        for player in players {
            let sum = Sum {
                rounds: player.rounds,
                won: player.won,
                lost: player.lost,
                chips: player.net,
                places: (player.mean_place * player.rounds as f64).round() as usize,
            };
            let twin = given.insert((&player.name, player.bot), sum);
            assert!(twin.is_none(), "somebody is in the standings twice");
        }
        assert_eq!(given, self.sums(shown, true), "the standings differ");
        let rounds = self
            .results
            .values()
            .filter(|result| result.counts())
            .count();
        assert_eq!(
            shown.standings.rounds, rounds,
            "the number of rounds differs"
        );
        let is_in_order = players.is_sorted_by(|one, next| {
            one.won > next.won || (one.won == next.won && one.mean_place <= next.mean_place)
        });
        assert!(is_in_order, "the standings are out of order");
        let chips: i64 = players.iter().map(|player| player.net).sum();
        assert!(
            chips == 0 || self.has_house_pot,
            "the chips do not sum to zero"
        );
    }

    fn compare_tally(&self, shown: &Shown) {
        let mut given = Sums::new();
        for line in &shown.table.tally {
            let sum = Sum {
                rounds: line.played,
                won: line.won,
                lost: line.lost,
                chips: line.net,
                places: 0,
            };
            given.insert((&line.name, line.bot), sum);
        }
        assert_eq!(given, self.sums(shown, false), "the tally differs");
    }

    fn compare_debts(&self, shown: &Shown) {
        let claims: Vec<Claim> = self.results.values().flat_map(Outcome::claims).collect();
        let paid = self.results.values().flat_map(|result| &result.paid);
        let paid: Vec<Claim> = paid.cloned().collect();
        let balances = balances(&self.people, &claims, &paid);

        let mut given = Balances::new();
        for debt in &shown.table.debts {
            assert!(
                debt.amount > 0 && debt.from != debt.to,
                "a debt is none: {debt:?}"
            );
            *given.entry((&debt.from, &debt.currency)).or_default() -= debt.amount;
            *given.entry((&debt.to, &debt.currency)).or_default() += debt.amount;
        }
        assert_eq!(given, balances, "the debts differ");
    }
}
