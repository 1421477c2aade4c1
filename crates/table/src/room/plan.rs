//! The game and the rules of a table's next round, which are set before its players are known.

use dicecup_rules::{Error, First, Name, Rolls, Round, Rules, RulesFile, Setup, Variant};

/// The value of `first` by which the players roll for it.
const ROLL_FOR_FIRST: &str = "roll";

/// The game and the rules of the next round.
///
/// `first` and `start` depend on who is seated, so they stay as the host typed them until a round
/// starts.
#[derive(Clone, Debug, PartialEq)]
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

/// A plan as the host's settings leave it.
pub(crate) struct ChangedPlan {
    pub plan: Plan,
    /// The players that the settings name, if any.
    pub players: Vec<Name>,
}

impl From<&Plan> for Variant {
    fn from(plan: &Plan) -> Variant {
        Variant {
            name: plan.name,
            rules: plan.rules,
        }
    }
}

impl From<Variant> for Plan {
    fn from(variant: Variant) -> Plan {
        Plan {
            name: variant.name,
            rules: variant.rules,
            first: None,
            start: None,
        }
    }
}

impl Plan {
    /// The plan for what follows `round`, if the host changes nothing.
    pub(crate) fn after(round: &Round) -> Plan {
        let mut plan = Plan::from(Variant::from(round.setup()));
        // The pot was put up for that round alone.
        plan.rules = plan.rules.with_pot(0);
        plan
    }

    /// The plan that makes `setup` for the same players.
    pub(crate) fn from_setup(setup: &Setup) -> Plan {
        let mut plan = Plan::from(Variant::from(setup));
        for (key, value) in setup.settings() {
            match key {
                "first" => plan.first = Some(value),
                "start" => plan.start = Some(value),
                _ => {}
            }
        }
        plan
    }

    /// The plan that a `file` of house rules describes.
    pub fn from_rules_file(file: &RulesFile) -> Plan {
        let mut plan = Plan::from(file.variant);
        plan.first = file.first.clone();
        if plan.first.is_none() && plan.rules.game().usual_first() == First::Roll {
            plan.first = Some(ROLL_FOR_FIRST.to_owned());
        }
        if let Some(start) = &file.start {
            let holdings: Vec<String> = start.iter().map(i64::to_string).collect();
            plan.start = Some(holdings.join(", "));
        }
        plan
    }

    /// This plan with the typed `settings` laid over it. Unless they name the players, it is
    /// checked as far as it can be without them.
    pub(crate) fn changed(&self, settings: Vec<(String, String)>) -> Result<ChangedPlan, Error> {
        let mut plan = self.clone();
        let mut players = None;
        let mut house_rules = Vec::new();
        for (key, value) in settings {
            match key.trim().to_ascii_lowercase().as_str() {
                "players" => players = unless_blank(value),
                "first" => plan.first = unless_blank(value),
                "start" => plan.start = unless_blank(value),
                _ => house_rules.push((key, value)),
            }
        }
        let variant = Variant::from(self).with_rules(house_rules)?;
        plan.rules = variant.rules;

        let Some(players) = players else {
            if let Some(first) = &plan.first {
                variant.check_first(first)?;
            }
            if let Some(start) = &plan.start {
                variant.read_start(start)?;
            }
            let players = Vec::new();
            return Ok(ChangedPlan { plan, players });
        };
        let players = Setup::read_players(&players, variant.rules.game())?;
        plan.round(players.clone(), None)?;
        Ok(ChangedPlan { plan, players })
    }

    /// Each key that it sets, with its written value.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        let mut settings: Vec<_> = self.rules.settings().collect();
        if let Some(first) = &self.first {
            settings.push(("first", first.clone()));
        }
        if let Some(start) = &self.start {
            settings.push(("start", start.clone()));
        }
        settings.into_iter()
    }

    /// The dice to play it with: those that the host has `asked` for, or else the `usual` ones.
    /// Without a referee they can only be real.
    pub(crate) fn rolls(&self, asked: Option<Rolls>, usual: Rolls) -> Result<Rolls, Error> {
        match asked {
            Some(rolls) => {
                self.rules.check_rolls(rolls)?;
                Ok(rolls)
            }
            None if self.rules.has_referee() => Ok(usual),
            None => Ok(Rolls::Real),
        }
    }

    /// The most players that its game takes.
    pub(crate) fn max_players(&self) -> usize {
        *self.rules.game().players().end()
    }

    /// Whether the host has said, by `name`, that this player starts.
    pub(crate) fn is_started_by(&self, name: &Name) -> bool {
        match &self.first {
            Some(first) => first.parse::<Name>().is_ok_and(|first| first == *name),
            None => false,
        }
    }

    /// The round that this plan makes for `players`, after the `previous` one.
    pub(crate) fn round(
        &self,
        players: Vec<Name>,
        previous: Option<&Round>,
    ) -> Result<Round, Error> {
        let mut variant = Variant::from(self);
        // With too few players or too many, that is the refusal, whatever `first` and `start` say.
        Setup::from_parts(variant, players.clone(), None, None)?;
        let first = match &self.first {
            Some(text) => Some(Setup::read_first(text, &players)?),
            None => None,
        };
        let start = match &self.start {
            Some(text) => Some(Setup::read_start(text, players.len())?),
            None => None,
        };

        let Some(previous) = previous else {
            let setup = Setup::from_scores(variant, players, first, start)?;
            return Ok(Round::new(setup));
        };
        // A pot that nobody won carries over, unless the host has put up another.
        if self.rules.pot() == 0 {
            variant.rules = self.rules.with_pot(previous.rules_left().pot());
        }
        previous.following_with(variant, players, first, start)
    }
}

fn unless_blank(value: String) -> Option<String> {
    if value.trim().is_empty() {
        None
    } else {
        Some(value)
    }
}
