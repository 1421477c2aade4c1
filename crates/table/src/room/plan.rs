//! The game and the rules of a table's next round, which are set before its players are known.

use std::{collections::BTreeMap, str::FromStr};

use dicecup_rules::{Error, Game, Name, Record, Round, Rules, Setup};
use serde::{Deserialize, Serialize};

/// House rules, under the name of their game or preset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    /// The name.
    pub name: &'static str,
    /// The rules.
    pub rules: Rules,
}

impl Variant {
    /// The names to offer first, which are each game and its best-known preset; and then the other presets.
    pub fn menu() -> (Vec<&'static str>, Vec<&'static str>) {
        let featured = Game::ALL
            .iter()
            .flat_map(|game| std::iter::once(game.name()).chain(game.presets().take(1)));
        (
            featured.collect(),
            Game::ALL
                .iter()
                .flat_map(|game| game.presets().skip(1))
                .collect(),
        )
    }

    /// The keys that set it up: `game`, and each house rule that its name does not imply.
    pub fn settings(&self) -> Vec<(String, String)> {
        let implied = self.name.parse::<Rules>().ok();
        let own = self.rules.settings().filter(|(key, value)| {
            implied.and_then(|rules| rules.get(key)).as_ref() != Some(value)
        });
        [("game", self.name.to_owned())]
            .into_iter()
            .chain(own)
            .map(|(key, value)| (key.to_owned(), value))
            .collect()
    }

    /// The game or preset by which people know it.
    pub fn known_as(&self) -> &'static str {
        self.rules.known_as(self.name)
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Variant {
        Variant {
            name: game.name(),
            rules: game.rules(),
        }
    }
}

impl From<&Setup> for Variant {
    fn from(setup: &Setup) -> Variant {
        Variant {
            name: setup.name(),
            rules: setup.rules(),
        }
    }
}

impl From<&Plan> for Variant {
    fn from(plan: &Plan) -> Variant {
        Variant {
            name: plan.name,
            rules: plan.rules,
        }
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Variant, Error> {
        Ok((&Setup::new(name, [("players", "2")])?).into())
    }
}

/// The game and the rules of the next round.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "Stored")]
pub struct Plan {
    /// The name of the game or the preset.
    pub name: &'static str,
    /// The game with its house rules.
    pub rules: Rules,
    /// Who starts, where the host has said.
    pub first: Option<String>,
    /// What each seat starts with, where the host has said.
    pub start: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    game: String,
    rules: BTreeMap<String, String>,
}

impl<'de> Deserialize<'de> for Plan {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Plan, D::Error> {
        Stored::deserialize(deserializer)?
            .try_into()
            .map_err(serde::de::Error::custom)
    }
}

impl TryFrom<Stored> for Plan {
    type Error = Error;

    fn try_from(Stored { game, mut rules }: Stored) -> Result<Plan, Error> {
        // These depend on who is seated, so they are checked only when a round starts.
        let [first, start] = ["first", "start"].map(|key| rules.remove(key));
        Ok(Plan {
            first,
            start,
            ..Plan::new(&game, rules)?.0
        })
    }
}

impl From<Plan> for Stored {
    fn from(plan: Plan) -> Stored {
        let rules = plan
            .settings()
            .map(|(key, value)| (key.to_owned(), value))
            .collect();
        Stored {
            game: plan.name.to_owned(),
            rules,
        }
    }
}

impl Plan {
    /// Checks what can be checked without the players, and gives back those that `settings` names, if any.
    pub fn new(
        game: &str,
        settings: impl IntoIterator<Item = (String, String)>,
    ) -> Result<(Plan, Vec<Name>), Error> {
        let (mut rest, mut taken) = (Vec::new(), [None, None, None]);
        for (key, value) in settings {
            match Setup::KEYS
                .iter()
                .take(taken.len())
                .position(|known| key.trim().eq_ignore_ascii_case(known))
            {
                Some(place) => taken[place] = Some(value).filter(|value| !value.trim().is_empty()),
                None => rest.push((key, value)),
            }
        }
        let [players, first, start] = taken;
        let (least, most) = game.parse::<Game>()?.players().into_inner();
        let try_with = |players: String, more: &[(&str, &Option<String>)]| {
            let more = more
                .iter()
                .filter_map(|&(key, value)| Some((key.to_owned(), value.clone()?)));
            Setup::new(
                game,
                rest.iter()
                    .cloned()
                    .chain(more)
                    .chain([("players".to_owned(), players)]),
            )
        };
        let (setup, named) = match players {
            Some(players) => (
                try_with(players, &[("first", &first), ("start", &start)])?,
                true,
            ),
            None => {
                // A name may be somebody's who has yet to sit down.
                try_with(
                    most.to_string(),
                    &[(
                        "first",
                        &first.clone().filter(|first| first.parse::<Name>().is_err()),
                    )],
                )?;
                let fitting = (least..=most)
                    .find_map(|seats| try_with(seats.to_string(), &[("start", &start)]).ok());
                let likeliest = start
                    .iter()
                    .flat_map(|start| start.split(','))
                    .count()
                    .clamp(least, most);
                (
                    fitting.map_or_else(
                        || try_with(likeliest.to_string(), &[("start", &start)]),
                        Ok,
                    )?,
                    false,
                )
            }
        };
        Ok((
            Plan {
                name: setup.name(),
                rules: setup.rules(),
                first,
                start,
            },
            if named {
                setup.players().to_vec()
            } else {
                Vec::new()
            },
        ))
    }

    /// The plan for what follows `round`, if the host changes nothing.
    pub(crate) fn after(round: &Round) -> Result<Plan, Error> {
        let setup = round.setup();
        let rules = setup.rules().settings().filter(|(key, _)| *key != "pot");
        Ok(Plan::new(
            setup.name(),
            rules.map(|(key, value)| (key.to_owned(), value)),
        )?
        .0)
    }

    /// Each key that it sets, with its written value.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        let given = [("first", self.first.clone()), ("start", self.start.clone())];
        self.rules.settings().chain(
            given
                .into_iter()
                .filter_map(|(key, value)| Some((key, value?))),
        )
    }

    /// A game file of these house rules alone.
    pub fn header(&self) -> String {
        let file = Setup::new(
            self.name,
            self.rules.settings().chain([("players", "2".into())]),
        )
        .map(|setup| Record::new(Round::new(setup)).to_string())
        .unwrap_or_default();
        let is_rule = |line: &&str| {
            line.split_once(" = ")
                .is_some_and(|(key, _)| key == "game" || self.rules.get(key).is_some())
        };
        file.lines()
            .filter(is_rule)
            .map(|line| format!("{line}\n"))
            .collect()
    }

    /// The round that this plan makes with these players, after `previous`.
    pub fn round<'a>(
        &self,
        lineup: impl Iterator<Item = &'a Name>,
        previous: Option<&Round>,
    ) -> Result<Round, Error> {
        let players = lineup.map(Name::as_str).collect::<Vec<_>>().join(", ");
        // An empty pot goes unsaid, so that one which nobody won carries over.
        let settings = self
            .settings()
            .filter(|(key, value)| (*key, value.as_str()) != ("pot", "0"))
            .chain([("players", players)]);
        match previous.filter(|round| round.setup().game() == self.rules.game()) {
            Some(round) => round.following_as(self.name, settings),
            None => Setup::new(self.name, settings).map(Round::new),
        }
    }
}
