//! The fields for a game's house rules, which follow from how the game declares them.

use dicecup_rules::{HouseRule, Rules, Values};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::fields::{self, SelectOption};
use crate::round::boards::{self, RuleGroup, RuleLayout};

/// What stands before a field's name for the script to send it among a table's `rules`.
const TABLE_PREFIX: &str = "rules.";

/// The house rule that says whether the others are applied. A form offers it apart from them.
const REFEREE: &str = "referee";

/// A field for each of `rules` but the referee. Its name is `prefix` followed by the rule's key.
pub(crate) fn all(words: Words, rules: &Rules, prefix: &str) -> Markup {
    with_refused(words, rules, prefix, &[])
}

/// Like [`all`], where the `refused` keys and values stand in their fields to be put right.
pub(crate) fn with_refused(
    words: Words,
    rules: &Rules,
    prefix: &str,
    refused: &[(&str, &str)],
) -> Markup {
    let form = Form {
        words,
        rules,
        prefix,
        refused,
    };
    let layout = boards::presentation(rules).rule_layout();
    let declared = rules.game().house_rules();
    let ungrouped = declared
        .iter()
        .filter(|rule| rule.key != REFEREE && !layout.contains(rule.key));
    html! {
        @for rule in ungrouped { (form.field(rule)) }
        (form.ending(&layout))
        @for group in layout.groups { (form.group(group)) }
    }
}

/// The switch for whether a table's next round has a referee, if the game of `rules` can do
/// without.
pub(crate) fn referee(words: Words, rules: &Rules) -> Markup {
    let form = Form {
        words,
        rules,
        prefix: TABLE_PREFIX,
        refused: &[],
    };
    html! {
        @for rule in form.rules_with(&[REFEREE]) { (form.field(rule)) }
    }
}

/// The field for what each seat starts with, whose name is `prefix` followed by `start`.
pub(crate) fn head_start(words: Words, rules: &Rules, prefix: &str, value: &str) -> Markup {
    let name = format!("{prefix}start");
    let help = if rules.game().is_for_points() {
        say!(words, "help-start-points")
    } else {
        say!(words, "help-start")
    };
    fields::list(&name, &say!(words, "rule-start"), &help, value)
}

/// What the form for a table's next round shows at first.
pub(crate) struct NextRound<'a> {
    pub rules: &'a Rules,
    /// Who starts, as the key `first` takes it. It is empty for the game's usual way.
    pub first: &'a str,
    /// What each seat starts with, as the key `start` takes it. It is empty for an even start.
    pub start: &'a str,
    /// The players who can be picked to start.
    pub players: Vec<SelectOption>,
}

/// The house rules of a table's next round, with who starts, a head start, and the means to save
/// the rules for another night.
pub(crate) fn for_next_round(words: Words, next: NextRound) -> Markup {
    let rules = next.rules;
    let name_label = say!(words, "rules-name");
    html! {
        (all(words, rules, TABLE_PREFIX))
        (who_starts(words, next.first, next.players))
        (head_start(words, rules, TABLE_PREFIX, next.start))
        div.row {
            input data-rules-name aria-label=(name_label) placeholder=(name_label) maxlength="40";
            button type="button" data-save-rules=(rules.game()) { (say!(words, "save-rules")) }
        }
    }
}

fn who_starts(words: Words, first: &str, players: Vec<SelectOption>) -> Markup {
    let mut options = vec![
        SelectOption::new("", say!(words, "first-usual")),
        SelectOption::new("roll", say!(words, "first-roll")),
    ];
    options.extend(players);
    // The host may have named somebody who has yet to sit down.
    if !options.iter().any(|option| option.value == first) {
        options.push(SelectOption::verbatim(first));
    }
    let name = format!("{TABLE_PREFIX}first");
    fields::select(&name, &say!(words, "rule-first"), first, &options)
}

/// Where the script lists the rules that this device has saved for the game of `rules`.
pub(crate) fn saved(words: Words, rules: &Rules) -> Markup {
    let game = rules.game();
    let id = format!("saved-{game}");
    let label = say!(words, "saved-rules");
    html! {
        div #(id).saved data-saved=(game) data-keep role="group" aria-label=(label) {}
    }
}

