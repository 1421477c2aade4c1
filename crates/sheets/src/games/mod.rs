//! The third step: from games as they are written to rounds.

mod checks;
mod dates;
mod ending;
mod play;
mod readings;
mod sums;

use dicecup_rules::{ErrorKind, First, Round, Seat, Setup};

use crate::{
    Choices, Game, Holds, Line, Note, Part, Player, Problem, Question, Role,
    layout::{Mark, Paper},
};
use dates::Calendar;

pub fn read_all(papers: Vec<Paper>, choices: &Choices) -> Vec<Game> {
    let calendar = Calendar::new(&papers, choices);
    let count = papers.len();
    let mut games = Vec::new();
    for (index, paper) in papers.into_iter().enumerate() {
        let must_end = choices.ends_last || index + 1 < count;
        games.push(read_game(paper, &calendar, choices, must_end));
    }
    games
}

/// Reads one `paper`. If it `must_end`, it has a result even where nobody has the target.
fn read_game(mut paper: Paper, calendar: &Calendar, choices: &Choices, must_end: bool) -> Game {
    let date = calendar.date_of(&mut paper);
    let round = match paper.problem.take() {
        Some(problem) => Err(problem),
        None => make_round(&mut paper, choices, must_end),
    };
    let round = round.and_then(|mut round| {
        round.notes_mut().date = date.clone()?;
        Ok(round)
    });

    for row in &paper.rows {
        let is_total = matches!(row.mark, Mark::Total | Mark::Subtotal);
        let role = if is_total { Role::Totals } else { Role::Turn };
        paper.roles.entry(row.line).or_insert(role);
    }
    if let Err(Problem::Question(Question::Counts { line })) = round {
        paper.roles.insert(line, Role::Unsure);
    }
    Game {
        id: paper.id,
        date: date.unwrap_or_default(),
        players: players(&paper, round.as_ref().ok(), choices),
        holds: paper.holds,
        roles: paper.roles,
        notes: paper.notes,
        round,
        result_id: paper.result_id,
        is_left_out: choices.left_out.contains(&Part::Game(paper.id)),
    }
}

fn make_round(paper: &mut Paper, choices: &Choices, must_end: bool) -> Result<Round, Problem> {
    let game = paper.variant.rules.game();
    let has_places = paper.players.iter().all(|player| player.place.is_some());
    if !game.is_for_points() && !has_places {
        return Err(Problem::NeedsPoints { game });
    }
    let setup = set_up(paper, choices)?;

    let is_total = |mark| matches!(mark, Mark::Total | Mark::Subtotal);
    if paper.rows.iter().all(|row| is_total(row.mark)) {
        if paper.holds != Some(Holds::Places) {
            paper.holds = Some(Holds::Finals);
        }
        return ending::from_totals(paper, &setup);
    }
    let played = readings::choose(paper, &setup, choices.holds_if_unsure)?;
    let round = ending::after_turns(paper, played, must_end)?;
    if round.position().ending().is_none() {
        paper.notes.push(Note::Unfinished);
    }
    Ok(round)
}

fn set_up(paper: &Paper, choices: &Choices) -> Result<Setup, Problem> {
    let mut names = Vec::new();
    for player in &paper.players {
        let name = choices.person(&player.written);
        let line = Some(player.line);
        names.push(name.map_err(|error| Problem::Rules { line, error })?);
    }
    // A sheet has no roll for first, so its first column starts.
    let mut first = First::Seat(Seat::from_index(0));
    if let Some(text) = &choices.first
        && let First::Seat(seat) = Setup::read_first(text, &names)?
    {
        first = First::Seat(seat);
    }
    let start = match &choices.start {
        Some(text) => Some(Setup::read_start(text, names.len())?),
        None => None,
    };
    Setup::from_scores(paper.variant, names, Some(first), start).map_err(|error| {
        let is_about_names = matches!(error.kind(), ErrorKind::Name | ErrorKind::Players);
        let line = line_of_names(paper).filter(|_| is_about_names);
        Problem::Rules { line, error }
    })
}

fn line_of_names(paper: &Paper) -> Option<Line> {
    let mut roles = paper.roles.iter();
    roles.find_map(|(&line, &role)| (role == Role::Heading).then_some(line))
}

fn players(paper: &Paper, round: Option<&Round>, choices: &Choices) -> Vec<Player> {
    let has_scores = paper.holds != Some(Holds::Places);
    let for_points = round.filter(|round| has_scores && round.setup().game().is_for_points());
    let totals = for_points.map(|round| round.position().scores());
    let places = round.and_then(Round::places);
    let mut players = Vec::new();
    for (index, heading) in paper.players.iter().enumerate() {
        players.push(Player {
            written: heading.written.clone(),
            name: choices.person(&heading.written).ok(),
            line: heading.line,
            total: totals.as_ref().map(|totals| totals[index]),
            place: places.as_ref().map(|places| places[index]),
        });
    }
    players
}
