//! Standings and dated results, for a spreadsheet.

use dicecup_table::records::{NamedOutcome, Standings};

use crate::csv::Sheet;

/// A row for each player of `standings`.
pub fn standings_sheet(standings: &Standings) -> Sheet {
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
    let rows = standings.players.iter().map(|player| {
        [
            player.place.into(),
            player.name.as_str().into(),
            player.bot.into(),
            player.rounds.into(),
            player.won.into(),
            player.lost.into(),
            player.mean_place.into(),
            player.net.into(),
            player.longest_streak.into(),
            player.best_turn.into(),
            player.best_score.into(),
        ]
    });
    Sheet::new(header, rows)
}

/// A row for each player of each of `rounds`.
pub fn results_sheet(rounds: &[&NamedOutcome]) -> Sheet {
    let header = [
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
    ];
    let mut rows = Vec::new();
    for (index, named) in rounds.iter().enumerate() {
        let round = &named.outcome;
        for part in named.lines() {
            let line = part.line;
            rows.push([
                (index + 1).into(),
                round.date.map(String::from).into(),
                round.game.as_str().into(),
                part.name.as_str().into(),
                line.is_bot().into(),
                line.place.into(),
                line.score.into(),
                part.net.into(),
                line.best_turn.into(),
                round.id.to_string().into(),
            ]);
        }
    }
    Sheet::new(header, rows)
}