/// What people call the house rule, or the other setting of a round, that has this `key`.
pub(crate) fn label(words: Words, key: &str) -> String {
    say!(words, format!("rule-{key}")).into()
}

/// The fields for one set of rules.
struct Form<'a> {
    words: Words,
    rules: &'a Rules,
    prefix: &'a str,
    refused: &'a [(&'a str, &'a str)],
}

impl Form<'_> {
    /// What was typed for the house rule with this `key`, if that was refused.
    fn refused_value(&self, key: &str) -> Option<String> {
        let (_, value) = self.refused.iter().find(|(refused, _)| *refused == key)?;
        Some((*value).to_owned())
    }

    /// The house rules with these `keys`, in that order.
    fn rules_with(&self, keys: &[&str]) -> impl Iterator<Item = &'static HouseRule> {
        let declared = self.rules.game().house_rules();
        keys.iter()
            .filter_map(|&key| declared.iter().find(|rule| rule.key == key))
    }

    fn name(&self, rule: &HouseRule) -> String {
        format!("{}{}", self.prefix, rule.key)
    }

    fn group(&self, group: &RuleGroup) -> Markup {
        let has_refused = group
            .keys
            .iter()
            .any(|key| self.refused_value(key).is_some());
        html! {
            details open[has_refused] {
                summary { (say!(self.words, group.heading_key)) }
                @for rule in self.rules_with(group.keys) { (self.field(rule)) }
            }
        }
    }

    /// One field for how the round ends, in place of several house rules that exclude each other.
    /// The script shows the option that the hidden fields amount to, and sets them from it.
    fn ending(&self, layout: &RuleLayout) -> Markup {
        let Some(endings) = &layout.endings else {
            return html! {};
        };
        let words = self.words;
        let option = |key: &str| SelectOption::new(key, say!(words, format!("value-ending-{key}")));
        let mut options = vec![option(endings.usual)];
        options.extend(endings.keys.iter().copied().map(option));
        html! {
            div.ending {
                (fields::select("", &say!(words, "rule-ending"), "", &options))
                @for rule in self.rules_with(endings.keys) {
                    div data-ending=(rule.key) hidden { (self.ending_field(rule)) }
                }
            }
        }
    }

    /// An ending that is only on or off has nothing to show once it is picked.
    fn ending_field(&self, rule: &HouseRule) -> Markup {
        if rule.values != Values::Switch {
            return self.field(rule);
        }
        html! {
            div data-usual="false" {
                input type="hidden" name=(self.name(rule)) value=[self.rules.get(rule.key)];
            }
        }
    }

    fn field(&self, rule: &HouseRule) -> Markup {
        // The script needs the default for rules that were saved before this one existed.
        let default = self.rules.game().rules().get(rule.key).unwrap_or_default();
        html! {
            div data-usual=(default) { (self.input(rule)) }
        }
    }

    fn input(&self, rule: &HouseRule) -> Markup {
        let words = self.words;
        let key = rule.key;
        let name = self.name(rule);
        let label = label(words, key);
        let value = self.refused_value(key).or_else(|| self.rules.get(key));
        let value = value.unwrap_or_default();
        let help = || say!(words, format!("help-{key}"));
        match rule.values {
            Values::Switch => fields::switch(&name, &label, &help(), value == "true"),
            Values::Number {
                min,
                max,
                step,
                auto: false,
                ..
            } => fields::number(&name, &label, &value, min..=max, step),
            Values::OneOf(values) => {
                let text = |value| say!(words, format!("value-{key}-{value}"));
                let option = |value| SelectOption::new(value, text(value));
                let options: Vec<_> = values.iter().map(option).collect();
                fields::select(&name, &label, &value, &options)
            }
            Values::Ladder | Values::SetScore => fields::list(&name, &label, &help(), &value),
            _ => fields::notation(&name, &label, &help(), &value),
        }
    }
}
