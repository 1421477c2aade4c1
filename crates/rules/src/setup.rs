//! A game, its house rules and its players, checked together.

use std::sync::Arc;

use crate::{
    Detail, Error, ErrorKind, First, Game, Name, Position, Reason, Rules, Seat, games::Preset,
    name, typed,
};

/// Everything that is settled before the first roll. A `Setup` is always playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) preset: Option<&'static Preset>,
    players: Arc<[Name]>,
    first: First,
    handicapped: bool,
    position: Position,
}

/// Values by their written key, each given once.
#[derive(Default)]
pub(crate) struct Settings(Vec<(&'static str, String)>);

impl Settings {
    /// Adds a value under the key that `typed_key` spells, which is one of `game`'s or of `more`.
    pub(crate) fn add(
        &mut self,
        game: Game,
        more: &[&'static str],
        typed_key: &str,
        value: &str,
    ) -> Result<&'static str, Error> {
        let own = Setup::KEYS
            .iter()
            .copied()
            .chain(game.house_rules().iter().map(|rule| rule.key));
        let Some(key) = known_key(typed_key, own.clone().chain(more.iter().copied())) else {
            let has_key = |other: &&Game| {
                known_key(typed_key, other.house_rules().iter().map(|rule| rule.key)).is_some()
            };
            let hint = match Game::ALL.iter().find(has_key) {
                Some(&game) => Detail::RuleOfOtherGame { game },
                None => {
                    typed::suggest_among(typed_key, own.clone().chain(more.iter().copied()), own)
                }
            };
            return Err(Error::new(
                ErrorKind::Setting,
                Reason::UnknownRule {
                    game,
                    text: typed::excerpt(typed_key),
                    hint,
                },
            ));
        };
        if self.get(key).is_some() {
            return Err(Error::setting(key, Reason::GivenTwice { key }));
        }
        self.0.push((key, value.to_owned()));
        Ok(key)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(given, _)| *given == key)
            .map(|(_, value)| value.as_str())
    }

    pub(crate) fn of<K: AsRef<str>, V: AsRef<str>>(
        game: Game,
        pairs: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Settings, Error> {
        let mut settings = Settings::default();
        pairs.into_iter().try_for_each(|(key, value)| {
            settings
                .add(game, &[], key.as_ref(), value.as_ref())
                .map(drop)
        })?;
        Ok(settings)
    }
}

pub(crate) fn known_key(
    text: &str,
    keys: impl IntoIterator<Item = &'static str>,
) -> Option<&'static str> {
    let letters = typed::word(text).replace('-', "").replace('é', "e");
    keys.into_iter()
        .find(|key| key.bytes().filter(|&byte| byte != b'-').eq(letters.bytes()))
}

impl Setup {
    /// The keys that every game has, beside its [house rules](Game::house_rules).
    pub const KEYS: &[&str] = &["players", "first", "start"];

    /// Sets up a game or a preset from keys and values, as they are typed in a game file's header. `players` is
    /// required; `first`, `start` and the game's [house rules](Game::house_rules) have defaults.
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
        let (game, preset) = Game::find(game)?;
        Setup::build(
            game.rules().with(preset)?,
            preset,
            &Settings::of(game, settings)?,
            None,
            |_| None,
        )
    }

    /// Applies `settings` over `rules`. `players` and `first` stand in where the settings are silent.
    pub(crate) fn build(
        mut rules: Rules,
        preset: Option<&'static Preset>,
        settings: &Settings,
        players: Option<&Setup>,
        first: impl Fn(&[Name]) -> Option<First>,
    ) -> Result<Setup, Error> {
        let game = rules.game();
        settings
            .0
            .iter()
            .try_for_each(|(key, value)| rules.set(key, value))?;
        rules.check()?;
        let players = match (settings.get("players"), players) {
            (Some(text), _) => read_players(game, text).map_err(|error| error.about("players"))?,
            (None, Some(setup)) => {
                check_count(game, setup.players.len()).map(|()| setup.players.clone())?
            }
            (None, None) => return Err(Error::setting("players", Reason::NoPlayers)),
        };
        let by_default = if game.about().rolls_for_first {
            First::Roll
        } else {
            First::Seat(Seat::from_index(0))
        };
        let first = match settings.get("first") {
            Some(text) if typed::word(text) == "roll" => First::Roll,
            Some(text) => {
                First::Seat(name::find(&players, text, ErrorKind::Setting).map_err(|_| {
                    let (key, hint) = (
                        "first",
                        typed::suggest(text, players.iter().map(Name::as_str)),
                    );
                    Error::setting(
                        key,
                        Reason::BadFirst {
                            key,
                            seats: players.len(),
                            text: typed::excerpt(text),
                            hint,
                        },
                    )
                })?)
            }
            None => first(&players).unwrap_or(by_default),
        };
        let even = vec![rules.even_start(); players.len()];
        let start = settings
            .get("start")
            .map_or(Ok(even.clone()), |text| read_start(text, players.len()))?;
        Ok(Setup {
            preset,
            players,
            first,
            handicapped: start != even,
            position: Position::open(&rules, start, first)?,
        })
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

    /// The position before the first move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every key with its written value: what [`Setup::new`] takes to make this setup again. `start` is among them
    /// only where it is not the game's own.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let first = match self.first {
            First::Roll => "roll".to_owned(),
            First::Seat(seat) if typed::word(self.players[seat.index()].as_str()) == "roll" => {
                seat.to_string()
            }
            First::Seat(seat) => self.players[seat.index()].to_string(),
        };
        let start = self
            .handicapped
            .then(|| ("start", listed(self.position.holdings())));
        [("players", listed(&self.players)), ("first", first)]
            .into_iter()
            .chain(start)
            .chain(self.rules().settings())
    }

    pub(crate) fn started_by(&self, seat: Seat) -> Result<Setup, Error> {
        let position = Position::open(
            &self.rules(),
            self.position.holdings().to_vec(),
            First::Seat(seat),
        )?;
        Ok(Setup {
            first: First::Seat(seat),
            position,
            ..self.clone()
        })
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: Name) -> Result<(), Error> {
        let mut players = self.players.to_vec();
        players[seat.index()] = name;
        self.players = distinct(players)?;
        Ok(())
    }
}

