//! Form fields, among them one for each house rule.

use dicecup_rules::{HouseRule, Rules, Values};
use dicecup_table::{Options, Plan, Room};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::boards;

/// A field for each house rule, named `prefix` and its key.
pub(crate) fn house_rules(words: Words, rules: &Rules, prefix: &str) -> Markup {
    let (groups, endings) =
        boards::with_rules(*rules, |board| (board.rule_groups(), board.endings()));
    let declared = |key: &str| {
        rules
            .game()
            .house_rules()
            .iter()
            .find(|rule| rule.key == key)
    };
    let field = |rule: &HouseRule| {
        let [value, usual] =
            [*rules, rules.game().rules()].map(|rules| rules.get(rule.key).unwrap_or_default());
        // Rules that were saved before this one existed need its default.
        html! {
            div data-usual=(usual) { (house_rule(words, rule, &value, prefix)) }
        }
    };
    let is_elsewhere = |key| {
        groups.iter().any(|(_, keys)| keys.contains(&key))
            || endings.iter().skip(1).any(|&own| own == key)
    };
    html! {
        @for rule in rules.game().house_rules().iter().filter(|rule| !is_elsewhere(rule.key)) {
            (field(rule))
        }
        @if let Some((_, others)) = endings.split_first() {
            // The script shows the choice that the hidden fields amount to, and sets them from it.
            div.ending {
                ({
                    choice(
                        "",
                        &say!(words, "rule-ending"),
                        "",
                        endings
                            .iter()
                            .map(|&key| (
                                key.to_owned(),
                                say!(words, format!("value-ending-{key}")).into(),
                            )),
                    )
                })
                @for rule in others.iter().filter_map(|key| declared(key)) {
                    div data-ending=(rule.key) hidden {
                        @if rule.values == Values::Switch {
                            div data-usual="false" {
                                input
                                    type="hidden"
                                    name={ (prefix) (rule.key) }
                                    value=[rules.get(rule.key)];
                            }
                        } @else { (field(rule)) }
                    }
                }
            }
        }
        @for (heading, keys) in groups {
            details {
                summary { (say!(words, heading)) }
                @for rule in keys.iter().filter_map(|key| declared(key)) { (field(rule)) }
            }
        }
    }
}

fn house_rule(words: Words, rule: &HouseRule, value: &str, prefix: &str) -> Markup {
    let (key, name) = (rule.key, format!("{prefix}{}", rule.key));
    let label = say!(words, format!("rule-{key}"));
    match rule.values {
        Values::Switch => switch(
            &name,
            &label,
            &say!(words, format!("help-{key}")),
            value == "true",
        ),
        Values::Number {
            min,
            max,
            step,
            auto: false,
            ..
        } => html! {
            label.field {
                span { (label) }
                input type="number" name=(name) value=(value) min=(min) max=(max) step=(step) required;
            }
        },
        Values::OneOf(options) => choice(
            &name,
            &label,
            value,
            options.iter().map(|&word| {
                (
                    word.to_owned(),
                    say!(words, format!("value-{key}-{word}")).into(),
                )
            }),
        ),
        _ => text(&label, &say!(words, format!("help-{key}")), &name, value),
    }
}

pub(crate) fn head_start(words: Words, rules: &Rules, name: &str, value: &str) -> Markup {
    let help = if rules.game().is_for_points() {
        "help-start-points"
    } else {
        "help-start"
    };
    text(&say!(words, "rule-start"), &say!(words, help), name, value)
}

/// The fields for somebody who sits down.
pub(crate) fn newcomer(words: Words, label: &str, room: &Room) -> Markup {
    html! {
        input
            name="name"
            aria-label=(say!(words, label))
            placeholder=(say!(words, label))
            required
            maxlength="48"
            autocomplete="given-name"
            enterkeyhint="go";
        input type="hidden" name="returning" value="";
        @if room.is_full() {
            input type="hidden" name="out" value="true";
        }
    }
}

/// A house rule that is typed, with its line of help.
fn text(label: &str, help: &str, name: &str, value: &str) -> Markup {
    html! {
        label.field {
            span {
                (label)
                small { (help) }
            }
            input name=(name) value=(value) autocomplete="off" autocapitalize="off" spellcheck="false";
        }
    }
}

pub(crate) fn switch(name: &str, label: &str, help: &str, on: bool) -> Markup {
    html! {
        label.field {
            span {
                (label)
                @if !help.is_empty() {
                    small { (help) }
                }
            }
            input type="checkbox" role="switch" name=(name) value="true" checked[on];
        }
    }
}

