//! The fields for the host's options, on the setup page and in a table's settings.

use std::collections::BTreeSet;

use dicecup_rules::Rules;
use dicecup_table::{Options, Pace, PlayFor};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::fields::{self, SelectOption};

/// The turn timers on offer, in seconds. Zero is no timer.
const TIMERS: [u32; 5] = [0, 15, 30, 60, 120];
const PACES: [Pace; 5] = [
    Pace::Auto,
    Pace::Slow,
    Pace::Normal,
    Pace::Quick,
    Pace::Fastest,
];

const STAKES: [PlayFor; 4] = [
    PlayFor::Chips,
    PlayFor::Money,
    PlayFor::Sweets,
    PlayFor::Presents,
];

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

/// The fields for those of the `options` that suit `rules`.
pub(crate) fn for_rules(words: Words, rules: &Rules, options: &Options) -> Markup {
    let for_adults = !words.children;
    html! {
        @if for_adults {
            div data-way="screen phones real" {
                (switch(words, "odds", options.odds))
                @if rules.has_choices() {
                    (switch(words, "hints", options.hints))
                    (switch(words, "verdicts", options.verdicts))
                }
            }
        }
        div data-way="screen phones" {
            (pace(words, options.pace))
            (switch(words, "roll_for_all", options.roll_for_all))
            (timer(words, options.timer))
        }
        @if for_adults && rules.game().is_for_chips() { (stakes(words, options)) }
    }
}

/// The switch for the option that the API calls `name`.
pub(crate) fn switch(words: Words, name: &str, is_on: bool) -> Markup {
    let key = format!("option-{}", name.replace('_', "-"));
    let help = say!(words, format!("{key}-help"));
    fields::switch(name, &say!(words, key), &help, is_on)
}

fn pace(words: Words, current: Pace) -> Markup {
    let options = PACES.map(|pace| {
        let name = pace_name(pace);
        SelectOption::new(name, say!(words, "pace-name", pace = name))
    });
    let label = say!(words, "option-pace");
    fields::select("pace", &label, pace_name(current), &options)
}

/// What the API calls `pace`.
fn pace_name(pace: Pace) -> &'static str {
    match pace {
        Pace::Auto => "auto",
        Pace::Slow => "slow",
        Pace::Normal => "normal",
        Pace::Quick => "quick",
        Pace::Fastest => "fastest",
    }
}

fn timer(words: Words, current: u32) -> Markup {
    // The API takes any number of seconds, and saving the form must not change it.
    let mut timers = BTreeSet::from(TIMERS);
    timers.insert(current);
    let text = |seconds: u32| say!(words, "timer-seconds", seconds = seconds);
    let option = |seconds| SelectOption::new(seconds, text(seconds));
    let options: Vec<_> = timers.into_iter().map(option).collect();
    let label = say!(words, "option-timer");
    fields::select("timer", &label, &current.to_string(), &options)
}

/// What the chips stand for. The script shows the fields for money only where that is picked.
fn stakes(words: Words, options: &Options) -> Markup {
    let choices = STAKES.map(|play_for| {
        let name = play_for.name();
        SelectOption::new(name, say!(words, format!("play-for-{name}")))
    });
    let label = say!(words, "option-play-for");
    let is_for_money = options.play_for == PlayFor::Money;
    html! {
        (fields::select("play_for", &label, options.play_for.name(), &choices))
        fieldset #money hidden[!is_for_money] disabled[!is_for_money] {
            (chip_value(words, options))
            (switch(words, "paid_first", options.paid_first))
        }
    }
}

fn chip_value(words: Words, options: &Options) -> Markup {
    let hundredths = match options.chip_value {
        0 => Options::USUAL_CHIP_VALUE,
        hundredths => hundredths,
    };
    let amount = words.decimal(f64::from(hundredths) / 100.0, 2);
    html! {
        div.field {
            label for="chip-value" { (say!(words, "option-chip-value")) }
            input
                .sign
                name="currency"
                value=(options.currency)
                maxlength="4"
                aria-label=(say!(words, "option-currency"));
            // It is text, since a number field drops a decimal mark that is not the browser's own.
            input
                #chip-value
                name="chip_value"
                value=(amount)
                inputmode="decimal"
                pattern=r" *\d{0,6}([.,]\d{0,2})? *"
                title=(say!(words, "option-chip-value-format"))
                autocomplete="off";
        }
    }
}
