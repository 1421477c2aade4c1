//! The odds page: one set of rules or two side by side. Its address holds all of it, so it can be shared.

pub mod sweep;

use std::sync::Arc;

use dicecup_host::{
    Job,
    report::SeatChances,
    study::{self, Study},
    sweep::Swept,
};
use dicecup_odds::{Fractions, Method, Odds};
use dicecup_rules::{Detail, Game, Reason, Rules, Setup, Values};
use dicecup_table::Refusal;
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{Frame, Query, chart, fields, pieces::icon};

/// What stands before the keys of the second set of rules.
const SECOND: &str = "b-";

/// Whether a key is nothing like any house rule, as are those that other sites add to a link that is shared there.
fn is_foreign(game: &str, key: &str, value: &str) -> bool {
    let unknown = |error: dicecup_rules::Error| {
        matches!(
            error.reason(),
            Reason::UnknownRule {
                hint: Detail::ExpectedOneOf { .. },
                ..
            }
        )
    };
    key != "game" && Setup::new(game, [(key, value)]).is_err_and(unknown)
}

/// One side's keys, as the form sent them or a link gives them.
fn side<'a>(query: &'a Query, prefix: &str) -> Vec<(&'a str, &'a str)> {
    let own = query
        .pairs()
        .filter_map(|(key, value)| Some((key.strip_prefix(prefix)?, value)));
    let mut pairs: Vec<_> = own
        .filter(|(key, _)| {
            !key.starts_with(SECOND) && !key.starts_with(sweep::SWEPT) && *key != "compare"
        })
        .collect();
    let value = |pairs: &[(&str, &'a str)], wanted| {
        pairs
            .iter()
            .find(|(key, _)| *key == wanted)
            .map(|(_, value)| *value)
    };
    let (game, was) = (
        value(&pairs, "game").unwrap_or(Game::ALL[0].name()),
        value(&pairs, "was"),
    );
    let rules = game.parse::<Rules>().ok();
    // The form says which game its fields were drawn for. Under another only the players mean something, if it seats them.
    if was.is_some_and(|was| was != game) {
        let seats = |count: &str| {
            rules
                .zip(count.parse().ok())
                .is_some_and(|(rules, count)| rules.game().players().contains(&count))
        };
        pairs.retain(|&(key, value)| key == "game" || key == "players" && seats(value));
    } else if let Some(rules) = rules.filter(|_| was.is_some()) {
        // A form says nothing of a switch that is off, and a preset would turn it on again.
        let switches = rules
            .game()
            .house_rules()
            .iter()
            .filter(|rule| rule.values == Values::Switch);
        let off: Vec<_> = switches
            .filter(|rule| value(&pairs, rule.key).is_none())
            .map(|rule| (rule.key, "false"))
            .collect();
        pairs.extend(off);
    }
    pairs.retain(|&(key, value)| key != "was" && !is_foreign(game, key, value));
    let for_crowds = rules.is_some_and(|rules| !rules.has_choices());
    let missing = [
        ("game", game),
        ("players", if for_crowds { "6" } else { "2" }),
    ]
    .map(|pair| value(&pairs, pair.0).is_none().then_some(pair));
    pairs.extend(missing.into_iter().flatten());
    pairs
}

/// One set of rules or two, each with what stands before its keys.
fn sides(query: &Query) -> Vec<(&'static str, Vec<(&str, &str)>)> {
    let second = match (query.get("compare"), query.get("b-game")) {
        (Some("yes"), _) => Some(side(query, "")),
        (None, Some(_)) => Some(side(query, SECOND)),
        _ => None,
    };
    [("", side(query, ""))]
        .into_iter()
        .chain(second.map(|pairs| (SECOND, pairs)))
        .collect()
}

/// The setups that the page needs studied.
pub fn setups(query: &Query) -> Vec<Result<Setup, Refusal>> {
    sides(query)
        .into_iter()
        .map(|(_, pairs)| study::setup(pairs.into_iter()))
        .collect()
}

/// The page, given for each of the [`setups`] its study, or why there is none.
pub fn page(frame: Frame, query: &Query, studies: &[Result<Arc<Study>, String>]) -> String {
    let all: Vec<&Study> = studies.iter().flatten().map(Arc::as_ref).collect();
    let found = html! {
        div.pair {
            @for (study, title) in studies.iter().zip(titles(studies.len())) {
                @match study {
                    Ok(study) => (results(frame, study, title, &all)),
                    Err(reason) => p.card.warning role="alert" { (reason) },
                }
            }
        }
    };
    around(frame, query, found)
}

/// The page for the [sweep that it wants](sweep::wanted), or for why there is none.
pub fn sweep_page(frame: Frame, query: &Query, swept: Result<&Swept, &str>) -> String {
    let found = swept.map_or_else(
        |reason| {
            html! {
                p.card.warning role="alert" { (reason) }
            }
        },
        |swept| sweep::results(frame.words, swept),
    );
    around(frame, query, found)
}

fn titles(sides: usize) -> [Option<&'static str>; 2] {
    if sides == 1 {
        [None; 2]
    } else {
        ["rules-a", "rules-b"].map(Some)
    }
}

/// The form and the link, around what was `found`.
fn around(frame: Frame, query: &Query, found: Markup) -> String {
    let (words, sides, setups, ranges) = (
        frame.words,
        sides(query),
        setups(query),
        sweep::ranges(query),
    );
    let links = sides
        .iter()
        .zip(&setups)
        .filter_map(|((prefix, _), setup)| Some(shortest_query(setup.as_ref().ok()?, prefix)));
    let swept = ranges.iter().map(|(key, range)| {
        form_urlencoded::Serializer::new(String::new())
            .append_pair(&format!("{}{key}", sweep::SWEPT), range)
            .finish()
    });
    let address = frame.site.address(&format!(
        "/odds?{}",
        links.chain(swept).collect::<Vec<_>>().join("&")
    ));
    let body = html! {
        (frame.masthead())
        main.sheet.broad {
            h1 { (say!(words, "odds-page")) }
            p.note { (say!(words, "odds-intro")) }
            form.study action=(frame.url("/odds")) {
                div.pair {
                    @for (((prefix, pairs), setup), title) in sides.iter().zip(&setups).zip(titles(sides.len())) {
                        (form(words, query, title, prefix, pairs, setup.as_ref().ok()))
                    }
                }
                div.actions {
                    button.primary { (say!(words, "work-out")) }
                    @if sides.len() == 1 {
                        button name="compare" value="yes" { (say!(words, "compare")) }
                    } @else {
                        button name="compare" value="no" { (say!(words, "stop-comparing")) }
                    }
                    button type="button" data-print { (say!(words, "print")) }
                }
            }
            (found)
            (fields::link(words, "share-odds", &address))
        }
    };
    frame.page(&say!(words, "odds-page"), "odds", body)
}

/// A query for the setup that leaves out what goes without saying.
fn shortest_query(setup: &Setup, prefix: &str) -> String {
    let count = setup.players().len().to_string();
    let plain = [("game", setup.name()), ("players", &count)];
    let usual: Vec<_> = study::setup(plain.into_iter())
        .iter()
        .flat_map(Setup::settings)
        .collect();
    let unusual: Vec<_> = setup
        .settings()
        .filter(|setting| !usual.contains(setting))
        .collect();
    let plain = plain
        .into_iter()
        .filter(|(key, _)| !unusual.iter().any(|(given, _)| given == key));
    let pairs = plain.chain(unusual.iter().map(|(key, value)| (*key, value.as_str())));
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs.map(|(key, value)| (format!("{prefix}{key}"), value)))
        .finish()
}

