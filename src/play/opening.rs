//! From the arguments, and the answers to what they leave open, to the game that is to be played.

use anyhow::{Context, Result, ensure};
use dicecup_rules::{Bot, Game, Move, Name, Record, Rolls, Seat, Setup};
use dicecup_table::Variant;
use dicecup_words::{Words, say};

use super::{Args, console::Console};
use crate::{failure::Failure, rules, setup};

/// The game, and how many moves of its last round can no longer be undone. `None` if the player leaves first.
pub fn record(args: &Args, console: &mut Console) -> Result<Option<(Record, usize)>> {
    let (mut setup, mut bots) = (args.setup.clone(), args.bots.clone());
    let file = setup.from.as_deref().map(setup::read_bytes).transpose()?;
    if file.is_none() && setup.game().is_none() {
        let Some(game) = ask_game(console)? else {
            return Ok(None);
        };
        setup.game = Some(game);
    }
    let in_file = file
        .as_deref()
        .and_then(|bytes| Record::from_bytes(bytes).ok());
    let game = match (&in_file, &file) {
        (Some(record), _) => record.last().setup().game(),
        // A header may have no players, so two stand in. In any other file the first error is the one to report.
        (None, Some(bytes)) => Record::from_bytes_with(bytes, &[("players", "2")], &[])
            .or_else(|_| Record::from_bytes(bytes))?
            .last()
            .setup()
            .game(),
        (None, None) => setup.game().unwrap_or_default().parse()?,
    };
    let has_moves = in_file
        .as_ref()
        .is_some_and(|record| !record.rounds()[0].moves().is_empty());
    ensure!(bots.is_empty() || !has_moves, Failure::new("bots-too-late"));
    bots.iter().try_for_each(|bot| bot.check(game).map(drop))?;

    let people = match (setup.keys.get("players"), &in_file) {
        (Some(players), _) => Some(people(players, Words::default())?),
        (None, Some(record)) if !bots.is_empty() => Some(
            record
                .last()
                .players()
                .iter()
                .map(Name::to_string)
                .collect(),
        ),
        (None, Some(_)) => None,
        (None, None) if !bots.is_empty() => Some(Vec::new()),
        (None, None) => {
            let Some((people, count)) = ask_players(console, game)? else {
                return Ok(None);
            };
            bots = vec![Bot::Casual; count];
            Some(people)
        }
    };
    // Bots that join a file's players leave its first player and its own bots as they are.
    let joined = in_file
        .as_ref()
        .map(Record::last)
        .filter(|_| !bots.is_empty() && setup.keys.get("players").is_none());
    if let Some((key, first)) = joined.and_then(|round| {
        round
            .setup()
            .settings()
            .find(|(key, _)| *key == "first" && setup.keys.get(key).is_none())
    }) {
        setup.keys.set(key, first);
    }
    if let Some(mut players) = people {
        bots.iter()
            .for_each(|&bot| players.push(bot_name(bot, &players, console.painter.words)));
        setup.keys.set("players", players.join(", "));
    }
    let mut record = setup.record(file.as_deref(), &[("rolls", "virtual")])?;
    let round = record.last_mut();
    let (seats, fresh, over) = (
        round.players().len(),
        round.moves().is_empty(),
        round.position().ending().is_some(),
    );
    let last_roll = round
        .moves()
        .iter()
        .rposition(|input| matches!(input, Move::Roll(_)));
    let fixed = last_roll
        .filter(|_| round.notes().rolls == Rolls::Virtual)
        .map_or(0, |index| index + 1);
    let notes = round.notes_mut();
    notes
        .bots
        .extend(joined.iter().flat_map(|round| &round.notes().bots));
    notes
        .bots
        .extend((seats - bots.len()..).map(Seat::from_index).zip(bots));
    if !over {
        // The dice from here on are not the table's, so its seed cannot vouch for them.
        (notes.commit, notes.entropy, notes.seed, notes.unchecked) = (None, Vec::new(), None, 0);
        match (args.real_dice, file.is_none() && fresh) {
            (true, _) => notes.rolls = Rolls::Real,
            (false, true) => notes.rolls = Rolls::Virtual,
            (false, false) => {}
        }
    }
    setup.play_moves(round)?;
    Ok(Some((record, fixed)))
}

/// Names, or a count of players who are numbered in the language of `words`.
fn people(players: &str, words: Words) -> Result<Vec<String>> {
    let Some(count) = players
        .trim()
        .parse::<usize>()
        .ok()
        .filter(|_| !players.contains('+'))
    else {
        return Ok(players
            .split(',')
            .map(|name| name.trim().to_owned())
            .filter(|name| !name.is_empty())
            .collect());
    };
    ensure!(
        count <= 1000,
        Failure::new("too-many-players").with("count", count)
    );
    Ok((1..=count)
        .map(|number| say!(words, "player-number", number = number).into())
        .collect())
}

/// `Casual bot`, then `Casual bot 2`.
fn bot_name(bot: Bot, taken: &[String], words: Words) -> String {
    let points = if let Bot::BankAt(points) = bot {
        points
    } else {
        0
    };
    let name = say!(
        words,
        "bot-name",
        strategy = bot.to_string(),
        points = points
    )
    .into_owned();
    let mut names =
        std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} {number}")));
    names
        .find(|name| !taken.iter().any(|taken| taken.eq_ignore_ascii_case(name)))
        .unwrap_or_default()
}

fn ask_game(console: &mut Console) -> Result<Option<String>> {
    let words = console.painter.words;
    let (featured, others) = Variant::menu();
    let names = [featured, others].concat();
    for (number, name) in (1..).zip(&names) {
        console.show(format!("  {number:>2}  {}", rules::pitch(name, words)))?;
    }
    console.ask_until(&say!(words, "ask-game"), |answer| {
        let numbered = answer
            .parse::<usize>()
            .ok()
            .and_then(|number| names.get(number.checked_sub(1)?).copied());
        let name = numbered.unwrap_or(answer);
        name.parse::<Game>()?;
        Ok(name.to_owned())
    })
}

/// The people's names, and for somebody who is alone how many bots join them.
fn ask_players(console: &mut Console, game: Game) -> Result<Option<(Vec<String>, usize)>> {
    let words = console.painter.words;
    let read_people = |answer: &str| {
        let people = people(answer, words)?;
        match &people[..] {
            [alone] => _ = alone.parse::<Name>()?,
            several => _ = Setup::new(game.name(), [("players", several.join(", "))])?,
        }
        Ok(people)
    };
    let Some(people) = console.ask_until(&say!(words, "ask-names"), read_people)? else {
        return Ok(None);
    };
    if people.len() > 1 {
        return Ok(Some((people, 0)));
    }
    let (least, most) = (game.players().start() - 1, game.players().end() - 1);
    let read_count = |answer: &str| {
        let count = if answer.is_empty() {
            Some(2)
        } else {
            answer.parse().ok()
        };
        count
            .filter(|count| (least..=most).contains(count))
            .with_context(|| {
                Failure::new("out-of-range")
                    .with("least", least)
                    .with("most", most)
            })
    };
    Ok(console
        .ask_until(&say!(words, "ask-bots"), read_count)?
        .map(|count| (people, count)))
}