pub(crate) fn choice(
    name: &str,
    label: &str,
    value: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Markup {
    html! {
        label.field.wide {
            span { (label) }
            select name=[Some(name).filter(|name| !name.is_empty())] {
                @for (option, text) in options {
                    option value=(option) selected[option == value] { (text) }
                }
            }
        }
    }
}

/// The house rules with who starts and a head start, and the means to save them for another night. `players` are
/// those who can be chosen to start: each as `first` takes them, and as they are shown.
pub(crate) fn round_rules(
    words: Words,
    plan: &Plan,
    players: impl Iterator<Item = (String, String)>,
) -> Markup {
    let (rules, first) = (&plan.rules, plan.first.as_deref().unwrap_or_default());
    let ways = [("", "first-usual"), ("roll", "first-roll")]
        .map(|(value, key)| (value.to_owned(), say!(words, key).into()));
    let mut firsts: Vec<_> = ways.into_iter().chain(players).collect();
    if !firsts.iter().any(|(value, _)| value == first) {
        firsts.push((first.to_owned(), first.to_owned()));
    }
    html! {
        (house_rules(words, rules, "rules."))
        (choice("rules.first", &say!(words, "rule-first"), first, firsts))
        ({
            head_start(
                words,
                rules,
                "rules.start",
                plan.start.as_deref().unwrap_or_default(),
            )
        })
        div.row {
            input
                data-rules-name
                aria-label=(say!(words, "rules-name"))
                placeholder=(say!(words, "rules-name"))
                maxlength="40";
            button type="button" data-save-rules=(rules.game()) { (say!(words, "save-rules")) }
        }
    }
}

/// Where the script lists the rules that this device has saved for the game.
pub(crate) fn saved_rules(words: Words, rules: &Rules) -> Markup {
    html! {
        div #{ "saved-" (rules.game()) }
            .saved
            data-saved=(rules.game())
            data-keep
            role="group"
            aria-label=(say!(words, "saved-rules")) {}
    }
}

pub(crate) fn table_name(words: Words, options: &Options) -> Markup {
    html! {
        label.field.wide {
            span {
                (say!(words, "option-name"))
                small { (say!(words, "option-name-help")) }
            }
            input name="name" value=(options.name) maxlength="48" autocomplete="off";
        }
    }
}

/// The host's switches that suit these rules.
pub(crate) fn options(words: Words, rules: &Rules, options: &Options) -> Markup {
    let timer = |seconds: u32| {
        (
            seconds.to_string(),
            say!(words, "timer-seconds", seconds = seconds).into(),
        )
    };
    let mut timers = vec![0, 15, 30, 60, 120, options.timer];
    timers.sort_unstable();
    timers.dedup();
    let paces = ["auto", "slow", "normal", "quick", "fastest"].map(|pace| {
        (
            pace.to_owned(),
            say!(words, "pace-name", pace = pace).into(),
        )
    });
    html! {
        @if !words.children {
            ({
                switch(
                    "odds",
                    &say!(words, "option-odds"),
                    &say!(words, "option-odds-help"),
                    options.odds,
                )
            })
            @if rules.has_choices() {
                ({
                    switch(
                        "hints",
                        &say!(words, "option-hints"),
                        &say!(words, "option-hints-help"),
                        options.hints,
                    )
                })
                ({
                    switch(
                        "verdicts",
                        &say!(words, "option-verdicts"),
                        &say!(words, "option-verdicts-help"),
                        options.verdicts,
                    )
                })
            }
        }
        div data-way="screen phones" {
            ({
                choice(
                    "pace",
                    &say!(words, "option-pace"),
                    serde_json::json!(options.pace).as_str().unwrap_or_default(),
                    paces,
                )
            })
            ({
                switch(
                    "roll_for_all",
                    &say!(words, "option-roll-for-all"),
                    &say!(words, "option-roll-for-all-help"),
                    options.roll_for_all,
                )
            })
            ({
                choice(
                    "timer",
                    &say!(words, "option-timer"),
                    &options.timer.to_string(),
                    timers.into_iter().map(timer),
                )
            })
        }
        @if rules.game().is_for_chips() && !words.children {
            div.field {
                label for="chip-value" {
                    (say!(words, "option-chip-value"))
                    small { (say!(words, "option-chip-value-help")) }
                }
                input
                    .sign
                    name="currency"
                    value=(options.currency)
                    maxlength="4"
                    aria-label=(say!(words, "option-currency"));
                // As text, since a number field drops whichever decimal mark is not the browser's own.
                input
                    #chip-value
                    name="chip_value"
                    value=(words.decimal(f64::from(options.chip_value) / 100.0, 2))
                    inputmode="decimal"
                    pattern=r" *\d{0,6}([.,]\d{0,2})? *"
                    title=(say!(words, "option-chip-value-format"))
                    autocomplete="off";
            }
        }
    }
}

/// An address, with a button that copies it.
pub(crate) fn link(words: Words, label: &str, address: &str) -> Markup {
    html! {
        div.row {
            input #link readonly value=(address) aria-label=(say!(words, label));
            button data-copy="link" { (say!(words, "copy")) }
        }
    }
}

pub(crate) fn bot_levels(words: Words, name: &str) -> Markup {
    html! {
        select name=(name) aria-label=(say!(words, "bot-level")) {
            @for bot in ["casual", "best", "random"] {
                option value=(bot) { (say!(words, format!("bot-{bot}"))) }
            }
        }
    }
}

/// Names for bots, of which a table takes the first that is free.
pub(crate) fn bot_names(words: Words) -> impl Iterator<Item = String> {
    let named: Vec<String> = say!(words, "bot-names")
        .split(", ")
        .map(str::to_owned)
        .collect();
    named
        .into_iter()
        .chain((1..).map(move |number: u32| say!(words, "bot-number", number = number).into()))
}
