//! The pages, as far as they can be tested without a browser. A debug build panics on a missing
//! message, so drawing a page also shows that its language has all its words.

use dicecup_words::Language;
use serde_json::json;

use crate::{client::Client, servers::serve};

const HOSTILE_NAME: &str = "<img src onerror>&\"x";
const HOSTILE_CURRENCY: &str = "<xy>";

/// Gets a page, and asserts that it is drawn with what users typed kept as text.
#[track_caller]
fn safe_page(browser: &Client, path: &str) -> String {
    let page = browser.get(path);
    assert_eq!(page.status, 200, "{path}: {page:?}");
    assert!(!page.text.contains("<img src onerror"), "{path}: {page:?}");
    assert!(!page.text.contains(HOSTILE_CURRENCY), "{path}: {page:?}");
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'"));
    page.text
}

/// Plays part of a round, and gets each page on the way in the language of `browser`.
fn draw_every_page(browser: &Client, game: &str) {
    let host = browser.open(json!({
        "game": game,
        "children": game == "neighbor",
        "hints": true,
        "chip_value": 50,
        "currency": HOSTILE_CURRENCY,
    }));
    for name in [HOSTILE_NAME, "Bob"] {
        host.post("/seats", json!({ "name": name })).ok();
    }
    let at_table = host.on_pages();
    assert!(safe_page(&at_table, "").contains("&lt;img src onerror&gt;&amp;&quot;x"));
    safe_page(&at_table, "?tv");
    safe_page(&at_table, "/panels/game");
    safe_page(browser, "/");
    safe_page(browser, "/?children");
    safe_page(browser, &format!("/new?game={game}"));
    safe_page(browser, &format!("/odds?game={game}&b-game=lcr"));

    let mut table = host.start_round();
    for _ in 0..60 {
        let next = &table["round"]["next"];
        if next.is_null() {
            break;
        }
        let next_move = match next["choices"].as_array() {
            Some(choices) => choices.last().unwrap().as_str().unwrap(),
            None => "roll",
        };
        table = host.play(next_move).ok();
        safe_page(&at_table, "");
    }
    if !table["round"]["next"].is_null() {
        host.play("abandon").ok();
    }

    for path in ["", "/records", "/rounds/1", "/rounds/1/replay?move=3"] {
        safe_page(&at_table, path);
    }
    for panel in ["menu", "invite", "rules", "tally", "players", "settings"] {
        safe_page(&at_table, &format!("/panels/{panel}"));
    }
}

#[test]
fn every_page_draws_in_every_language_and_keeps_names_as_text() {
    let server = serve("");
    for language in Language::all() {
        for game in ["lcr-wild", "neighbor", "blitz", "421"] {
            draw_every_page(&server.with("accept-language", language.code()), game);
        }
    }
}

#[test]
fn a_sub_path_works_whether_the_proxy_strips_it_or_not() {
    let server = serve("--public-url https://example.org/dice/");
    let browser = server.with("origin", "https://example.org");
    let opened = browser.post("/dice/api/tables", json!({"game": "lcr"}));
    let code = opened.ok()["code"].as_str().unwrap().to_owned();
    let cookie = opened.headers["set-cookie"].to_str().unwrap();
    let attributes: Vec<&str> = cookie.split("; ").collect();
    for attribute in ["Path=/dice", "HttpOnly", "Secure", "SameSite=Lax"] {
        assert!(attributes.contains(&attribute), "{cookie}");
    }

    let redirect = server.get(&format!("/t/{}?tv", code.to_lowercase()));
    assert_eq!(redirect.headers["location"], format!("/dice/t/{code}?tv"));
    let invitation = server.get(&format!("/dice/t/{code}/panels/invite")).text;
    assert!(invitation.contains(&format!("https://example.org/dice/t/{code}")));

    let qr_path = format!("/dice/t/{code}/qr.svg");
    let tv = server.get(&format!("/t/{code}?tv")).text;
    assert!(tv.contains(&format!("src=\"{qr_path}\"")));
    assert_eq!(
        server.get(&qr_path).headers["content-type"],
        "image/svg+xml"
    );
    assert_eq!(server.get("/dice").text, server.get("/").text);
}

#[test]
fn a_currency_sign_stays_text() {
    let server = serve("");
    let host = server.open_and_start(json!({
        "game": "lcr",
        "rolls": "real",
        "rules": {"players": 2, "chips": 1},
        "chip_value": 50,
        "currency": HOSTILE_CURRENCY,
    }));
    host.play("C").ok();
    for path in ["?tv", "/panels/tally"] {
        let page = safe_page(&host.stranger().on_pages(), path);
        assert!(page.contains("&lt;xy&gt;"), "{page}");
    }
}

#[test]
fn only_a_lan_server_lists_its_tables() {
    for (flags, is_listed) in [("", false), ("--lan --listen 127.0.0.1:0", true)] {
        let server = serve(flags);
        let host = server.endless();
        assert_eq!(server.get("/").text.contains(host.code()), is_listed);
    }
}

#[test]
fn the_odds_page_calls_no_seat_best_in_a_fair_game_and_tells_compared_rules_apart() {
    let server = serve("");
    let fair = server.get("/odds?game=neighbor&players=6&chips=20").text;
    assert!(!fair.contains(" is best"), "{fair}");
    assert!(!fair.contains(" are best"), "{fair}");

    let compared = server
        .get("/odds?game=lcr&players=3&b-game=lcr&b-players=3&b-start=3,3,5")
        .text;
    for text in ["Seat 3 is best", "Rules A:", "Rules B:"] {
        assert!(compared.contains(text), "{compared}");
    }
}

/// The page of a Blitz table with these `scores`, once the coach has spoken about a throw of
/// `dice`.
fn page_with_advice(server: &Client, scores: &str, dice: &str) -> String {
    let rules = json!({"players": 2, "first": 1, "start": scores});
    let host = server
        .open_and_start(json!({"game": "blitz", "rolls": "real", "hints": true, "rules": rules}));
    host.play(dice).ok();
    // Advice is worked out only for a page that is watching.
    let browser = host.on_pages();
    let mut socket = browser.socket("/live").unwrap();
    while !socket.text().unwrap().contains("Best: ") {}
    browser.get("").text
}

#[test]
fn the_coach_calls_only_the_best_move_best_and_an_open_round_is_never_certain() {
    let server = serve("");
    let about_to_win = page_with_advice(&server, "4900, 1500", "1 5 2 3 4");
    let buttons_that_roll_on: Vec<&str> = about_to_win
        .split("<button")
        .map(|rest| rest.split("</button>").next().unwrap())
        .filter(|button| button.contains("data-move=\"keep"))
        .collect();
    assert_eq!(buttons_that_roll_on.len(), 3);
    for button in buttons_that_roll_on {
        assert!(!button.contains("the best move"), "{button}");
    }

    let hopeless = page_with_advice(&server, "0, 4950", "5 2 3 3 4");
    assert!(hopeless.contains("under 1%"), "{hopeless}");
    assert!(hopeless.contains("over 99%"), "{hopeless}");
}
