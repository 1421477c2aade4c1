//! A game, its house rules and its players, checked together.

use std::sync::Arc;

use crate::{
    Detail, Error, ErrorKind, First, Game, Name, Position, Reason, Rules, Seat, Variant,
    games::Preset, hint, name, parse, settings::Settings,
};

/// Everything that is settled before the first roll. A `Setup` is always playable.
///
/// [`Setup::new`] reads one from what people type, and [`Setup::from_parts`] builds one from
/// values. Both make the same checks, and so does each method that changes a part.
///
/// ```
/// # use dicecup_rules::{First, Game, Setup};
/// let setup = Setup::numbered(Game::Lcr.into(), 3)?
///     .with_first(First::Roll)?
///     .with_start(vec![5, 3, 3])?;
/// assert_eq!(setup.position().holdings(), [5, 3, 3]);
/// assert!(setup.with_start(vec![5, 0, 0]).is_err());
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    preset: Option<&'static Preset>,
    players: Arc<[Name]>,
    first: First,
    position: Position,
}

impl Setup {
    /// The keys that every game has, beside its [house rules](Game::house_rules).
    pub const KEYS: &[&str] = &["players", "first", "start"];

    /// Sets up a game or a preset from keys and values, as they are typed in a game file's header.
    /// `players` is required; `first`, `start` and the [house rules](Game::house_rules) have
    /// defaults.
    ///
    /// ```
    /// # use dicecup_rules::Setup;
    /// let setup = Setup::new("lcr", [("players", "4"), ("chips", "5")])?;
    /// assert_eq!(setup.position().holdings(), [5, 5, 5, 5]);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn new<K: AsRef<str>, V: AsRef<str>>(
        game: &str,
        settings: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Setup, Error> {
        let variant: Variant = game.parse()?;
        let settings = Settings::from_pairs(variant.rules.game(), settings)?;
        Setup::from_settings(variant, &settings, None)
    }

