//! Chances by seat, as a table and as a chart.

use std::io::{self, Write};

use dicecup_host::report::SeatChances;
use dicecup_odds::Fate;
use dicecup_pages::chart;
use dicecup_rules::Round;

use super::{bar, percent, sentence, signed, table, title};

pub struct Seats<'a> {
    pub round: &'a Round,
    pub found: SeatChances,
    /// The players' names, with anything that is to be said beside them.
    pub labels: Vec<String>,
}

impl Seats<'_> {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let (
            SeatChances {
                fate,
                chances,
                no_winner,
                ..
            },
            fair,
        ) = (&self.found, self.found.fair_share());
        let longest = chances.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let row = |(label, &chance): (&String, &f64)| {
            vec![
                label.clone(),
                percent(chance),
                signed(100.0 * (chance - fair)),
                bar(chance / longest),
            ]
        };
        let header = [
            "Seat",
            if *fate == Fate::Win { "Wins" } else { "Loses" },
            "vs fair",
            "",
        ];
        table(out, &header, self.labels.iter().zip(chances).map(row))?;
        let nobody = if *no_winner > 0.0 {
            format!("Nobody wins {}. ", percent(*no_winner))
        } else {
            String::new()
        };
        sentence(out, &format!("{nobody}A fair share is {}.", percent(fair)))
    }

    pub fn chart(&self) -> String {
        let bar = |(label, &value): (&String, &f64)| chart::Bar {
            label: label.clone(),
            value,
            text: percent(value),
        };
        let title = format!(
            "{}: each seat's chance to {}",
            title(self.round),
            self.found.fate.name()
        );
        let bars: Vec<_> = self
            .labels
            .iter()
            .zip(&self.found.chances)
            .map(bar)
            .collect();
        chart::bars(
            &title,
            &bars,
            0.0,
            &format!("Fair share: {}", percent(self.found.fair_share())),
        )
    }
}
