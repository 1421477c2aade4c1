//! One player's record against the computer.

use dicecup_rules::Bot;
use dicecup_table::{
    PlayedBy,
    records::{Book, Filter, Line, Outcome},
};

/// What the rounds of a book come to, in which one person played and everybody else was a bot.
#[derive(Debug, PartialEq)]
pub struct Profile {
    /// How many such rounds there are.
    pub played: usize,
    /// How many of them the person won.
    pub won: usize,
    /// How many of the latest they won in a row.
    pub streak: usize,
    /// The most that they ever won in a row.
    pub longest_streak: usize,
    /// The most points that they banked in one turn.
    pub best_turn: Option<u32>,
    /// Their rounds against each of the [opponents](Bot::OPPONENTS), with nobody else playing.
    pub duels: [Duels; 6],
}

/// How the rounds against one opponent ended.
#[derive(Debug, PartialEq)]
pub struct Duels {
    /// The opponent.
    pub bot: Bot,
    /// The rounds that the person won.
    pub won: usize,
    /// The others.
    pub lost: usize,
}

impl Profile {
    /// The profile that `book` gives.
    pub fn of(book: &Book) -> Profile {
        let mut profile = Profile {
            played: 0,
            won: 0,
            streak: 0,
            longest_streak: 0,
            best_turn: None,
            duels: Bot::OPPONENTS.map(|bot| Duels {
                bot,
                won: 0,
                lost: 0,
            }),
        };
        for named in Filter::default().apply(book.results()) {
            let outcome = &named.outcome;
            let people: Vec<&Line> = outcome.lines.iter().filter(|line| !line.is_bot()).collect();
            if let [own] = people[..]
                && outcome.lines.len() > 1
            {
                profile.add(outcome, own);
            }
        }
        profile
    }

    /// Counts `outcome`, in which the person has the `own` line.
    fn add(&mut self, outcome: &Outcome, own: &Line) {
        let has_won = outcome.is_won_by(own);
        self.played += 1;
        self.won += usize::from(has_won);
        self.streak = if has_won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        self.best_turn = self.best_turn.max(own.best_turn);

        if outcome.lines.len() > 2 {
            return;
        }
        for duels in &mut self.duels {
            let rival = PlayedBy::Bot(duels.bot);
            if outcome.lines.iter().any(|line| line.played_by == rival) {
                duels.won += usize::from(has_won);
                duels.lost += usize::from(!has_won);
            }
        }
    }
}
