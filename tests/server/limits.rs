//! Past a limit the answer is a quick refusal, and other tables play on.

use std::io::{Read, Write};

use serde_json::json;

use crate::{client::until, servers::serve};

#[test]
fn bodies_messages_and_files_have_a_size() {
    let server = serve("--max-body 200 --max-upload 300");
    let host = server.endless();
    assert_eq!(
        host.post("/seats", json!({"name": "x".repeat(200)}))
            .problem(),
        "413 too-large"
    );
    let file = |length: usize| {
        server
            .try_send("POST", "/api/imports", &format!("{:length$}", "game = lcr"))
            .unwrap()
            .status
    };
    assert_eq!([file(300), file(301)], [201, 413]);

    let mut chunked = server.connect();
    write!(chunked, "POST /api/tables HTTP/1.1\r\nhost: x\r\ntransfer-encoding: chunked\r\n\r\n100\r\n{:256}\r\n", "")
        .unwrap();
    let mut status = [0; 12];
    chunked.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");

    let mut socket = host.socket("/live").unwrap();
    socket.0.send("x".repeat(201).into()).unwrap();
    assert!(socket.text().is_none() || socket.text().is_none());
    host.play("roll").ok();
}

#[test]
fn tables_and_changes_are_counted_by_address() {
    let server = serve("--tables-per-hour 2 --changes-per-minute 3");
    let (host, _) = (server.endless(), server.endless());
    assert_eq!(
        server.post("/api/tables", json!({"game": "lcr"})).problem(),
        "429 too-many-tables"
    );
    host.join("Ann");
    assert_eq!(
        host.post("/seats", json!({"name": "Bob"})).problem(),
        "429 too-many-changes"
    );
    host.play("roll").ok();
}

#[test]
fn by_default_300_wrong_codes_a_minute_are_all_that_pages_and_api_allow() {
    let server = serve("");
    let host = server.endless();
    for path in [
        "/api/tables/XXXXXX",
        "/t/XXXXXX",
        "/api/tables/malformed/record",
        "/join?code=0",
        "/t/0/panels/menu",
    ]
    .repeat(60)
    {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    assert_eq!(
        [
            server.get("/t/XXXXXX").status,
            server.get("/join?code=0").status
        ],
        [429; 2]
    );
    // A right guess must give nothing away either, whatever token comes with it.
    assert_eq!(host.stranger().get("").problem(), "429 too-many-guesses");
    assert_eq!(
        host.with("authorization", "Bearer guess").get("").problem(),
        "429 too-many-guesses"
    );
    host.play("roll").ok();
}

#[test]
fn forwarded_addresses_count_only_from_a_named_proxy() {
    for (flags, second) in [("", 429), ("--trusted-proxy 127.0.0.0/8", 404)] {
        let server = serve(&format!("--guesses-per-minute 1 {flags}"));
        let guess = |forwarded: &str| {
            server
                .with("x-forwarded-for", forwarded)
                .get("/t/XXXXXX")
                .status
        };
        assert_eq!(
            [
                guess("192.0.2.1"),
                guess("192.0.2.2"),
                guess("192.0.2.3, 192.0.2.1")
            ],
            [404, second, 429]
        );
        assert_eq!([guess("2001:db8::1"), guess("2001:db8::2")], [second, 429]);
    }
}

#[test]
fn sockets_are_counted_by_table_and_by_address() {
    let server = serve("--sockets-per-table 2 --sockets-per-address 3");
    let (one, other) = (server.endless(), server.endless());
    let held = [&one, &one].map(|table| table.socket("/live").unwrap());
    assert_eq!(one.socket("/live").err(), Some(429));
    let _third = other.socket("/live").unwrap();
    assert_eq!(other.socket("/live").err(), Some(429));
    drop(held);
    until("a place comes free", || other.socket("/live").ok());
}

#[test]
fn rounds_and_tables_have_a_length() {
    let server = serve("--moves-per-round 2 --entries-per-table 5");
    let host = server.endless();
    assert_eq!([(); 3].map(|()| host.play("roll").status), [200, 200, 429]);
    host.play("abandon").ok();
    assert_eq!(
        host.post("/rounds", json!({})).problem(),
        "429 table-too-long"
    );
    assert!(host.get("/record").text.ends_with("abandon\n"));
}

#[test]
fn slow_requests_are_cut_off() {
    let server = serve("--request-timeout 1");
    let answer_to = |start: &str| {
        let (mut stream, mut answer) = (server.connect(), String::new());
        stream.write_all(start.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert_eq!(answer_to("GET / HTTP/1.1\r\nhost"), "");
    assert!(
        answer_to("POST /api/tables HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{")
            .starts_with("HTTP/1.1 408")
    );
}

#[test]
fn analysis_is_refused_once_its_queue_is_full() {
    let server = serve("--analysis-queue 0");
    assert_eq!(
        server.get("/api/odds?game=lcr&players=3").problem(),
        "429 busy"
    );
    server.endless().play("roll").ok();
}