fn form(
    words: Words,
    query: &Query,
    title: Option<&str>,
    prefix: &str,
    pairs: &[(&str, &str)],
    setup: Option<&Setup>,
) -> Markup {
    let given = |wanted| {
        pairs
            .iter()
            .find(|(key, _)| *key == wanted)
            .map_or("", |(_, value)| *value)
    };
    let rules = setup
        .map(Setup::rules)
        .or_else(|| given("game").parse().ok())
        .unwrap_or(Game::ALL[0].rules());
    let (least, most) = rules.game().players().into_inner();
    let game = setup
        .map(Setup::name)
        .or_else(|| Game::names().find(|&name| name == given("game")))
        .unwrap_or(rules.game().name());
    let titled = |name: &str| {
        Some((
            name.to_owned(),
            words.title(&Setup::new(name, [("players", "2")]).ok()?),
        ))
    };
    let games = Game::names().filter_map(titled);
    let count = setup.map_or(given("players").to_owned(), |setup| {
        setup.players().len().to_string()
    });
    html! {
        div.card {
            @if let Some(title) = title {
                h2 { (say!(words, title)) }
            }
            input type="hidden" name={ (prefix) "was" } value=(game);
            div {
                ({
                    fields::choice(
                        &format!("{prefix}game"),
                        &say!(words, "game"),
                        game,
                        games,
                    )
                })
                label.field {
                    span { (say!(words, "player-count")) }
                    input
                        type="number"
                        name={ (prefix) "players" }
                        value=(count)
                        min=(least)
                        max=(most)
                        required;
                }
                details open[setup.is_none()] {
                    summary { (say!(words, "house-rules")) }
                    (fields::house_rules(words, &rules, prefix))
                    ({
                        fields::head_start(
                            words,
                            &rules,
                            &format!("{prefix}start"),
                            given("start"),
                        )
                    })
                }
                @if title.is_none() { (sweep::fields(words, query, &rules)) }
            }
        }
    }
}