    /// Sets up `variant` for `players`, who are given by seat.
    ///
    /// Without `first`, the game's own rule says who starts. Without `start`, which is each seat's
    /// chips, points or tokens, all start level.
    ///
    /// ```
    /// # use dicecup_rules::{First, Setup};
    /// let players = vec!["Ann".parse()?, "Bob".parse()?];
    /// let setup = Setup::from_parts("farkle".parse()?, players, None, Some(vec![0, 500]))?;
    /// assert_eq!(setup.first(), First::Roll);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn from_parts(
        variant: Variant,
        players: Vec<Name>,
        first: Option<First>,
        start: Option<Vec<u32>>,
    ) -> Result<Setup, Error> {
        let start = start.map(|holdings| holdings.into_iter().map(i64::from).collect());
        Setup::from_scores(variant, players, first, start)
    }

    /// Like [`Setup::from_parts`], with a `start` that may be below zero where there is no referee.
    pub fn from_scores(
        variant: Variant,
        players: Vec<Name>,
        first: Option<First>,
        start: Option<Vec<i64>>,
    ) -> Result<Setup, Error> {
        let rules = variant.rules;
        rules.check()?;
        check_players(rules.game(), &players)?;

        let mut first = first.unwrap_or(rules.game().usual_first());
        if first == First::Roll && !rules.has_referee() {
            // No faces are entered, so there can be no roll for first.
            first = First::Seat(Seat::from_index(0));
        }
        if let First::Seat(seat) = first
            && seat.index() >= players.len()
        {
            return Err(bad_first(&seat.to_string(), &players));
        }

        let start = start.unwrap_or_else(|| vec![rules.even_start().into(); players.len()]);
        if start.len() != players.len() {
            return Err(bad_start(&comma_separated(&start), players.len()));
        }

        Ok(Setup {
            preset: variant.preset(),
            players: players.into(),
            first,
            position: Position::new(&rules, &start, first)?,
        })
    }

    /// Sets up `variant` for `count` players, who are named `Player 1`, `Player 2` and so on.
    pub fn numbered(variant: Variant, count: usize) -> Result<Setup, Error> {
        let players = numbered_players(variant.rules.game(), count)?;
        Setup::from_parts(variant, players, None, None)
    }

    /// Reads `settings` over `variant`. The players and the turn to start come from the `previous`
    /// round's setup, where `settings` do not give them.
    pub(crate) fn from_settings(
        variant: Variant,
        settings: &Settings,
        previous: Option<&Setup>,
    ) -> Result<Setup, Error> {
        let variant = variant.with_settings(settings)?;
        let game = variant.rules.game();

        let players = match (settings.get("players"), previous) {
            (Some(text), _) => Setup::read_players(text, game)?,
            (None, Some(previous)) => previous.players.to_vec(),
            (None, None) => return Err(Error::setting("players", Reason::NoPlayers)),
        };
        let first = previous.and_then(|previous| previous.next_first(game, &players));
        Setup::from_settings_and_players(variant, settings, players, first)
    }

    /// Sets up `variant` for `players`, reading only `first` and `start` from `settings`. Where
    /// they do not say who starts, `default_first` does.
    pub(crate) fn from_settings_and_players(
        variant: Variant,
        settings: &Settings,
        players: Vec<Name>,
        default_first: Option<First>,
    ) -> Result<Setup, Error> {
        // A fault in the players is told before any in the keys that depend on them.
        check_players(variant.rules.game(), &players)?;
        let first = match settings.get("first") {
            Some(text) => Some(Setup::read_first(text, &players)?),
            None => default_first,
        };
        let start = match settings.get("start") {
            Some(text) => Some(Setup::read_start(text, players.len())?),
            None => None,
        };
        Setup::from_scores(variant, players, first, start)
    }

    /// Reads a typed value of `players` for `game`: names separated by commas, or a count.
    pub fn read_players(text: &str, game: Game) -> Result<Vec<Name>, Error> {
        if let Some(count) = player_count(text) {
            return numbered_players(game, count);
        }
        let typed_names: Vec<&str> = if text.trim().is_empty() {
            Vec::new()
        } else {
            parse::items(text).collect()
        };
        check_player_count(game, typed_names.len())?;

        let mut players = Vec::new();
        for typed_name in typed_names {
            let name = parse::single_spaced(typed_name).parse::<Name>();
            players.push(name.map_err(|error| error.with_key("players"))?);
        }
        check_distinct(&players)?;
        Ok(players)
    }

    /// Reads a typed value of `first`: `roll`, or the name or seat number of one of `players`.
    pub fn read_first(text: &str, players: &[Name]) -> Result<First, Error> {
        if parse::word(text) == "roll" {
            return Ok(First::Roll);
        }
        match name::seat_of(players, text) {
            Some(seat) => Ok(First::Seat(seat)),
            None => Err(bad_first(text, players)),
        }
    }

    /// Reads a typed value of `start`: a number for each of `seats` seats.
    pub fn read_start(text: &str, seats: usize) -> Result<Vec<i64>, Error> {
        parse::list(text, seats, parse::integer).ok_or_else(|| bad_start(text, seats))
    }

    /// This setup with `first` to start.
    pub fn with_first(&self, first: First) -> Result<Setup, Error> {
        let players = self.players.to_vec();
        Setup::from_scores(self.into(), players, Some(first), self.start())
    }

    /// This setup with `start` as each seat's chips, points or tokens.
    pub fn with_start(&self, start: Vec<u32>) -> Result<Setup, Error> {
        let players = self.players.to_vec();
        Setup::from_parts(self.into(), players, Some(self.first), Some(start))
    }

    /// This setup with other `players`. The seat that starts and an uneven [start](Setup::start)
    /// stay, so they must fit the new number of seats.
    pub(crate) fn with_players(&self, players: Vec<Name>) -> Result<Setup, Error> {
        Setup::from_scores(self.into(), players, Some(self.first), self.start())
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.rules().game()
    }

    /// The preset under whose name it is played, whatever has become of its house rules.
    pub fn preset(&self) -> Option<&'static str> {
        self.preset.map(Preset::name)
    }

    /// The name of the preset, or else of the game: what a game file has after `game =`.
    pub fn name(&self) -> &'static str {
        self.preset().unwrap_or(self.game().name())
    }

    /// The game with its house rules.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Name] {
        &self.players
    }

    /// Who starts.
    pub fn first(&self) -> First {
        self.first
    }

    /// What each seat starts with, unless that is what the house rules give everybody.
    pub fn start(&self) -> Option<Vec<i64>> {
        let scores = self.position.scores();
        let even = i64::from(self.rules().even_start());
        if scores.iter().all(|&score| score == even) {
            None
        } else {
            Some(scores)
        }
    }

    /// The position before the first move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every key with its written value: what [`Setup::new`] takes to make this setup again.
    /// `start` is among them only where it is not the game's own.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let mut settings = vec![
            ("players", comma_separated(&self.players)),
            ("first", self.written_first()),
        ];
        if let Some(start) = self.start() {
            settings.push(("start", comma_separated(&start)));
        }
        settings.into_iter().chain(self.rules().settings())
    }

    fn written_first(&self) -> String {
        let First::Seat(seat) = self.first else {
            return "roll".to_owned();
        };
        let name = self.players[seat.index()].as_str();
        if parse::word(name) == "roll" {
            // The name would be read back as a roll for first.
            seat.to_string()
        } else {
            name.to_owned()
        }
    }

    /// Who starts the next round, which `players` play of `game`. In another game than this one,
    /// that game's own rule decides, and the answer is `None`.
    pub(crate) fn next_first(&self, game: Game, players: &[Name]) -> Option<First> {
        if game != self.game() || players.is_empty() {
            return None;
        }
        let First::Seat(seat) = self.first else {
            return Some(First::Roll);
        };
        let starter = &self.players[seat.index()];
        let next_index = match players.iter().position(|name| name == starter) {
            Some(index) => index + 1,
            // The starter has left, so the next player has moved up into that seat.
            None => seat.index(),
        };
        Some(First::Seat(Seat::from_index(next_index % players.len())))
    }
}

