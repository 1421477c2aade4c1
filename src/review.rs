//! `dicecup review`.

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
};

use anyhow::{Result, bail};
use dicecup_host::report::ReviewReport;
use dicecup_odds::{Account, Analyst, Decision, Fate, Method, Review, TurningPoint, Unit};
use dicecup_pages::chart;
use dicecup_rules::{Record, Round, Seat, Setup};
use dicecup_table::PlayedMove;
use dicecup_words::Words;

use crate::{
    output::{self, wrap},
    report::{self, Options, counted, percent, sentence, signed},
    setup,
};

/// The most mistakes that are told for each player; `--json` has them all.
const MISTAKES: usize = 5;

/// Go through a game file: mistakes and their cost, luck and skill, and the turning points
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup review friday.dice
  dicecup review friday.dice --round 2 --svg chances.svg")]
pub struct Args {
    /// A game file (- is standard input)
    file: PathBuf,
    /// Only this round, counted from 1
    #[arg(long, value_name = "N")]
    round: Option<NonZero<usize>>,
    /// Also write a chart of the chances over time, in the last round that is reviewed
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

/// One round of a file, with its review.
struct Reviewed<'a> {
    record: &'a Record,
    index: usize,
    round: &'a Round,
    review: Review,
}

pub fn run(args: &Args) -> Result<()> {
    let record = setup::read_record(&args.file)?;
    let count = record.rounds().len();
    let wanted = match args.round.map(NonZero::get) {
        Some(number) if number > count => {
            bail!(
                "there is no round {number}; the file has {}",
                counted(count as u64, "round")
            )
        }
        Some(number) => number - 1..number,
        None => 0..count,
    };
    let mut solved: Option<(&Setup, Analyst)> = None;
    let review = |index: usize| {
        let (round, setup) = (&record.rounds()[index], record.rounds()[index].setup());
        let review = report::with_progress(&format!("Round {}", index + 1), || {
            solved.take_if(|(other, _)| !Analyst::serves_both(other, setup));
            solved
                .get_or_insert_with(|| (setup, Analyst::for_setup(setup, args.options.budget())))
                .1
                .review(round)
        });
        Reviewed {
            record: &record,
            index,
            round,
            review,
        }
    };
    let rounds: Vec<Reviewed> = wanted.map(review).collect();
    report::save(args.svg.as_ref(), || {
        rounds.last().map(Reviewed::chart).unwrap_or_default()
    })?;
    let reports = || rounds.iter().map(Reviewed::report).collect::<Vec<_>>();
    if args.options.json {
        return output::json(&serde_json::json!({ "rounds": reports() }));
    }
    if args.options.csv {
        return report::print_csv(&ReviewReport::sheet(&reports()));
    }
    let mut out = output::stdout();
    for (place, round) in rounds.iter().enumerate() {
        write!(out, "{}", if place > 0 { "\n" } else { "" })?;
        round.print(&mut out)?;
    }
    Ok(out.flush()?)
}

