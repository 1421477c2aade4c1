//! The review of a round, as text for people.

use std::io::{self, Write};

use dicecup_odds::{Decision, Fate, Method, TurningPoint, Unit};
use dicecup_pages::review::chance_in_review;
use dicecup_rules::{Name, Seat};
use dicecup_table::PlayedMove;
use dicecup_words::Words;

use super::ReviewedRound;
use crate::{
    output::wrap,
    report::{self, LEAST_SHOWN, counted, heading, sentence, signed},
};

/// The most mistakes that are told for each player. `--json` has them all.
const MOST_MISTAKES: usize = 5;

/// A column of the table that accounts for each seat's result.
#[derive(Clone, Copy)]
enum Column {
    Seat,
    Start,
    Luck,
    Skill,
    Gifts,
    End,
}

impl ReviewedRound<'_> {
    pub(super) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let game = report::title(self.round);
        heading(out, &format!("Round {}: {game}", self.number()))?;
        if self.round.moves().is_empty() {
            return sentence(out, "No move has been made yet.");
        }
        writeln!(out)?;
        self.print_accounts(out)?;
        self.print_legend(out)?;
        for seat in self.seats() {
            self.print_mistakes(out, seat)?;
        }
        self.print_turning_points(out)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.round.players().len()).map(Seat::from_index)
    }

    fn name(&self, seat: Seat) -> &Name {
        &self.round.players()[seat.index()]
    }

    /// A lone player always wins, and so is measured in turns or points.
    fn is_alone(&self) -> bool {
        self.review.unit != Unit::Chance
    }

    fn has_choices(&self) -> bool {
        !self.review.decisions.is_empty()
    }

    /// An `amount` in the review's unit, as it is shown: a chance becomes percentage points.
    fn as_shown(&self, amount: f64) -> f64 {
        if self.is_alone() {
            amount
        } else {
            100.0 * amount
        }
    }

    /// The chance that the round ends well for `seat`, once `moves` moves have been made.
    fn good_outcome_chance(&self, seat: Seat, moves: usize) -> String {
        let chance = chance_in_review(self.round, &self.review, seat, moves);
        let good_outcome = match self.review.fate {
            Fate::Win => chance,
            Fate::Lose => chance.opposite(),
        };
        Words::default().marked_chance(good_outcome, 2)
    }

    /// A `change` in the review's unit, with its sign and any mark of an estimate.
    fn change(&self, change: f64) -> String {
        let mark = report::estimate_sign(self.review.method);
        format!("{mark}{}", signed(self.as_shown(change)))
    }

    fn print_accounts(&self, out: &mut impl Write) -> io::Result<()> {
        let columns = self.columns();
        let header: Vec<&str> = columns.iter().map(|&column| self.title(column)).collect();
        let rows = self.seats().map(|seat| {
            let cells = columns.iter().map(|&column| self.cell(column, seat));
            cells.collect()
        });
        report::table(out, &header, rows)
    }

    /// The columns that say something about this round.
    fn columns(&self) -> &'static [Column] {
        use Column::{End, Gifts, Luck, Seat, Skill, Start};
        match (self.is_alone(), self.has_choices()) {
            (true, true) => &[Seat, Luck, Skill],
            (true, false) => &[Seat, Luck],
            (false, true) => &[Seat, Start, Luck, Skill, Gifts, End],
            (false, false) => &[Seat, Start, Luck, End],
        }
    }

    fn title(&self, column: Column) -> &'static str {
        match column {
            Column::Seat => "Seat",
            Column::Start => "Start",
            Column::Luck => "Luck",
            Column::Skill => "Skill",
            Column::Gifts => "Gifts",
            Column::End if self.round.position().ending().is_some() => "End",
            Column::End => "Now",
        }
    }

    fn cell(&self, column: Column, seat: Seat) -> String {
        let account = &self.review.accounts[seat.index()];
        match column {
            Column::Seat => self.name(seat).to_string(),
            Column::Start => self.good_outcome_chance(seat, 0),
            Column::Luck => self.change(account.luck),
            Column::Skill => self.change(account.skill),
            Column::Gifts => self.change(account.gifts),
            Column::End => self.good_outcome_chance(seat, self.round.moves().len()),
        }
    }

    /// Says what the numbers of the accounts are, and how far they can be trusted.
    fn print_legend(&self, out: &mut impl Write) -> io::Result<()> {
        if self.is_alone() {
            let unit = match self.review.unit {
                Unit::Turns => "turns saved",
                _ => "points",
            };
            let legend = format!("In {unit}, against best play with average dice.");
            return sentence(out, &legend);
        }

        let goal = match self.review.fate {
            Fate::Win => "winning",
            Fate::Lose => "not losing",
        };
        let sources = if self.has_choices() {
            "the dice, from your own choices and from the others'"
        } else {
            "the dice"
        };
        let legend =
            format!("The chance of {goal}, and the percentage points that came from {sources}.");
        sentence(out, &legend)?;

        let accuracy = if self.review.method == Method::Exact {
            report::exact_accuracy(self.review.error)
        } else {
            let points = self.as_shown(self.review.error);
            format!("Estimated: a chance may be off by about {points:.2} points.")
        };
        sentence(out, &accuracy)
    }

    fn print_mistakes(&self, out: &mut impl Write, seat: Seat) -> io::Result<()> {
        let mut decisions: Vec<&Decision> = self.review.decisions.iter().collect();
        decisions.retain(|decision| decision.seat == seat);
        if decisions.is_empty() {
            return Ok(());
        }
        let mut mistakes = decisions.clone();
        mistakes.retain(|decision| decision.is_mistake());
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));

        let mut costliest = mistakes.clone();
        costliest.retain(|mistake| self.as_shown(mistake.cost) >= LEAST_SHOWN);
        costliest.truncate(MOST_MISTAKES);

        let mut title = format!(
            "{}: {} in {}",
            self.name(seat),
            counted(mistakes.len() as u64, "mistake"),
            counted(decisions.len() as u64, "choice"),
        );
        if !costliest.is_empty() && costliest.len() < mistakes.len() {
            title += "; the costliest";
        }
        writeln!(out)?;
        heading(out, &title)?;
        for mistake in costliest {
            self.print_about_move(out, mistake.index, &self.tell_mistake(mistake))?;
        }
        Ok(())
    }

    fn tell_mistake(&self, mistake: &Decision) -> String {
        let played = self.round.write_move(mistake.played);
        let best = self.round.write_move(mistake.best);
        let mark = report::estimate_sign(self.review.method);
        let mut cost = format!("{mark}{:.2}", self.as_shown(mistake.cost));
        let error = self.as_shown(mistake.error);
        if error >= LEAST_SHOWN {
            cost += &format!(" ± {error:.2}");
        }
        let unit = if self.is_alone() {
            self.review.unit.name()
        } else {
            "points"
        };
        format!("{played} cost {cost} {unit}; {best} was best")
    }

    /// Tells the turning points in the order in which they happened.
    fn print_turning_points(&self, out: &mut impl Write) -> io::Result<()> {
        let points = &self.review.turning_points;
        if points.is_empty() {
            return Ok(());
        }
        writeln!(out)?;
        heading(out, "Turning points")?;
        for (index, played) in PlayedMove::all(self.round).enumerate() {
            if let Some(point) = points.iter().find(|point| point.index == index) {
                let story = Words::default().tell(&played, self.round);
                let effect = self.tell_effect(point);
                self.print_about_move(out, index, &format!("{story} {effect}"))?;
            }
        }
        Ok(())
    }

    fn tell_effect(&self, point: &TurningPoint) -> String {
        let size = point.swing.abs();
        let is_gain = point.swing > 0.0;
        let mark = report::estimate_sign(self.review.method);
        match self.review.unit {
            Unit::Turns if is_gain => format!("That saves {mark}{size:.2} turns."),
            Unit::Turns => format!("That costs {mark}{size:.2} turns."),
            Unit::Points if is_gain => format!("That gains {mark}{size:.0} points."),
            Unit::Points => format!("That costs {mark}{size:.0} points."),
            _ => {
                let before = self.good_outcome_chance(point.seat, point.index);
                let after = self.good_outcome_chance(point.seat, point.index + 1);
                format!("{} goes from {before} to {after}.", self.name(point.seat))
            }
        }
    }

    /// Prints `text` after the line number of the move with the index `move_index`.
    fn print_about_move(
        &self,
        out: &mut impl Write,
        move_index: usize,
        text: &str,
    ) -> io::Result<()> {
        let line = self.line_of(move_index).unwrap_or(0);
        writeln!(out, "{}", wrap(&format!("line {line}: {text}"), "  "))
    }
}
