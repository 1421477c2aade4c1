//! From the arguments, and the answers to what they leave open, to the game that is to be played.

use anyhow::{Result, bail};
use dicecup_rules::{Bot, Game, Move, Name, Record, Rolls, Round, Rules, Seat, Setup};
use dicecup_table::Variant;
use dicecup_words::{Words, say};

use super::{Args, console::Console};
use crate::{failure::Failure, rules, setup::SetupArgs};

/// A larger count of players is refused before a name is made for each. The game's own limit is
/// far lower, and is checked with the rest of the setup.
const MOST_NUMBERED_PLAYERS: usize = 1000;

/// How many bots join a lone player who just presses Enter.
const USUAL_BOTS: usize = 2;

/// The game to play on from.
pub struct Opening {
    pub record: Record,
    /// How many moves of the last round cannot be undone.
    pub fixed_moves: usize,
}

/// What is known about the game before its players are settled.
enum Source {
    /// A game with no players yet: its name was given, or a file has its house rules.
    Rules(Rules),
    /// A file that can be played as it stands.
    File(Record),
}

/// Who is to play.
struct Seating<'a> {
    /// The names of the seats before `bots`, or `None` to leave a file's players as they are.
    names: Option<Vec<String>>,
    /// The bots that sit down after those.
    bots: Vec<Bot>,
    /// The round of a file whose own players the bots join.
    joined: Option<&'a Round>,
}

/// Sets up the game that `args` ask for. It is `None` if the player leaves at a question.
pub fn open(args: &Args, console: &mut Console) -> Result<Option<Opening>> {
    let mut setup = args.setup.clone();
    let file = setup.read_file()?;
    let source = if let Some(bytes) = &file {
        Source::of_file(bytes)?
    } else {
        if setup.game().is_none() {
            setup.game = ask_game(console)?;
        }
        let Some(name) = setup.game() else {
            return Ok(None);
        };
        Source::Rules(Variant::new(name, setup.flags.settings())?.rules)
    };
    source.check_bots(&args.bots)?;

    let Some(seating) = Seating::settle(args, &source, console)? else {
        return Ok(None);
    };
    let mut record = seating.record(&setup, file.as_deref(), console.painter.words)?;

    let round = record.last_mut();
    // This goes by the dice that the moves were made with, so it comes before those can change.
    let fixed_moves = fixed_moves(round);
    if round.position().ending().is_none() {
        forget_seed(round);
        if args.real_dice {
            round.notes_mut().rolls = Rolls::Real;
        } else if file.is_none() && round.setup().rules().has_referee() {
            round.notes_mut().rolls = Rolls::Virtual;
        }
        round.check_notes()?;
    }
    setup.play_moves(round)?;
    Ok(Some(Opening {
        record,
        fixed_moves,
    }))
}

impl Source {
    fn of_file(bytes: &[u8]) -> Result<Source> {
        let error = match Record::from_bytes(bytes) {
            Ok(record) => return Ok(Source::File(record)),
            Err(error) => error,
        };
        // A header may lack players, or have ones that are about to be replaced.
        match Record::header_variant(bytes) {
            Some(variant) => Ok(Source::Rules(variant.rules)),
            None => Err(error.into()),
        }
    }

    fn game(&self) -> Game {
        match self {
            Source::Rules(rules) => rules.game(),
            Source::File(record) => record.last().setup().game(),
        }
    }

    /// Refuses `bots` that cannot play this game, or that come after play has begun.
    fn check_bots(&self, bots: &[Bot]) -> Result<()> {
        if let Source::File(record) = self
            && !record.rounds()[0].moves().is_empty()
            && !bots.is_empty()
        {
            bail!(Failure::new("bots-too-late"));
        }
        for bot in bots {
            bot.check(self.game())?;
        }
        Ok(())
    }
}

impl<'a> Seating<'a> {
    /// Takes the players from `--players`, or else from the file. With neither, and no bots, it
    /// asks. It is `None` if the player leaves instead.
    fn settle(args: &Args, source: &'a Source, console: &mut Console) -> Result<Option<Self>> {
        let mut seating = Seating {
            names: None,
            bots: args.bots.clone(),
            joined: None,
        };
        if let Some(players) = args.setup.flags.get("players") {
            seating.names = Some(read_names(players, Words::default())?);
            return Ok(Some(seating));
        }
        match source {
            Source::File(_) if args.bots.is_empty() => {}
            Source::File(record) => {
                let round = record.last();
                seating.names = Some(round.players().iter().map(Name::to_string).collect());
                seating.joined = Some(round);
            }
            Source::Rules(rules) if args.bots.is_empty() => return ask_players(console, rules),
            Source::Rules(_) => seating.names = Some(Vec::new()),
        }
        Ok(Some(seating))
    }

