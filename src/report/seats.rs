//! Chances by seat, in each form of output.

use std::io::{self, Write};

use dicecup_odds::Fate;
use dicecup_rules::Round;
use dicecup_table::{chart, csv::Cell};

use super::{bar, percent, print_csv, sentence, signed, table, title};

pub struct Seats<'a> {
    pub round: &'a Round,
    pub fate: Fate,
    pub chances: &'a [f64],
    pub no_winner: f64,
    /// Where each chance lies, for sure or 95 times in 100.
    pub intervals: Vec<(f64, f64)>,
    /// The players' names, with anything that is to be said beside them.
    pub labels: Vec<String>,
}

impl Seats<'_> {
    fn fair_share(&self) -> f64 {
        (1.0 - self.no_winner) / self.chances.len() as f64
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let longest = self.chances.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let row = |(label, &chance): (&String, &f64)| {
            vec![label.clone(), percent(chance), signed(100.0 * (chance - self.fair_share())), bar(chance / longest)]
        };
        let header = ["Seat", if self.fate == Fate::Win { "Wins" } else { "Loses" }, "vs fair", ""];
        table(out, &header, &self.labels.iter().zip(self.chances).map(row).collect::<Vec<_>>())?;
        let nobody =
            if self.no_winner > 0.0 { format!("Nobody wins {}. ", percent(self.no_winner)) } else { String::new() };
        sentence(out, &format!("{nobody}A fair share is {}.", percent(self.fair_share())))
    }

    pub fn print_csv(&self) -> anyhow::Result<()> {
        let row = |(seat, (&chance, &(low, high))): (usize, (&f64, &(f64, f64)))| {
            let numbers = [chance, low, high, chance - self.fair_share()].map(Cell::Number);
            [Cell::Number((seat + 1) as f64), self.round.players()[seat].as_str().into()]
                .into_iter()
                .chain(numbers)
                .collect()
        };
        let header = ["seat", "player", self.fate.name(), "low", "high", "from_fair"];
        print_csv(&header, self.chances.iter().zip(&self.intervals).enumerate().map(row))
    }

    pub fn chart(&self) -> String {
        let bar = |(label, &value): (&String, &f64)| chart::Bar { label: label.clone(), value, text: percent(value) };
        let title = format!("{}: each seat's chance to {}", title(self.round), self.fate.name());
        let bars: Vec<_> = self.labels.iter().zip(self.chances).map(bar).collect();
        chart::bars(&title, &bars, &format!("Fair share: {}", percent(self.fair_share())))
    }
}
