//! Dice, stacks and the tally as lines of text.

use anstyle::{AnsiColor, Style};
use dicecup_rules::{Dice, Event, Face, Move, Position, Round, Rules, Seat, Standing, Tally};
use dicecup_table::{Cell, PlayedMove, Recap};
use dicecup_words::{Words, say};

use crate::output::{self, BAD, BOLD, DIM, GOLD, GOOD, pad, widest, wrap};

/// Draws for a terminal, or else says the same in plain words, for pipes and screen readers.
#[derive(Clone, Copy)]
pub struct Painter {
    pub words: Words,
    pub pictures: bool,
}

fn pips(face: Face) -> [String; 3] {
    let pip = |from: u8| if face.pips() >= from { '●' } else { ' ' };
    let centre = if face.pips() % 2 == 1 { '●' } else { ' ' };
    [
        [pip(4), ' ', pip(2)],
        [pip(6), centre, pip(6)],
        [pip(2), ' ', pip(4)],
    ]
    .map(|[a, b, c]| format!("{a} {b} {c}"))
}

fn lettered(sign: char, words: Words) -> [String; 3] {
    let (colour, text) = match sign {
        'L' => (AnsiColor::Blue, "◀ L  ".into()),
        'R' => (AnsiColor::Magenta, "  R ▶".into()),
        'W' => (
            AnsiColor::Yellow,
            format!("{:5.5}", say!(words, "face-wild").to_uppercase()),
        ),
        '.' => (AnsiColor::BrightBlack, "  •  ".into()),
        _ => (AnsiColor::Red, format!("{sign:^5}")),
    };
    let style = colour.on_default().bold();
    [
        " ".repeat(5),
        format!("{style}{text}{style:#}"),
        " ".repeat(5),
    ]
}

fn dice(dice: Dice, rules: Option<&Rules>, words: Words) -> String {
    let draw = |face| {
        rules
            .and_then(|rules| rules.sign(face))
            .map_or_else(|| pips(face), |sign| lettered(sign, words))
    };
    let faces: Vec<[String; 3]> = dice.into_iter().map(draw).collect();
    let row = |row: usize| {
        faces
            .iter()
            .map(|face| format!(" │ {} │", face[row]))
            .collect::<String>()
    };
    let edge = |edge: &str| edge.repeat(faces.len());
    format!(
        " {}\n {}\n {}\n {}\n {}\n",
        edge(" ╭───────╮"),
        row(0),
        row(1),
        row(2),
        edge(" ╰───────╯")
    )
}

impl Painter {
    /// `Round 2: Blitz`.
    pub fn heading(self, number: usize, round: &Round) -> String {
        let title = say!(
            self.words,
            "round-heading",
            number = number,
            game = self.words.title(round.setup())
        );
        format!(
            "{BOLD}{title}{BOLD:#} ({})",
            self.words.list(round.players())
        )
    }

    /// What a move brought about, under its dice and those that were `held` back from the throw.
    pub fn beat(self, beat: &PlayedMove, held: Dice, round: &Round) -> String {
        let rules = round.setup().rules();
        let picture = match beat.events.first() {
            Some(&Event::Rolled { dice: thrown, .. }) if self.pictures => dice(
                held.and(thrown),
                (!beat.for_first).then_some(&rules),
                self.words,
            ),
            // Where chips move, the sentence leaves the dice out.
            Some(&Event::Rolled { dice, .. })
                if rules.game().is_for_chips() && !beat.for_first && beat.events.len() > 1 =>
            {
                format!("({}) ", self.words.dice(&rules, dice))
            }
            _ => String::new(),
        };
        let style = match beat.events.last() {
            Some(Event::Won { .. } | Event::Banked { .. }) => GOOD,
            Some(Event::Lost { .. } | Event::Blitzed { .. }) => BAD,
            _ => Style::new(),
        };
        let shout = self
            .words
            .shout(beat, round)
            .map(|shout| format!("{GOLD}★ {shout}{GOLD:#}\n"))
            .filter(|_| self.pictures);
        format!(
            "{picture}{}{style}{}{style:#}",
            shout.unwrap_or_default(),
            wrap(&self.words.tell(beat, round), "")
        )
    }

