//! The pages, as far as they can be tested without a browser. A debug build panics on a missing message.

use serde_json::json;

use crate::servers::serve;

const HOSTILE: &str = "<img src onerror>&\"x";

#[test]
fn every_page_draws_in_every_language_and_keeps_names_as_text() {
    let server = serve("");
    for (game, language, children) in [
        ("lcr-wild", "en", false),
        ("neighbor", "fr", true),
        ("blitz", "fr", false),
        ("421", "en", false),
    ] {
        let host = server
            .open(json!({"game": game, "children": children, "hints": true, "chip_value": 50, "currency": "<xy>"}));
        for name in [HOSTILE, "Bob"] {
            host.post("/seats", json!({ "name": name })).ok();
        }
        let mut browser = host.with("accept-language", language);
        browser.url.clone_from(&server.url);
        let check = |path: &str| {
            let page = browser.get(&path.replace('…', &format!("/t/{}", host.code())));
            assert!(
                page.status == 200
                    && !page.text.contains("<img src onerror")
                    && !page.text.contains("<xy>"),
                "{path}: {page:?}"
            );
            assert!(
                page.headers["content-security-policy"]
                    .to_str()
                    .unwrap()
                    .starts_with("default-src 'none'")
            );
            page.text
        };
        assert!(check("…").contains("&lt;img src onerror&gt;&amp;&quot;x"));
        _ = [
            "/",
            "/?children",
            &format!("/new?game={game}"),
            &format!("/odds?game={game}&b-game=lcr"),
            "…?tv",
            "…/panels/game",
        ]
        .map(check);
        let mut table = host.post("/rounds", json!({})).ok();
        for _ in 0..60 {
            let Some(next) = table["round"]["next"].as_object() else {
                break;
            };
            table = host
                .play(next.get("choices").map_or("roll", |choices| {
                    choices
                        .as_array()
                        .unwrap()
                        .last()
                        .unwrap()
                        .as_str()
                        .unwrap()
                }))
                .ok();
            check("…");
        }
        host.play("abandon");
        _ = ["…", "…/rounds/1", "…/rounds/1/replay?move=3"].map(check);
        _ = ["menu", "invite", "rules", "tally", "players", "settings"]
            .map(|panel| check(&format!("…/panels/{panel}")));
    }
}

#[test]
fn a_sub_path_works_whether_the_proxy_strips_it_or_not() {
    let server = serve("--public-url https://example.org/dice/");
    let opened = server
        .with("origin", "https://example.org")
        .post("/dice/api/tables", json!({"game": "lcr"}));
    let code = opened.ok()["code"].as_str().unwrap().to_owned();
    let cookie = opened.headers["set-cookie"].to_str().unwrap();
    assert!(
        cookie.contains(&format!("Path=/dice/t/{code};"))
            && cookie.contains("HttpOnly")
            && cookie.ends_with("Secure")
    );
    assert_eq!(
        server
            .get(&format!("/t/{}?tv", code.to_lowercase()))
            .headers["location"],
        format!("/dice/t/{code}?tv")
    );
    assert!(
        server
            .get(&format!("/dice/t/{code}/panels/invite"))
            .text
            .contains(&format!("https://example.org/dice/t/{code}"))
    );
    assert!(
        server
            .get(&format!("/t/{code}?tv"))
            .text
            .contains(&format!("src=\"/dice/t/{code}/qr.svg\""))
    );
    assert_eq!(
        server.get(&format!("/dice/t/{code}/qr.svg")).headers["content-type"],
        "image/svg+xml"
    );
    assert_eq!(server.get("/dice").text, server.get("/").text);
}

#[test]
fn a_currency_sign_stays_text() {
    let server = serve("");
    let settings = json!({"game": "lcr", "rolls": "real", "rules": {"players": 2, "chips": 1}, "chip_value": 50, "currency": "<xy>"});
    let host = server.open(settings);
    host.post("/rounds", json!({})).ok();
    host.play("C").ok();
    for path in ["?tv", "/panels/tally"] {
        let page = server.get(&format!("/t/{}{path}", host.code())).text;
        assert!(
            page.contains("&lt;xy&gt;") && !page.contains("<xy>"),
            "{page}"
        );
    }
}

#[test]
fn only_a_lan_server_lists_its_tables() {
    for (flags, listed) in [("", false), ("--lan --listen 127.0.0.1:0", true)] {
        let server = serve(flags);
        let host = server.endless();
        assert_eq!(server.get("/").text.contains(host.code()), listed);
    }
}

#[test]
fn the_odds_page_calls_no_seat_best_in_a_fair_game_and_tells_compared_rules_apart() {
    let server = serve("");
    let fair = server.get("/odds?game=neighbor&players=6&chips=20").text;
    assert!(
        !fair.contains(" is best") && !fair.contains(" are best"),
        "{fair}"
    );
    let compared = server
        .get("/odds?game=lcr&players=3&b-game=lcr&b-players=3&b-start=3,3,5")
        .text;
    assert!(
        ["Seat 3 is best", "Rules A:", "Rules B:"]
            .iter()
            .all(|text| compared.contains(text)),
        "{compared}"
    );
}

#[test]
fn the_coach_calls_only_the_best_move_best_and_an_open_round_is_never_certain() {
    let server = serve("");
    let page = |start: &str, dice: &str| {
        let host = server.open(json!({"game": "blitz", "rolls": "real", "hints": true, "rules": {"players": 2, "first": 1, "start": start}}));
        host.post("/rounds", json!({})).ok();
        host.play(dice).ok();
        let mut browser = host.clone();
        browser.url = format!("{}/t/{}", server.url, host.code());
        let mut socket = browser.socket("/live").unwrap();
        std::iter::repeat_with(|| socket.text().unwrap())
            .find(|text| text.contains("Best: "))
            .unwrap();
        browser.get("").text
    };
    let winning = page("4900, 1500", "1 5 2 3 4");
    let rolling_on = winning
        .split("<button")
        .filter(|button| button.contains("data-move=\"keep"));
    assert_eq!(
        rolling_on
            .map(|button| button
                .split("</button>")
                .next()
                .unwrap()
                .contains("the best move"))
            .collect::<Vec<_>>(),
        [false; 3]
    );
    let hopeless = page("0, 4950", "5 2 3 3 4");
    assert!(
        hopeless.contains("under 1%") && hopeless.contains("over 99%"),
        "{hopeless}"
    );
}