fn comma_separated(items: &[impl ToString]) -> String {
    let texts: Vec<String> = items.iter().map(ToString::to_string).collect();
    texts.join(", ")
}

/// The number that `text` is, if it has nothing but digits.
fn player_count(text: &str) -> Option<usize> {
    let text = parse::unquote(text);
    if !text.chars().all(char::is_numeric) {
        return None;
    }
    parse::fold(text).parse().ok()
}

fn numbered_players(game: Game, count: usize) -> Result<Vec<Name>, Error> {
    check_player_count(game, count)?;
    (1..=count)
        .map(|number| format!("Player {number}").parse())
        .collect()
}

fn check_players(game: Game, players: &[Name]) -> Result<(), Error> {
    check_player_count(game, players.len())?;
    check_distinct(players)
}

fn check_player_count(game: Game, count: usize) -> Result<(), Error> {
    if game.players().contains(&count) {
        return Ok(());
    }
    let (least, most) = game.players().into_inner();
    let reason = match count {
        1 => Reason::OnePlayer { game, least, most },
        _ => Reason::PlayerCount {
            game,
            least,
            most,
            count,
        },
    };
    Err(Error::new(ErrorKind::Players, reason).with_key("players"))
}

fn check_distinct(players: &[Name]) -> Result<(), Error> {
    for (index, name) in players.iter().enumerate() {
        if players[..index].contains(name) {
            let reason = Reason::SameName { name: name.clone() };
            return Err(Error::new(ErrorKind::Name, reason).with_key("players"));
        }
    }
    Ok(())
}

fn bad_first(text: &str, players: &[Name]) -> Error {
    let reason = Reason::BadFirst {
        key: "first",
        seats: players.len(),
        text: hint::excerpt(text),
        hint: hint::suggest(text, players.iter().map(Name::as_str)),
    };
    Error::setting("first", reason)
}

fn bad_start(text: &str, seats: usize) -> Error {
    Error::bad_value("start", text, Detail::NumberEach { seats })
}
