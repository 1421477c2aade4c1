//! Chances by seat, as a table and as a chart.

use std::io::{self, Write};

use dicecup_host::{csv::Sheet, report::SeatChances};
use dicecup_odds::Fate;
use dicecup_pages::chart;
use dicecup_rules::Round;

use super::{bar, percent, sentence, signed, table, title};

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
        let rows = self.labelled_chances().map(|(label, chance)| {
            let from_fair = signed(100.0 * (chance - fair_share));
            vec![label, percent(chance), from_fair, bar(chance / largest)]
        });
        let fate = match self.result.fate {
            Fate::Win => "Wins",
            Fate::Lose => "Loses",
        };
        table(out, &["Seat", fate, "vs fair", ""], rows)?;

        let mut summary = String::new();
        if self.result.no_winner > 0.0 {
            summary += &format!("Nobody wins {}. ", percent(self.result.no_winner));
        }
        summary += &format!("A fair share is {}.", percent(fair_share));
        sentence(out, &summary)
    }

    /// A bar for each seat, as SVG.
    pub fn chart(&self) -> String {
        let fate = self.result.fate.name();
        let title = format!("{}: each seat's chance to {fate}", title(self.round));
        let bars: Vec<chart::Bar> = self
            .labelled_chances()
            .map(|(label, chance)| chart::Bar {
                label,
                value: chance,
                text: percent(chance),
            })
            .collect();
        let fair_share = format!("Fair share: {}", percent(self.result.fair_share()));
        chart::bars(&title, &bars, 0.0, &fair_share)
    }

    /// A row for each seat, for `--csv`.
    pub fn sheet(&self) -> Sheet {
        self.result.sheet(self.round.players())
    }

    fn labelled_chances(&self) -> impl Iterator<Item = (String, f64)> {
        let chances = self.result.chances.iter().copied();
        self.labels.iter().cloned().zip(chances)
    }
}
