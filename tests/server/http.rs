//! Requests as browsers, proxies and other programs really send them.

use std::io::{Read, Write};

use serde_json::json;
use tungstenite::Message;

use crate::{client::Client, servers::serve};

/// Sends these exact bytes, and returns the whole answer in lower case.
fn send_raw(server: &Client, request: &str) -> String {
    let mut stream = server.connect();
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).to_lowercase()
}

/// The head of a request that begins with `line`, such as `GET /`, and has these more `headers`.
fn head(line: &str, headers: &[&str]) -> String {
    let mut head = format!("{line} HTTP/1.1\r\nHost: x\r\nConnection: upgrade, close\r\n");
    for header in headers {
        head += &format!("{header}\r\n");
    }
    head + "\r\n"
}

#[test]
fn a_shared_link_may_have_picked_up_parameters() {
    let server = serve("");
    let page = server.get("/odds?game=lcr&players=3&fbclid=x&utm_source=y");
    assert_eq!(page.status, 200);
    assert!(page.text.contains("30.68"), "{page:?}");
}

#[test]
fn another_applications_cookie_does_not_lose_the_seat() {
    let server = serve("");
    let opened = server.post("/api/tables", json!({"game": "lcr"})).ok();
    let menu = format!("GET /t/{}/panels/menu", opened["code"].as_str().unwrap());
    let is_taken_for_host = |cookies: &str| {
        let request = head(&menu, &[&format!("Cookie: {cookies}")]);
        send_raw(&server, &request).contains("settings")
    };
    let token = opened["token"].as_str().unwrap();
    assert!(is_taken_for_host(&format!(
        "other=Zoé; nameless; dicecup={token}"
    )));
    assert!(!is_taken_for_host("other=Zoé"));
}

#[test]
fn a_quality_of_zero_means_no() {
    let server = serve("");
    let home = |languages| server.with("accept-language", languages).get("/").text;
    assert!(home("fr;q=0, en").contains("<html lang=\"en\""));
    assert!(home("fr;q=0.5").contains("<html lang=\"fr\""));

    let page = home("en");
    let style = page.split('"').find(|text| text.ends_with(".css")).unwrap();
    let comes_gzipped = |codings: &str| {
        let request = head(
            &format!("GET {style}"),
            &[&format!("Accept-Encoding: {codings}")],
        );
        send_raw(&server, &request).contains("content-encoding: gzip")
    };
    assert!(!comes_gzipped("gzip;q=0"));
    assert!(comes_gzipped("br, GZIP;q=0.5"));
}

#[test]
fn each_mistake_gets_the_answer_that_http_prescribes() {
    let server = serve("");
    let host = server.endless();
    let check = |request: String, status: u16, header: &str| {
        let answer = send_raw(&server, &request);
        assert!(
            answer.starts_with(&format!("http/1.1 {status} ")),
            "{request}{answer}"
        );
        assert!(answer.contains(header), "{request}{answer}");
    };
    check(head("PUT /api/tables", &[]), 405, "allow: post");
    check(head("POST /metrics", &[]), 405, "allow: get,head");
    let broken_chunk = head("POST /api/tables", &["Transfer-Encoding: chunked"]) + "zz\r\n";
    check(broken_chunk, 400, "connection: close");
    let without_host = "GET / HTTP/1.1\r\nConnection: close\r\n\r\n";
    check(without_host.to_owned(), 400, "content-type: text/html");
    let old_handshake = [
        "Upgrade: websocket",
        "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
        "Sec-WebSocket-Version: 8",
    ];
    let live = format!("GET /api/tables/{}/live", host.code());
    check(
        head(&live, &old_handshake),
        400,
        "sec-websocket-version: 13",
    );

    let mut socket = host.socket("/live").unwrap();
    socket.0.send(Message::text("x".repeat(70_000))).unwrap();
    let close_frame = loop {
        if let Message::Close(frame) = socket.0.read().unwrap() {
            break frame.unwrap();
        }
    };
    assert_eq!(u16::from(close_frame.code), 1009);
}

#[test]
fn a_head_request_gets_a_gets_headers_and_no_body() {
    let server = serve("");
    let host = server.endless();
    let answer = send_raw(&server, &head(&format!("HEAD /t/{}", host.code()), &[]));
    assert!(answer.starts_with("http/1.1 200 "), "{answer}");
    assert!(answer.contains("content-type: text/html"), "{answer}");
    assert!(answer.ends_with("\r\n\r\n"), "{answer}");
}

#[test]
fn a_command_that_names_what_it_saw_is_refused_once_that_has_changed() {
    let server = serve("");
    let host = server.open(json!({"game": "lcr", "rules": {"players": "Ann, Bob, Cy, Di"}}));
    let seen = host.table()["version"].clone();
    host.delete(&format!("/seats/2?version={seen}")).ok();
    assert_eq!(
        host.delete(&format!("/seats/3?version={seen}")).problem(),
        "409 outdated"
    );
    assert_eq!(host.table()["seats"].as_array().unwrap().len(), 3);
}

#[test]
fn a_pages_csv_has_its_readers_form_and_the_apis_stays_plain() {
    let server = serve("");
    let in_french = server.with("accept-language", "fr");
    let for_reader = in_french.get("/odds.csv?game=lcr&players=3").text;
    assert!(for_reader.starts_with('\u{feff}'), "{for_reader}");
    assert!(for_reader.contains(";0,3068"), "{for_reader}");

    let for_program = in_french.get("/api/odds.csv?game=lcr&players=3").text;
    assert!(for_program.starts_with("seat,"), "{for_program}");
    assert!(for_program.contains(",0.3068"), "{for_program}");
}

#[test]
fn a_pages_csv_goes_by_its_readers_country() {
    let server = serve("");
    for (languages, chance) in [
        ("es-ES, es-MX;q=0.5", ";0,3068"),
        ("es-MX, es;q=0.9", ",0.3068"),
        ("es, es-419;q=0.9", ",0.3068"),
        ("de-AT", ";0,3068"),
        ("de-CH", ";0.3068"),
        ("de, fr-CH;q=0.9", ";0,3068"),
        ("en-GB", ",0.3068"),
        ("en-ZA", ";0,3068"),
    ] {
        let reader = server.with("accept-language", languages);
        let csv = reader.get("/odds.csv?game=lcr&players=3").text;
        assert!(csv.contains(chance), "{languages}: {csv}");
    }
}

#[test]
fn a_page_that_needs_a_token_says_which_kind() {
    let server = serve("");
    let stranger = server.endless().stranger().on_pages();
    let page = stranger.post_text("/preview", "game = lcr");
    assert_eq!(page.status, 401);
    assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
    assert_eq!(page.headers["www-authenticate"], "Bearer");
}

#[test]
fn a_forwarded_address_may_have_a_port() {
    let server = serve("--trusted-proxy 127.0.0.1 --tables-per-hour 1");
    let open_from = |address| {
        let client = server.with("x-forwarded-for", address);
        client.post("/api/tables", json!({"game": "lcr"})).status
    };
    assert_eq!(open_from("192.0.2.4:5000"), 201);
    assert_eq!(open_from("192.0.2.5:5000"), 201);
    assert_eq!(open_from("192.0.2.4"), 429);
}

#[test]
fn an_upload_of_too_many_moves_is_not_worth_trying_again() {
    let server = serve("--moves-per-round 2");
    let file = "game = lcr; players = Ann, Bob; ...; ...; ...";
    assert_eq!(
        server.post_text("/api/imports", file).problem(),
        "422 file-too-long"
    );
}