    /// Where everyone stands, a line each.
    pub fn board(self, round: &Round, recap: &Recap) -> String {
        let (position, game) = (round.position(), round.setup().game());
        let pot = say!(self.words, "pot");
        let width = widest(
            round
                .players()
                .iter()
                .map(|name| name.as_str())
                .chain([&*pot]),
        );
        let most = position
            .holdings()
            .iter()
            .copied()
            .chain([position.pot()])
            .max()
            .unwrap_or(0);
        let line = |name: &str, count: u32, in_turn: bool, notes: Vec<String>| {
            if !self.pictures {
                return format!(
                    "  {name}: {}",
                    [vec![self.words.holding(game, count)], notes]
                        .concat()
                        .join(", ")
                );
            }
            let (mark, style) = if in_turn {
                ('▶', BOLD)
            } else {
                (' ', Style::new())
            };
            let (name, gauge, notes) = (
                pad(name, width),
                gauge(position, count, most),
                notes.join(" · "),
            );
            format!("{mark} {style}{name} {count:>5}{style:#}  {gauge}  {DIM}{notes}{DIM:#}")
        };
        let seats = round
            .players()
            .iter()
            .zip(position.holdings())
            .enumerate()
            .map(|(index, (name, &count))| {
                let seat = Seat::from_index(index);
                line(
                    name.as_str(),
                    count,
                    position.next().seat() == Some(seat),
                    self.notes(round, recap, seat),
                )
            });
        let has_pot = !game.is_for_points();
        seats
            .chain(has_pot.then(|| line(&pot, position.pot(), false, Vec::new())))
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// A seat's last few turns, where the game keeps a score sheet, and what the game has to say of the seat.
    fn notes(self, round: &Round, recap: &Recap, seat: Seat) -> Vec<String> {
        let turns = &recap.sheet[seat.index()];
        let cell = |cell: &Cell| match cell.entry {
            Move::Blitz if cell.penalty > 0 => format!("−{}", cell.penalty),
            Move::Blitz | Move::Skip => "–".to_owned(),
            entry => self.words.entry(entry, round),
        };
        let sheet = turns[turns.len().saturating_sub(5)..]
            .iter()
            .map(cell)
            .collect::<Vec<_>>()
            .join(" ");
        (self.pictures && !turns.is_empty())
            .then_some(sheet)
            .into_iter()
            .chain(self.words.remarks(round.position(), seat))
            .collect()
    }

    /// The results of every round so far, leaving out the columns that say nothing.
    pub fn tally(self, tally: &Tally) -> String {
        let cells = |line: &Standing| {
            let net = if line.net == 0 {
                "0".into()
            } else {
                format!("{:+}", line.net)
            };
            vec![
                line.name.to_string(),
                line.played.to_string(),
                line.won.to_string(),
                line.lost.to_string(),
                net,
            ]
        };
        let heads = [
            "tally",
            "tally-played",
            "tally-won",
            "tally-lost",
            "tally-net",
        ]
        .map(|key| say!(self.words, key));
        let rows: Vec<_> = tally.standings().iter().map(cells).collect();
        let used: Vec<usize> = (0..heads.len())
            .filter(|&column| rows.iter().any(|row| row[column] != "0"))
            .collect();
        let header: Vec<&str> = used.iter().map(|&column| &*heads[column]).collect();
        output::table(
            &header,
            rows.iter()
                .map(|row| used.iter().map(|&column| row[column].clone()).collect()),
            9,
            BOLD,
        )
    }
}

/// The race to the target, or a row of chips.
fn gauge(position: &Position, count: u32, most: u32) -> String {
    const WIDTH: usize = 24;
    if let Some(target) = position.rules().target() {
        let done = (count as usize * WIDTH / target as usize).min(WIDTH);
        return format!(
            "{GOLD}{}{GOLD:#}{DIM}{}{DIM:#}",
            "━".repeat(done),
            "┄".repeat(WIDTH - done)
        );
    }
    let chips = if count as usize > WIDTH {
        "●".repeat(WIDTH - 1) + "…"
    } else {
        "●".repeat(count as usize)
    };
    format!("{GOLD}{}{GOLD:#}", pad(&chips, WIDTH.min(most as usize)))
}
