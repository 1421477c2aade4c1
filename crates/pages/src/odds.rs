//! The odds page: one set of rules or two side by side. Its address holds all of it, so it can be shared.

use dicecup_host::{
    report::SeatChances,
    study::{self, Study},
};
use dicecup_odds::{Fate, Method, Odds};
use dicecup_rules::{Game, Rules, Setup};
use dicecup_table::Refusal;
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{Frame, Query, chart, fields, pieces::icon};

/// What stands before the keys of the second set of rules.
const SECOND: &str = "b-";

/// One side's keys, as the form sent them or a link gives them.
fn side<'a>(query: &'a Query, prefix: &str) -> Vec<(&'a str, &'a str)> {
    let own = query.pairs().filter_map(|(key, value)| Some((key.strip_prefix(prefix)?, value)));
    let mut pairs: Vec<_> = own.filter(|(key, _)| !key.starts_with(SECOND) && *key != "compare").collect();
    let value =
        |pairs: &[(&str, &'a str)], wanted| pairs.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value);
    // The form says which game its fields were drawn for. Under another they mean nothing.
    if value(&pairs, "was").is_some_and(|was| Some(was) != value(&pairs, "game")) {
        pairs.retain(|(key, _)| *key == "game");
    }
    pairs.retain(|(key, _)| *key != "was");
    let game = value(&pairs, "game").unwrap_or(Game::ALL[0].name());
    let for_crowds = game.parse().is_ok_and(|rules: Rules| !rules.has_choices());
    let missing = [("game", game), ("players", if for_crowds { "6" } else { "2" })]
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
    [("", side(query, ""))].into_iter().chain(second.map(|pairs| (SECOND, pairs))).collect()
}

/// The setups that the page needs studied.
pub fn setups(query: &Query) -> Vec<Result<Setup, Refusal>> {
    sides(query).into_iter().map(|(_, pairs)| study::setup(pairs.into_iter())).collect()
}

/// The page, given for each of the [`setups`] its study, or why there is none.
pub fn page(frame: Frame, query: &Query, studies: &[Result<Study, String>]) -> String {
    let (words, sides, setups) = (frame.words, sides(query), setups(query));
    let links =
        sides.iter().zip(&setups).filter_map(|((prefix, _), setup)| Some(shortest_query(setup.as_ref().ok()?, prefix)));
    let address = frame.site.address(&format!("/odds?{}", links.collect::<Vec<_>>().join("&")));
    let titles = if sides.len() == 1 { [None; 2] } else { ["rules-a", "rules-b"].map(Some) };
    let body = html! {
        (frame.masthead())
        main.sheet.broad {
            h1 { (say!(words, "odds-page")) }
            p.note { (say!(words, "odds-intro")) }
            form.study action=(frame.url("/odds")) {
                div.pair { @for (((prefix, pairs), setup), title) in sides.iter().zip(&setups).zip(titles) { (form(words, title, prefix, pairs, setup.as_ref().ok())) } }
                div.actions {
                    button.primary { (say!(words, "work-out")) }
                    @if sides.len() == 1 { button name="compare" value="yes" { (say!(words, "compare")) } }
                    @else { button name="compare" value="no" { (say!(words, "stop-comparing")) } }
                }
            }
            div.pair { @for study in studies { (results(frame, study, sides.len() == 1)) } }
            (fields::link(words, "share-odds", &address))
        }
    };
    frame.page(&say!(words, "odds-page"), "odds", body)
}

/// A query for the setup that leaves out what goes without saying.
fn shortest_query(setup: &Setup, prefix: &str) -> String {
    let count = setup.players().len().to_string();
    let plain = [("game", setup.game().name()), ("players", &count)];
    let usual: Vec<_> = study::setup(plain.into_iter()).iter().flat_map(Setup::settings).collect();
    let unusual: Vec<_> = setup.settings().filter(|setting| !usual.contains(setting)).collect();
    let plain = plain.into_iter().filter(|(key, _)| !unusual.iter().any(|(given, _)| given == key));
    let pairs = plain.chain(unusual.iter().map(|(key, value)| (*key, value.as_str())));
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs.map(|(key, value)| (format!("{prefix}{key}"), value)))
        .finish()
}

fn form(words: Words, title: Option<&str>, prefix: &str, pairs: &[(&str, &str)], setup: Option<&Setup>) -> Markup {
    let given = |wanted| pairs.iter().find(|(key, _)| *key == wanted).map_or("", |(_, value)| *value);
    let rules = setup.map(Setup::rules).or_else(|| given("game").parse().ok()).unwrap_or(Game::ALL[0].rules());
    let (game, (least, most)) = (rules.game(), rules.game().players().into_inner());
    let games = Game::ALL.iter().map(|game| (game.to_string(), words.title(&game.rules())));
    let count = setup.map_or(given("players").to_owned(), |setup| setup.players().len().to_string());
    html! {
        div.card {
            @if let Some(title) = title { h2 { (say!(words, title)) } }
            input type="hidden" name={ (prefix) "was" } value=(game);
            div {
                (fields::choice(&format!("{prefix}game"), &say!(words, "game"), game.name(), games))
                label.field { span { (say!(words, "player-count")) } input type="number" name={ (prefix) "players" } value=(count) min=(least) max=(most) required; }
                details open[setup.is_none()] {
                    summary { (say!(words, "house-rules")) }
                    (fields::house_rules(words, &rules, prefix))
                    (fields::text(words, "start", &format!("{prefix}start"), given("start")))
                }
            }
        }
    }
}

/// The house rules that differ from the game's own, in words.
fn unusual(words: Words, rules: &Rules) -> String {
    let say = |(key, value): (&str, String)| match (
        say!(words, format!("rule-{key}")),
        words.find(&format!("value-{key}-{value}"), None),
    ) {
        (label, _) if value == "true" => label.into_owned(),
        (label, word) => format!("{label}: {}", word.unwrap_or(value.into())),
    };
    rules.changes().map(say).collect::<Vec<_>>().join(" · ")
}

/// Which seats are best, as far as the error lets them be told apart.
fn verdict(words: Words, odds: &Odds) -> String {
    let prospects = odds.chances.iter().map(|&chance| if odds.fate == Fate::Lose { -chance } else { chance });
    let top = prospects.clone().fold(f64::MIN, f64::max);
    let best: Vec<usize> =
        (1..).zip(prospects).filter(|(_, own)| top - own <= odds.error + 1e-9).map(|(seat, _)| seat).collect();
    say!(
        words,
        if best.len() == odds.chances.len() { "no-best-seat" } else { "best-seats" },
        count = best.len(),
        seats = words.list(&best)
    )
    .into()
}

fn results(frame: Frame, study: &Result<Study, String>, alone: bool) -> Markup {
    let words = frame.words;
    let study = match study {
        Ok(study) => study,
        Err(reason) => return html! { p.card.warning role="alert" { (reason) } },
    };
    let (odds, rules, exact) = (&study.odds, study.setup.rules(), study.odds.method == Method::Exact);
    let title = say!(words, "chance-by-seat", goal = odds.fate.name());
    let bar = |(number, &value): (usize, &f64)| chart::Bar {
        label: say!(words, "seat-number", number = number).into(),
        value,
        text: words.percent(value, if odds.error < 0.002 { 2 } else { 1 }),
    };
    let bars: Vec<_> = (1..).zip(&odds.chances).map(bar).collect();
    let bins: Vec<_> = study.sample.histogram(40).into_iter().map(|(turns, share)| (*turns.start(), share)).collect();
    let fair_share = SeatChances::from(odds).fair_share();
    let downloads = |route: &str| {
        html! {
            div.actions {
                a.button href={ (frame.url(route)) "?" (shortest_query(&study.setup, "")) } download { (icon("file")) (say!(words, "download-csv")) }
                button data-save-chart { (icon("chart")) (say!(words, "download-chart")) }
            }
        }
    };
    let seats = html! {
        h2 { (words.title(&rules)) ", " (say!(words, "player-total", count = odds.chances.len())) }
        p.note { (unusual(words, &rules)) }
        div.chart { (PreEscaped(chart::bars(&title, &bars, &say!(words, "fair-share", share = words.percent(fair_share, 2))))) }
        p.best { (verdict(words, odds)) }
        p.method {
            @if exact { (say!(words, "method-exact")) } @else { (say!(words, "method-estimated", error = words.percent(odds.error.max(0.0001), 2))) }
            @if rules.has_choices() { " " (say!(words, "best-play")) }
            @if odds.no_winner > 1e-6 { " " (say!(words, "no-winner-chance", chance = words.percent(odds.no_winner, 1))) }
        }
        (downloads("/api/odds.csv"))
    };
    let lengths = html! {
        @if let Some((mean, median)) = study.mean_turns().zip(study.sample.percentile(0.5)) {
            div.chart { (PreEscaped(chart::histogram(&say!(words, "game-length"), &bins, &say!(words, "turns"), |share| words.percent(share, 0)))) }
            p { (say!(words, "length-text", mean = words.decimal(mean, 1), median = median, games = words.count(study.sample.games()))) }
            (downloads("/api/lengths.csv"))
        }
    };
    html! { @if alone { section.card { (seats) } section.card { (lengths) } } @else { div.column { section.card { (seats) } section.card { (lengths) } } } }
}