impl Reviewed<'_> {
    fn name(&self, seat: Seat) -> &str {
        self.round.players()[seat.index()].as_str()
    }

    fn accounts(&self) -> impl Iterator<Item = (Seat, &Account)> {
        (0..).map(Seat::from_index).zip(&self.review.accounts)
    }

    /// The chance of a good end, after so many moves.
    fn prospect(&self, moves: usize, seat: Seat) -> f64 {
        self.review
            .fate
            .good_outcome_chance(self.review.chances[moves][seat.index()])
    }

    fn ends(&self, seat: Seat) -> [f64; 2] {
        [0, self.round.moves().len()].map(|moves| self.prospect(moves, seat))
    }

    /// The number of choices that a seat made, and its mistakes from the costliest.
    fn mistakes(&self, seat: Seat) -> (usize, Vec<&Decision>) {
        let own = || {
            self.review
                .decisions
                .iter()
                .filter(|decision| decision.seat == seat)
        };
        let mut mistakes: Vec<_> = own().filter(|decision| decision.is_mistake()).collect();
        mistakes.sort_by(|first, second| second.cost.total_cmp(&first.cost));
        (own().count(), mistakes)
    }

    fn line(&self, index: usize) -> usize {
        self.record.line(self.index, index).unwrap_or(0)
    }

    fn report(&self) -> ReviewReport {
        ReviewReport::new(self.index + 1, self.round, &self.review, |index| {
            self.record.line(self.index, index)
        })
    }

    fn chart(&self) -> String {
        let title = format!(
            "{}: the chance to {}, move by move",
            report::title(self.round),
            self.review.fate.name()
        );
        let names: Vec<&str> = self.accounts().map(|(seat, _)| self.name(seat)).collect();
        let marked = self
            .review
            .turning_points
            .first()
            .map(|point| (point.index + 1, point.seat.index()));
        chart::lines(
            &title,
            &names,
            &self.review.chances,
            marked,
            "Moves",
            report::whole_percent,
        )
    }

    /// What a change is multiplied by to show it, and what it is then called.
    fn scale(&self) -> (f64, &'static str) {
        if self.review.unit == Unit::Chance {
            (100.0, "points")
        } else {
            (1.0, self.review.unit.name())
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        report::heading(
            out,
            &format!("Round {}: {}", self.index + 1, report::title(self.round)),
        )?;
        if self.round.moves().is_empty() {
            return sentence(out, "No move has been made yet.");
        }
        self.print_accounts(out)?;
        self.accounts()
            .try_for_each(|(seat, _)| self.print_mistakes(out, seat))?;
        self.print_turning_points(out)
    }

    fn print_accounts(&self, out: &mut impl Write) -> io::Result<()> {
        let (alone, choices) = (
            self.review.unit != Unit::Chance,
            !self.review.decisions.is_empty(),
        );
        let header = [
            "Seat",
            "Start",
            "Luck",
            "Skill",
            "Gifts",
            if self.round.position().ending().is_some() {
                "End"
            } else {
                "Now"
            },
        ];
        let shown = [true, !alone, true, choices, choices && !alone, !alone];
        let row = |(seat, account): (Seat, &Account)| {
            let [start, end] = self.ends(seat).map(percent);
            let [luck, skill, gifts] = [account.luck, account.skill, account.gifts]
                .map(|part| signed(self.scale().0 * part));
            those(
                shown,
                [self.name(seat).to_owned(), start, luck, skill, gifts, end],
            )
        };
        writeln!(out)?;
        report::table(out, &those(shown, header), self.accounts().map(row))?;
        if alone {
            let unit = if self.review.unit == Unit::Turns {
                "turns saved"
            } else {
                "points"
            };
            return sentence(
                out,
                &format!("In {unit}, against best play with average dice."),
            );
        }
        let of = if self.review.fate == Fate::Win {
            "winning"
        } else {
            "not losing"
        };
        let parts = if choices {
            "the dice, from your own choices and from the others'"
        } else {
            "the dice"
        };
        sentence(
            out,
            &format!("The chance of {of}, and the percentage points that came from {parts}."),
        )?;
        match self.review.method {
            Method::Exact => sentence(out, &report::accuracy(Method::Exact, self.review.error, "")),
            _ => sentence(
                out,
                &format!(
                    "Estimated: a chance may be off by about {:.2} points.",
                    100.0 * self.review.error
                ),
            ),
        }
    }

    fn print_mistakes(&self, out: &mut impl Write, seat: Seat) -> io::Result<()> {
        let ((choices, mistakes), (scale, unit)) = (self.mistakes(seat), self.scale());
        if choices == 0 {
            return Ok(());
        }
        let (count, choices) = (
            counted(mistakes.len() as u64, "mistake"),
            counted(choices as u64, "choice"),
        );
        let told: Vec<_> = mistakes
            .iter()
            .filter(|mistake| scale * mistake.cost >= 0.005)
            .take(MISTAKES)
            .collect();
        let which = if told.len() < mistakes.len() && !told.is_empty() {
            "; the costliest"
        } else {
            ""
        };
        writeln!(out)?;
        report::heading(
            out,
            &format!("{}: {count} in {choices}{which}", self.name(seat)),
        )?;
        told.into_iter().try_for_each(|mistake| {
            let [played, best] =
                [mistake.played, mistake.best].map(|choice| self.round.write_move(choice));
            let (line, cost) = (self.line(mistake.index), scale * mistake.cost);
            let error = if scale * mistake.error < 0.005 {
                String::new()
            } else {
                format!(" ± {:.2}", scale * mistake.error)
            };
            writeln!(
                out,
                "{}",
                wrap(
                    &format!("line {line}: {played} cost {cost:.2}{error} {unit}; {best} was best"),
                    "  "
                )
            )
        })
    }

    fn print_turning_points(&self, out: &mut impl Write) -> io::Result<()> {
        let points = &self.review.turning_points;
        if !points.is_empty() {
            writeln!(out)?;
            report::heading(out, "Turning points")?;
        }
        for (index, beat) in PlayedMove::all(self.round).enumerate() {
            let Some(&TurningPoint { seat, swing, .. }) =
                points.iter().find(|point| point.index == index)
            else {
                continue;
            };
            let story = Words::default().tell(&beat, self.round);
            let [from, to] = [index, index + 1].map(|moves| percent(self.prospect(moves, seat)));
            let effect = match self.review.unit {
                Unit::Turns => {
                    format!(
                        "That {} {:.2} turns.",
                        if swing > 0.0 { "saves" } else { "costs" },
                        swing.abs()
                    )
                }
                Unit::Points => {
                    format!(
                        "That {} {:.0} points.",
                        if swing > 0.0 { "gains" } else { "costs" },
                        swing.abs()
                    )
                }
                _ => format!("{} goes from {from} to {to}.", self.name(seat)),
            };
            writeln!(
                out,
                "{}",
                wrap(
                    &format!("line {}: {story} {effect}", self.line(index)),
                    "  "
                )
            )?;
        }
        Ok(())
    }
}

/// The columns that are `shown`.
fn those<T>(shown: [bool; 6], columns: [T; 6]) -> Vec<T> {
    columns
        .into_iter()
        .zip(shown)
        .filter_map(|(column, shown)| shown.then_some(column))
        .collect()
}
