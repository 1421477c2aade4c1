//! Dice, stacks and the tally as lines of text.

use anstyle::{AnsiColor, Style};
use dicecup_rules::{Board, Dice, Event, Face, Position, Round, Rules, Seat, Tally, lcr::Symbol};
use dicecup_table::{Beat, Story, Words, say, view};

use crate::output::{BAD, BOLD, DIM, GOLD, GOOD, pad, widest, wrap};

/// Draws for a terminal, or else says the same in plain words, for pipes and screen readers.
#[derive(Clone, Copy)]
pub struct Painter {
    pub words: Words,
    pub pictures: bool,
}

fn pips(face: Face) -> [String; 3] {
    let pip = |from: u8| if face.pips() >= from { '●' } else { ' ' };
    let centre = if face.pips() % 2 == 1 { '●' } else { ' ' };
    [[pip(4), ' ', pip(2)], [pip(6), centre, pip(6)], [pip(2), ' ', pip(4)]].map(|[a, b, c]| format!("{a} {b} {c}"))
}

fn lettered(symbol: Symbol) -> [String; 3] {
    let (colour, text) = match symbol {
        Symbol::Left => (AnsiColor::Blue, "◀ L  "),
        Symbol::Right => (AnsiColor::Magenta, "  R ▶"),
        Symbol::Center => (AnsiColor::Red, "  C  "),
        Symbol::Wild => (AnsiColor::Yellow, "WILD "),
        _ => (AnsiColor::BrightBlack, "  •  "),
    };
    let style = colour.on_default().bold();
    [" ".repeat(5), format!("{style}{text}{style:#}"), " ".repeat(5)]
}

fn dice(dice: Dice, rules: Option<&Rules>) -> String {
    let draw = |face| if let Some(Rules::Lcr(rules)) = rules { lettered(rules.symbol(face)) } else { pips(face) };
    let faces: Vec<[String; 3]> = dice.into_iter().map(draw).collect();
    let row = |row: usize| faces.iter().map(|face| format!(" │ {} │", face[row])).collect::<String>();
    let edge = |edge: &str| edge.repeat(faces.len());
    format!(" {}\n {}\n {}\n {}\n {}\n", edge(" ╭───────╮"), row(0), row(1), row(2), edge(" ╰───────╯"))
}

impl Painter {
    /// `Round 2: Blitz`.
    pub fn heading(self, number: usize, round: &Round) -> String {
        let title = say!(self.words, "round-heading", number = number, game = self.words.title(&round.setup().rules()));
        format!("{BOLD}{title}{BOLD:#} ({})", self.words.list(round.players()))
    }

    /// What a move brought about, under its dice and those that were `held` back from the throw.
    pub fn beat(self, beat: &Beat, held: Dice, round: &Round) -> String {
        let rules = round.setup().rules();
        let picture = match beat.events.first() {
            Some(&Event::Rolled { dice: thrown, .. }) if self.pictures => {
                dice(held.and(thrown), (!beat.for_first).then_some(&rules))
            }
            _ => String::new(),
        };
        let style = match beat.events.last() {
            Some(Event::Won { .. } | Event::Banked { .. }) => GOOD,
            Some(Event::Lost { .. } | Event::Blitzed { .. }) => BAD,
            _ => Style::new(),
        };
        format!("{picture}{style}{}{style:#}", wrap(&self.words.tell(beat, &rules, round.players()), ""))
    }

    /// Where everyone stands, a line each.
    pub fn board(self, round: &Round, story: &Story) -> String {
        let (position, game) = (round.position(), round.setup().game());
        let pot = say!(self.words, "pot");
        let width = widest(round.players().iter().map(|name| name.as_str()).chain([&*pot]));
        let most = position.holdings().iter().copied().chain([position.pot()]).max().unwrap_or(0);
        let line = |name: &str, count: u32, in_turn: bool, notes: Vec<String>| {
            if !self.pictures {
                return format!("  {name}: {}", [vec![self.words.holding(game, count)], notes].concat().join(", "));
            }
            let (mark, style) = if in_turn { ('▶', BOLD) } else { (' ', Style::new()) };
            let (name, gauge, notes) = (pad(name, width), gauge(position, count, most), notes.join(" · "));
            format!("{mark} {style}{name} {count:>5}{style:#}  {gauge}  {DIM}{notes}{DIM:#}")
        };
        let seats = round.players().iter().zip(position.holdings()).enumerate().map(|(index, (name, &count))| {
            let seat = Seat::from_index(index);
            line(name.as_str(), count, position.next().seat() == Some(seat), self.notes(position, story, seat))
        });
        let has_pot = !game.is_for_points();
        seats.chain(has_pot.then(|| line(&pot, position.pot(), false, Vec::new()))).collect::<Vec<_>>().join("\n")
    }

