//! A round as lines of text: its moves, its board and the tally.

mod board;
mod dice;

use anstyle::Style;
use dicecup_rules::{Dice, Event, Round, Standing, Tally};
use dicecup_table::PlayedMove;
use dicecup_words::{Words, say};

use crate::output::{self, BAD, BOLD, GOLD, GOOD, TableStyle, wrap};

const TALLY_STYLE: TableStyle = TableStyle {
    header: BOLD,
    least_width: 9,
};

/// Draws for a terminal, or else says the same in plain words, for pipes and screen readers.
#[derive(Clone, Copy)]
pub struct Painter {
    pub words: Words,
    /// Whether to draw dice, chips and bars.
    pub pictures: bool,
}

impl Painter {
    /// The heading of the round with this `number`, as in `Round 2: Blitz (Ann and Bob)`.
    pub fn heading(self, number: usize, round: &Round) -> String {
        let game = self.words.title(round.setup());
        let title = say!(self.words, "round-heading", number = number, game = game);
        let players = self.words.list(round.players());
        format!("{BOLD}{title}{BOLD:#} ({players})")
    }

    /// Tells what the move `played` brought about. A roll comes after its dice, which are drawn
    /// with those that were `held` back from the throw.
    pub fn played_move(self, played: &PlayedMove, held: Dice, round: &Round) -> String {
        let mut text = self.dice_of(played, held, round);
        if self.pictures
            && let Some(shout) = self.words.shout(played, round)
        {
            text += &format!("{GOLD}★ {shout}{GOLD:#}\n");
        }
        let style = match played.events.last() {
            Some(Event::Won { .. } | Event::SharedFirst { .. } | Event::Banked { .. }) => GOOD,
            Some(Event::Lost { .. } | Event::Blitzed { .. }) => BAD,
            _ => Style::new(),
        };
        let story = wrap(&self.words.tell(played, round), "");
        format!("{text}{style}{story}{style:#}")
    }

    /// What shows the dice of `played`, ahead of the sentence about it. It may be nothing.
    fn dice_of(self, played: &PlayedMove, held: Dice, round: &Round) -> String {
        let Some(&Event::Rolled { dice: thrown, .. }) = played.events.first() else {
            return String::new();
        };
        let rules = round.setup().rules();
        if self.pictures {
            // The roll for first goes by pips, even with dice that have letters.
            let signs = if played.for_first { None } else { Some(&rules) };
            return dice::picture(held.and(thrown), signs, self.words);
        }
        // A sentence about chips that move leaves the dice out, and every other names them.
        let moves_chips =
            rules.game().is_for_chips() && !played.for_first && played.events.len() > 1;
        if moves_chips {
            format!("({}) ", self.words.dice(&rules, thrown))
        } else {
            String::new()
        }
    }

    /// The results of every round so far, without the columns that hold nothing but zeros.
    pub fn tally(self, tally: &Tally) -> String {
        let mut header = vec![
            say!(self.words, "tally"),
            say!(self.words, "tally-played"),
            say!(self.words, "tally-won"),
            say!(self.words, "tally-lost"),
            say!(self.words, "tally-net"),
        ];
        let mut rows: Vec<Vec<String>> = tally.standings().iter().map(tally_row).collect();
        // Going from the right keeps the numbers of the columns that are yet to be looked at.
        for column in (0..header.len()).rev() {
            if rows.iter().all(|row| row[column] == "0") {
                header.remove(column);
                for row in &mut rows {
                    row.remove(column);
                }
            }
        }
        output::table(&header, rows, TALLY_STYLE)
    }
}

fn tally_row(standing: &Standing) -> Vec<String> {
    let net = if standing.net == 0 {
        "0".to_owned()
    } else {
        format!("{:+}", standing.net)
    };
    vec![
        standing.name.to_string(),
        standing.played.to_string(),
        standing.won.to_string(),
        standing.lost.to_string(),
        net,
    ]
}