fn listed(items: &[impl ToString]) -> String {
    items
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

fn check_count(game: Game, count: usize) -> Result<(), Error> {
    let (least, most) = game.players().into_inner();
    if game.players().contains(&count) {
        return Ok(());
    }
    let reason = match count {
        1 => Reason::OnePlayer { game, least, most },
        _ => Reason::PlayerCount {
            game,
            least,
            most,
            count,
        },
    };
    Err(Error::new(ErrorKind::Players, reason).about("players"))
}

fn read_players(game: Game, text: &str) -> Result<Arc<[Name]>, Error> {
    if let Some(count) = typed::fold(typed::unquote(text))
        .parse()
        .ok()
        .filter(|_| typed::unquote(text).chars().all(char::is_numeric))
    {
        check_count(game, count)?;
        return (1..=count)
            .map(|number| format!("Player {number}").parse())
            .collect();
    }
    check_count(
        game,
        if text.trim().is_empty() {
            0
        } else {
            typed::items(text).count()
        },
    )?;
    distinct(
        typed::items(text)
            .map(|item| name::single_spaced(item).parse())
            .collect::<Result<_, _>>()?,
    )
}

fn distinct(players: Vec<Name>) -> Result<Arc<[Name]>, Error> {
    match players
        .iter()
        .enumerate()
        .find(|(index, name)| players[..*index].contains(name))
    {
        Some((_, name)) => Err(Error::new(
            ErrorKind::Name,
            Reason::SameName { name: name.clone() },
        )),
        None => Ok(players.into()),
    }
}

fn read_start(text: &str, seats: usize) -> Result<Vec<u32>, Error> {
    typed::numbers(text, seats)
        .ok_or_else(|| Error::bad_value("start", text, Detail::NumberEach { seats }))
}