    fn notes(self, position: &Position, story: &Story, seat: Seat) -> Vec<String> {
        let (words, in_turn) = (self.words, position.next().seat() == Some(seat));
        let notes = match position.board() {
            Board::Neighbor(_) => {
                vec![Some(say!(words, "owns", numbers = view::numbers(seat, position.holdings().len()).to_string()))]
            }
            Board::Blitz(board) => {
                let turns = &story.sheet[seat.index()];
                let entry = |points: &u32| if *points == 0 { "–".to_owned() } else { points.to_string() };
                let sheet = turns[turns.len().saturating_sub(5)..].iter().map(entry).collect::<Vec<_>>().join(" ");
                vec![
                    (self.pictures && !turns.is_empty()).then(|| sheet.into()),
                    (position.holdings()[seat.index()] == 0 && board.rules().opening > 0)
                        .then(|| say!(words, "off-board")),
                    (in_turn && board.turn_points() > 0)
                        .then(|| say!(words, "turn-points", points = board.turn_points())),
                ]
            }
            Board::Four21(board) if !position.is_rolling_for_first() => vec![
                board.figures()[seat.index()].map(|figure| words.figure(figure).into()),
                board
                    .extremes()
                    .filter(|_| in_turn)
                    .map(|(_, worst)| say!(words, "to-beat", figure = words.figure(worst))),
                (in_turn && position.pot() == 0 && board.contest().is_none())
                    .then(|| say!(words, "throws-left", count = board.allowed() - board.thrown())),
            ],
            _ => Vec::new(),
        };
        notes.into_iter().flatten().map(String::from).collect()
    }

    /// The results of every round so far, leaving out the columns that say nothing.
    pub fn tally(self, tally: &Tally) -> String {
        let heads = ["tally-played", "tally-won", "tally-lost", "tally-net"].map(|key| say!(self.words, key));
        let rows: Vec<_> = tally
            .standings()
            .iter()
            .map(|line| (&line.name, [line.played.into(), line.won.into(), line.lost.into(), line.net]))
            .collect();
        let used: Vec<usize> =
            (0..heads.len()).filter(|&column| rows.iter().any(|(_, cells)| cells[column] != 0)).collect();
        let title = say!(self.words, "tally");
        let width = widest(rows.iter().map(|(name, _)| name.as_str()).chain([&*title]));
        let line = |name: &str, cell: &dyn Fn(usize) -> String| {
            used.iter().fold(pad(name, width), |line, &column| format!("{line} {:>8}", cell(column)))
        };
        let number = |cells: &[i64; 4], column: usize| {
            if column == 3 && cells[3] != 0 { format!("{:+}", cells[3]) } else { cells[column].to_string() }
        };
        let body =
            rows.iter().map(|(name, cells)| format!("\n{}", line(name.as_str(), &|column| number(cells, column))));
        format!("{BOLD}{}{BOLD:#}{}", line(&title, &|column| heads[column].to_string()), body.collect::<String>())
    }
}

/// The race to the target, or a row of chips.
fn gauge(position: &Position, count: u32, most: u32) -> String {
    const WIDTH: usize = 24;
    if let Board::Blitz(board) = position.board() {
        let done = (count as usize * WIDTH / board.rules().target as usize).min(WIDTH);
        return format!("{GOLD}{}{GOLD:#}{DIM}{}{DIM:#}", "━".repeat(done), "┄".repeat(WIDTH - done));
    }
    let chips = if count as usize > WIDTH { "●".repeat(WIDTH - 1) + "…" } else { "●".repeat(count as usize) };
    format!("{GOLD}{}{GOLD:#}", pad(&chips, WIDTH.min(most as usize)))
}
