//! Requests as browsers, proxies and other programs really send them.

use std::io::{Read, Write};

use serde_json::json;

use crate::{client::Client, servers::serve};

/// The answer to these bytes, in lower case.
fn raw(server: &Client, request: impl AsRef<[u8]>) -> String {
    let (mut stream, mut answer) = (server.connect(), Vec::new());
    stream.write_all(request.as_ref()).unwrap();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).to_lowercase()
}

#[test]
fn a_shared_link_may_have_picked_up_parameters() {
    let server = serve("");
    let page = server.get("/odds?game=lcr&players=3&fbclid=x&utm_source=y");
    assert!(
        page.status == 200 && page.text.contains("30.68"),
        "{page:?}"
    );
}

#[test]
fn another_applications_cookie_does_not_lose_the_seat() {
    let server = serve("");
    let opened = server.post("/api/tables", json!({"game": "lcr"})).ok();
    let [code, token] = ["code", "token"].map(|key| opened[key].as_str().unwrap());
    let settings = |cookies: String| {
        raw(
            &server,
            format!("GET /t/{code}/panels/menu HTTP/1.1\r\nHost: x\r\nConnection: close\r\nCookie: {cookies}\r\n\r\n"),
        )
        .contains("settings")
    };
    assert!(settings(format!("other=Zoé; dicecup={token}")) && !settings("other=Zoé".into()));
}

#[test]
fn a_quality_of_zero_means_no() {
    let server = serve("");
    let home = |wanted| server.with("accept-language", wanted).get("/").text;
    assert!(
        home("fr;q=0, en").contains("<html lang=\"en\"")
            && home("fr;q=0.5").contains("<html lang=\"fr\"")
    );
    let page = home("en");
    let style = page.split('"').find(|text| text.ends_with(".css")).unwrap();
    let zipped = |wanted| {
        raw(
            &server,
            format!("GET {style} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nAccept-Encoding: {wanted}\r\n\r\n"),
        )
        .contains("content-encoding: gzip")
    };
    assert_eq!(["gzip;q=0", "br, GZIP;q=0.5"].map(zipped), [false, true]);
}

#[test]
fn each_mistake_gets_the_answer_that_http_prescribes() {
    let server = serve("");
    let (host, close) = (server.endless(), "Host: x\r\nConnection: close");
    let upgrade = "Host: x\r\nConnection: upgrade, close\r\nUpgrade: websocket\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";
    let cases = [
        (
            format!("PUT /api/tables HTTP/1.1\r\n{close}\r\n\r\n"),
            " 405 ",
            "allow: post",
        ),
        (
            format!(
                "POST /api/tables HTTP/1.1\r\n{close}\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"
            ),
            " 400 ",
            "",
        ),
        (
            "GET / HTTP/1.1\r\nConnection: close\r\n\r\n".into(),
            " 400 ",
            "",
        ),
        (
            format!(
                "GET /api/tables/{}/live HTTP/1.1\r\n{upgrade}\r\nSec-WebSocket-Version: 8\r\n\r\n",
                host.code()
            ),
            " 4",
            "sec-websocket-version: 13",
        ),
    ];
    for (request, status, header) in cases {
        let answer = raw(&server, &request);
        assert!(
            answer[8..].starts_with(status) && answer.contains(header),
            "{request}{answer}"
        );
    }

    let mut socket = host.socket("/live").unwrap();
    socket
        .0
        .send(tungstenite::Message::text("x".repeat(70_000)))
        .unwrap();
    let closed =
        std::iter::repeat_with(|| socket.0.read().unwrap()).find(tungstenite::Message::is_close);
    assert!(
        matches!(closed, Some(tungstenite::Message::Close(Some(frame))) if u16::from(frame.code) == 1009)
    );
}

#[test]
fn a_command_that_names_what_it_saw_is_refused_once_that_has_changed() {
    let server = serve("");
    let host = server.open(json!({"game": "lcr", "rules": {"players": "Ann, Bob, Cy, Di"}}));
    let seen = host.table()["version"].clone();
    let remove = |seat: u8| {
        host.send(
            "DELETE",
            &format!("/seats/{seat}?version={seen}"),
            json!({}),
        )
    };
    remove(2).ok();
    assert_eq!(remove(3).problem(), "409 outdated");
    assert_eq!(host.table()["seats"].as_array().unwrap().len(), 3);
}

#[test]
fn a_pages_csv_has_its_readers_form_and_the_apis_stays_plain() {
    let server = serve("");
    let server = server.with("accept-language", "fr");
    let [page, api] = [
        "/odds.csv?game=lcr&players=3",
        "/api/odds.csv?game=lcr&players=3",
    ]
    .map(|path| server.get(path).text);
    assert!(
        page.starts_with('\u{feff}') && page.contains(";0,3068"),
        "{page}"
    );
    assert!(api.starts_with("seat,") && api.contains(",0.3068"), "{api}");
}

#[test]
fn a_forwarded_address_may_have_a_port() {
    let server = serve("--trusted-proxy 127.0.0.1 --tables-per-hour 1");
    let open = |from| {
        server
            .with("x-forwarded-for", from)
            .post("/api/tables", json!({"game": "lcr"}))
            .status
    };
    assert_eq!(
        ["192.0.2.4:5000", "192.0.2.5:5000", "192.0.2.4"].map(open),
        [201, 201, 429]
    );
}

#[test]
fn an_upload_of_too_many_moves_is_not_worth_trying_again() {
    let file = "game = lcr; players = Ann, Bob; ...; ...; ...";
    assert_eq!(
        serve("--moves-per-round 2")
            .try_send("POST", "/api/imports", file)
            .unwrap()
            .problem(),
        "422 file-too-long"
    );
}
