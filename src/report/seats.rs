//! Chances by seat, as a table and as a chart.

use std::io::{self, Write};

use dicecup_host::{csv::Sheet, report::SeatChances};
use dicecup_odds::{Fate, Method};
use dicecup_pages::chart;
use dicecup_rules::{Round, Seat};
use dicecup_words::Chance;

use super::{bar, chance, percent, sentence, signed, table, title};

/// The seats of a round, with their chances.
pub struct Seats<'a> {
    pub round: &'a Round,
    pub result: SeatChances,
    /// The players' names, with anything that is to be said beside them.
    pub labels: Vec<String>,
}

impl Seats<'_> {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let fair_share = self.result.fair_share();
        let chances = self.result.chances.iter().copied();
        // It is never zero, since it is divided by.
        let largest = chances.fold(f64::MIN_POSITIVE, f64::max);
        let rows = self.bars().map(|seat| {
            let from_fair = signed(100.0 * (seat.value - fair_share));
            vec![seat.label, seat.text, from_fair, bar(seat.value / largest)]
        });
        let fate = match self.result.fate {
            Fate::Win => "Wins",
            Fate::Lose => "Loses",
        };
        table(out, &["Seat", fate, "vs fair", ""], rows)?;

        let mut summary = String::new();
        if self.result.no_winner > 0.0 {
            let no_winner = chance(self.known(self.result.no_winner));
            summary += &format!("Nobody wins {no_winner}. ");
        }
        summary += &format!("A fair share is {}.", percent(fair_share));
        sentence(out, &summary)
    }

    /// A bar for each seat, as SVG.
    pub fn chart(&self) -> String {
        let fate = self.result.fate.name();
        let title = format!("{}: each seat's chance to {fate}", title(self.round));
        let bars: Vec<chart::Bar> = self.bars().collect();
        let fair_share = format!("Fair share: {}", percent(self.result.fair_share()));
        chart::bars(&title, &bars, 0.0, &fair_share)
    }

    /// A row for each seat, for `--csv`.
    pub fn sheet(&self) -> Sheet {
        self.result.sheet(self.round.players())
    }

    /// Each seat's label and chance.
    fn bars(&self) -> impl Iterator<Item = chart::Bar> {
        self.labels.iter().enumerate().map(|(index, label)| {
            let value = self.result.chances[index];
            let seat = Seat::from_index(index);
            chart::Bar {
                label: label.clone(),
                value,
                text: chance(self.known(value).of_seat(self.round.position(), seat)),
            }
        })
    }

    fn known(&self, chance: f64) -> Chance {
        let is_exact = self.result.method == Method::Exact;
        Chance::new(chance, is_exact, self.result.error)
    }
}
