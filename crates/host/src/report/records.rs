//! Standings and dated results, for a spreadsheet.

use dicecup_table::records::{Line, Outcome, Standing, Standings};

use crate::csv::{Cell, Sheet};

fn optional(number: Option<impl Into<i64>>) -> Cell {
    number.map_or("".into(), |number| Cell::Number(number.into() as f64))
}

fn flag(on: bool) -> Cell {
    Cell::Number(on.into())
}

/// A row for each player.
pub fn standings_sheet(standings: &Standings) -> Sheet {
    let row = |own: &Standing| {
        let [place, rounds, won, lost, streak] =
            [own.place, own.rounds, own.won, own.lost, own.longest_streak]
                .map(|count| Cell::Number(count as f64));
        let [turn, score] = [own.best_turn, own.best_score].map(optional);
        let (name, net) = (own.name.as_str().into(), optional(Some(own.net)));
        [
            place,
            name,
            flag(own.bot),
            rounds,
            won,
            lost,
            own.mean_place.into(),
            net,
            streak,
            turn,
            score,
        ]
    };
    let header = [
        "place",
        "name",
        "bot",
        "rounds",
        "won",
        "lost",
        "mean_place",
        "net",
        "longest_streak",
        "best_turn",
        "best_score",
    ];
    Sheet::new(header, standings.players.iter().map(row))
}

/// A row for each player of each round.
pub fn results_sheet(rounds: &[&Outcome]) -> Sheet {
    let row = |number: usize, round: &Outcome, line: &Line| {
        let [number, place] = [number, line.place].map(|count| Cell::Number(count as f64));
        let [date, game, name] = [
            round.date.map(String::from).unwrap_or_default(),
            round.game.clone(),
            line.name.to_string(),
        ]
        .map(Cell::Text);
        [
            number,
            date,
            game,
            name,
            flag(line.bot),
            place,
            optional(line.score),
            optional(line.net),
            optional(line.best_turn),
            Cell::Text(round.whence.to_string()),
        ]
    };
    let rows = (1..)
        .zip(rounds)
        .flat_map(|(number, round)| round.lines.iter().map(move |line| row(number, round, line)));
    Sheet::new(
        [
            "round",
            "date",
            "game",
            "name",
            "bot",
            "place",
            "score",
            "net",
            "best_turn",
            "id",
        ],
        rows,
    )
}