    /// The game of `setup` and `file`, with these players. Bots are named in the language of
    /// `words`.
    fn record(&self, setup: &SetupArgs, file: Option<&[u8]>, words: Words) -> Result<Record> {
        // The players are laid over a file's header like any other flag.
        let mut setup = setup.clone();
        if let Some(names) = &self.names {
            let mut names = names.clone();
            for &bot in &self.bots {
                names.push(bot_name(bot, &names, words));
            }
            setup.flags.set("players", names.join(", "));
        }
        let mut record = setup.record(file, &[("rolls", "virtual")])?;
        let round = record.last_mut();

        // New players make a header forget what it said about seats. Those that bots merely join
        // have kept their seats, so who starts and which are bots still hold.
        if let Some(joined) = self.joined {
            if !setup.flags.has("first") {
                let notes = round.notes().clone();
                *round = Round::new(round.setup().with_first(joined.setup().first())?);
                *round.notes_mut() = notes;
            }
            round.notes_mut().bots.extend(&joined.notes().bots);
        }

        let first_bot = round.players().len() - self.bots.len();
        for (index, &bot) in (first_bot..).zip(&self.bots) {
            round.notes_mut().bots.insert(Seat::from_index(index), bot);
        }
        Ok(record)
    }
}

/// A virtual roll cannot be taken back, and so neither can any move before the last one.
fn fixed_moves(round: &Round) -> usize {
    if round.notes().rolls != Rolls::Virtual {
        return 0;
    }
    let is_roll = |made: &Move| matches!(made, Move::Roll(_));
    match round.moves().iter().rposition(is_roll) {
        Some(last_roll) => last_roll + 1,
        None => 0,
    }
}

/// A round may come from a table. The dice from here on are not that table's, so its seed cannot
/// vouch for the round any more.
fn forget_seed(round: &mut Round) {
    let notes = round.notes_mut();
    notes.commit = None;
    notes.entropy.clear();
    notes.seed = None;
    notes.unchecked = 0;
}

/// Reads `text` as names, or as a count of players who are numbered in the language of `words`.
/// The names are not checked yet, since bots may have to join them before they make a game.
fn read_names(text: &str, words: Words) -> Result<Vec<String>> {
    // Rust reads `+2` as a number, but here it is a name.
    if let Ok(count) = text.trim().parse::<usize>()
        && !text.contains('+')
    {
        if count > MOST_NUMBERED_PLAYERS {
            bail!(Failure::new("too-many-players").with("count", count));
        }
        let name_of = |number| say!(words, "player-number", number = number).into_owned();
        return Ok((1..=count).map(name_of).collect());
    }
    let names = text.split(',').map(str::trim);
    Ok(names
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect())
}

/// A name for `bot` that is not `taken`: `Casual bot`, then `Casual bot 2`.
fn bot_name(bot: Bot, taken: &[String], words: Words) -> String {
    let points = match bot {
        Bot::BankAt(points) => points,
        _ => 0,
    };
    let strategy = bot.to_string();
    let base = match (bot, words.opponent(bot)) {
        (Bot::Level(_), Some(name)) => name.into(),
        _ => say!(words, "bot-name", strategy = strategy, points = points),
    };
    let mut name = base.to_string();
    let mut number = 1;
    while taken.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
        number += 1;
        name = format!("{base} {number}");
    }
    name
}

/// Lists the games and presets, and asks for one by its name or its number.
fn ask_game(console: &mut Console) -> Result<Option<String>> {
    let words = console.painter.words;
    let (featured, others) = Variant::menu();
    let names = [featured, others].concat();
    for (number, name) in (1..).zip(&names) {
        console.show(format!("  {number:>2}  {}", rules::pitch(name, words)))?;
    }
    console.ask_until(&say!(words, "ask-game"), |answer| {
        // A number beyond the list can still be a name, such as 421.
        let name = match answer.parse::<usize>() {
            Ok(number) if (1..=names.len()).contains(&number) => names[number - 1],
            _ => answer,
        };
        name.parse::<Game>()?;
        Ok(name.to_owned())
    })
}

/// Asks for the people's names, and asks somebody who is alone how many bots join them, if any
/// can play by these `rules`.
fn ask_players(console: &mut Console, rules: &Rules) -> Result<Option<Seating<'static>>> {
    let game = rules.game();
    let words = console.painter.words;
    let answer = console.ask_until(&say!(words, "ask-names"), |answer| {
        let names = read_names(answer, words)?;
        if let [alone] = &names[..] {
            alone.parse::<Name>()?;
        } else {
            Setup::read_players(&names.join(", "), game)?;
        }
        Ok(names)
    })?;
    let Some(names) = answer else {
        return Ok(None);
    };

    let mut bots = Vec::new();
    if names.len() == 1 && rules.has_referee() {
        let Some(count) = ask_bot_count(console, game)? else {
            return Ok(None);
        };
        bots = vec![Bot::Casual; count];
    }
    Ok(Some(Seating {
        names: Some(names),
        bots,
        joined: None,
    }))
}

/// Asks how many bots are to join a lone player of `game`.
fn ask_bot_count(console: &mut Console, game: Game) -> Result<Option<usize>> {
    let words = console.painter.words;
    let least = game.players().start() - 1;
    let most = game.players().end() - 1;
    console.ask_until(&say!(words, "ask-bots"), |answer| {
        let count = if answer.is_empty() {
            Ok(USUAL_BOTS)
        } else {
            answer.parse()
        };
        match count {
            Ok(count) if (least..=most).contains(&count) => Ok(count),
            _ => {
                let failure = Failure::new("out-of-range");
                Err(failure.with("least", least).with("most", most).into())
            }
        }
    })
}