/// The house rules that differ from those of the game or preset, and any head start, in words.
fn unusual(words: Words, setup: &Setup, is_swept: impl Fn(&str) -> bool) -> String {
    let say = |(key, value): (&str, String)| match (
        say!(words, format!("rule-{key}")),
        words.find(&format!("value-{key}-{value}"), None),
    ) {
        (label, _) if value == "true" => label.into_owned(),
        (label, _) if value == "false" => say!(words, "rule-is-off", rule = label).into(),
        (label, word) => format!(
            "{label}{}{}",
            say!(words, "colon"),
            word.unwrap_or(value.into())
        ),
    };
    let usual = setup
        .rules()
        .known_as(setup.name())
        .parse()
        .unwrap_or_else(|_| setup.game().rules());
    setup
        .settings()
        .filter(|(key, value)| {
            *key == "start" || !is_swept(key) && usual.get(key).is_some_and(|own| own != *value)
        })
        .map(say)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Which seats are best, as far as the error lets them be told apart.
fn verdict(words: Words, odds: &Odds) -> String {
    let best = odds.best_seats();
    let key = if best.len() == odds.chances.len() {
        "no-best-seat"
    } else {
        "best-seats"
    };
    say!(words, key, count = best.len(), seats = words.list(&best)).into()
}

/// The `odds` or the `lengths` as the reader's spreadsheet expects them, with a name for the file.
pub fn download(words: Words, study: &Study, of: &str) -> (String, String) {
    let (name, sheet) = study.download(of);
    (name, sheet.for_reader(&say!(words, "decimal-mark")))
}

/// The lengths of a study's games, in the same bins for all the studies on the page.
fn bins(study: &Study, all: &[&Study]) -> Vec<(u64, f64)> {
    let own: Vec<_> = all
        .iter()
        .map(|study| study.lengths.histogram(40))
        .collect();
    let turns = || own.iter().flatten().map(|(turns, _)| turns);
    let Some((least, most)) = turns()
        .map(|turns| *turns.start())
        .min()
        .zip(turns().map(|turns| *turns.end()).max())
    else {
        return Vec::new();
    };
    let widest = turns()
        .map(|turns| turns.end() - turns.start() + 1)
        .max()
        .unwrap_or(1);
    let width = widest * ((most - least) / widest / 40 + 1);
    let mut bins: Vec<_> = (least / width..=most / width)
        .map(|bin| (bin * width, 0.0))
        .collect();
    for (turns, share) in study
        .lengths
        .shares()
        .filter(|(turns, _)| (least..=most).contains(turns))
    {
        bins[(turns / width - least / width) as usize].1 += share;
    }
    bins
}

/// One study's cards, drawn to the same scales as `all` the others. `label` tells it from them.
fn results(frame: Frame, study: &Study, label: Option<&str>, all: &[&Study]) -> Markup {
    let (words, odds, rules) = (frame.words, &study.odds, study.setup.rules());
    let bar = |(number, &value): (usize, &f64)| chart::Bar {
        label: say!(words, "seat-number", number = number).into(),
        value,
        text: words.chance(value, if odds.error < 0.002 { 2 } else { 1 }),
    };
    let bars: Vec<_> = (1..).zip(&odds.chances).map(bar).collect();
    let longest = all
        .iter()
        .flat_map(|study| &study.odds.chances)
        .copied()
        .fold(0.0, f64::max);
    let tallest = all
        .iter()
        .flat_map(|study| bins(study, all))
        .map(|(_, share)| share)
        .fold(0.0, f64::max);
    let label = label
        .map(|label| format!("{}{}", say!(words, label), say!(words, "colon")))
        .unwrap_or_default();
    let fair = say!(
        words,
        "fair-share",
        share = words.percent(SeatChances::from(odds).fair_share(), 2)
    );
    let downloads = |of: &str| {
        html! {
            div.actions {
                a   .button
                    href={ (frame.url("/")) (of) ".csv?" (shortest_query(&study.setup, "")) }
                    download
                { (icon("file")) (say!(words, "download-csv")) }
                button data-save-chart={ (study.file_stem(of)) ".svg" } {
                    (icon("chart"))
                    (say!(words, "download-chart"))
                }
            }
        }
    };
    let seats = html! {
        h2 {
            (label)
            (words.title(&study.setup))
            ", "
            (say!(words, "player-total", count = odds.chances.len()))
        }
        p.note { (unusual(words, &study.setup, |_| false)) }
        div.chart {
            ({
                PreEscaped(
                    chart::bars(
                        &format!(
                            "{label}{}",
                            say!(words, "chance-by-seat", goal = odds.fate.name()),
                        ),
                        &bars,
                        longest,
                        &fair,
                    ),
                )
            })
        }
        p.best { (verdict(words, odds)) }
        p.method {
            @if odds.method == Method::Exact { (say!(words, "method-exact")) } @else {
                ({
                    say!(
                        words, "method-estimated", error = words.percent(odds.error
                        .max(0.0001), 2)
                    )
                })
            }
            @if rules.has_choices() { " " (say!(words, "best-play")) }
            @if odds.no_winner > 1e-6 {
                " "
                ({
                    say!(
                        words, "no-winner-chance", chance = words.open_chance(odds
                        .no_winner, 1)
                    )
                })
            }
        }
        @if study.provisional {
            p   .note
                data-solving=(serde_json::to_string(&Job::deepen(&study.setup)).unwrap_or_default())
            { (say!(words, "odds-solving")) }
        }
        (downloads("odds"))
    };
    let lengths = html! {
        @if let Some((mean, median)) = study.mean_turns().zip(study.lengths.percentile(0.5)) {
            @let title = format!("{label}{}", say!(words, "game-length"));
            div.chart {
                ({
                    PreEscaped(
                        chart::histogram(
                            &title,
                            &bins(study, all),
                            tallest,
                            &say!(words, "turns"),
                            |share| words.percent(share, 0),
                        ),
                    )
                })
            }
            p {
                @match study.lengths.games() {
                    Some(games) => ({
                        say!(
                            words, "length-text", mean = words.decimal(mean, 1), median =
                            median, games = words.count(games)
                        )
                    }),
                    None => ({
                        say!(
                            words, "length-exact", mean = words.decimal(mean, 1), median
                            = median
                        )
                    }),
                }
            }
            (downloads("lengths"))
        }
    };
    let cards = html! {
        section.card { (seats) }
        section.card { (lengths) }
        @if let Some(fractions) = &study.fractions { (lesson(words, fractions)) }
    };
    html! {
        @if label.is_empty() { (cards) } @else {
            div.column { (cards) }
        }
    }
}

/// A tiny game's positions, each with its equation.
fn lesson(words: Words, fractions: &Fractions) -> Markup {
    html! {
        section.card.lesson {
            h2 { (say!(words, "equations")) }
            p.fractions {
                ({
                    say!(
                        words, "equations-fractions", fractions = words.list(& fractions
                        .chances)
                    )
                })
            }
            p.note { (say!(words, "equations-help")) }
            div.figures tabindex="0" role="region" aria-label=(say!(words, "equations")) {
                table {
                    thead {
                        tr {
                            @for title in ["chips", "mover", "equation", "solution"] {
                                th.equation scope="col" {
                                    (say!(words, format!("equations-{title}")))
                                }
                            }
                        }
                    }
                    tbody {
                        @for equation in &fractions.equations {
                            tr {
                                td.equation {
                                    ({
                                        equation
                                            .position
                                            .holdings()
                                            .iter()
                                            .map(u32::to_string)
                                            .collect::<Vec<_>>()
                                            .join(" ")
                                    })
                                }
                                td.equation {
                                    @if let Some(seat) = equation.position.next().seat() {
                                        (say!(words, "seat-number", number = seat.number()))
                                    }
                                }
                                td.equation { (equation) }
                                td.equation { (equation.chance) }
                            }
                        }
                    }
                }
            }
        }
    }
}
