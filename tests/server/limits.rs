//! Past a limit the answer is a quick refusal, and other tables play on.

use std::io::{Read, Write};

use serde_json::json;

use crate::{
    client::{Answer, until, wait_for},
    servers::serve,
};

#[test]
fn bodies_messages_and_files_have_a_size() {
    let server = serve("--max-body 200 --max-upload 300");
    let host = server.endless();
    let long_name = json!({"name": "x".repeat(200)});
    assert_eq!(host.post("/seats", long_name).problem(), "413 too-large");

    let upload =
        |bytes: usize| server.post_text("/api/imports", &format!("{:bytes$}", "game = lcr"));
    assert_eq!(upload(300).status, 201);
    assert_eq!(upload(301).status, 413);

    // A chunked body does not declare its length. This one's chunk has 0x100 bytes.
    let mut chunked = server.connect();
    let head = "POST /api/tables HTTP/1.1\r\nhost: x\r\ntransfer-encoding: chunked\r\n\r\n";
    write!(chunked, "{head}100\r\n{:256}\r\n", "").unwrap();
    let mut status_line = [0; 12];
    chunked.read_exact(&mut status_line).unwrap();
    assert_eq!(&status_line, b"HTTP/1.1 413");

    let mut socket = host.socket("/live").unwrap();
    socket.table();
    socket.0.send("x".repeat(201).into()).unwrap();
    assert_eq!(socket.text(), None);
    host.play("roll").ok();
}

#[test]
fn tables_and_changes_are_counted_by_address() {
    let server = serve("--tables-per-hour 2 --changes-per-minute 3");
    let host = server.endless();
    server.endless();
    let third_table = server.post("/api/tables", json!({"game": "lcr"}));
    assert_eq!(third_table.problem(), "429 too-many-tables");

    // Starting the two rounds was two changes.
    host.join("Ann");
    assert_eq!(
        host.post("/seats", json!({"name": "Bob"})).problem(),
        "429 too-many-changes"
    );
    host.play("roll").ok();
}

#[test]
fn a_refusal_says_how_long_to_wait_if_waiting_helps() {
    let server = serve(
        "--tables-per-hour 1 --changes-per-minute 1 --guesses-per-minute 1 --moves-per-round 1 \
         --analysis-queue 0",
    );
    let wait = |answer: Answer| {
        assert_eq!(answer.status, 429, "{answer:?}");
        let header = answer.headers.get("retry-after")?;
        Some(header.to_str().unwrap().parse::<u64>().unwrap())
    };
    let minutes = |answer| wait(answer).map(|seconds| seconds.div_ceil(60));
    let host = server.endless();
    assert_eq!(
        minutes(server.post("/api/tables", json!({"game": "lcr"}))),
        Some(60)
    );
    assert_eq!(minutes(host.patch("", json!({"timer": 30}))), Some(1));
    assert_eq!(wait(server.get("/api/odds?game=lcr")), Some(10));
    assert_eq!(wait(server.get("/odds?game=lcr")), Some(10));

    host.play("roll").ok();
    assert_eq!(wait(host.play("roll")), None);

    assert_eq!(server.get("/t/XXXXXX").status, 404);
    assert_eq!(minutes(server.get("/t/XXXXXX")), Some(1));

    let closed = serve("--tables-per-hour 0");
    assert_eq!(
        wait(closed.post("/api/tables", json!({"game": "lcr"}))),
        None
    );
}

#[test]
fn by_default_300_wrong_codes_a_minute_are_all_that_pages_and_api_allow() {
    let server = serve("");
    let host = server.endless();
    let wrong_paths = [
        "/api/tables/XXXXXX",
        "/t/XXXXXX",
        "/api/tables/malformed/record",
        "/join?code=0",
        "/t/0/panels/menu",
    ];
    for path in wrong_paths.iter().cycle().take(300) {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    assert_eq!(server.get("/t/XXXXXX").status, 429);
    assert_eq!(server.get("/join?code=0").status, 429);

    // A right guess must give nothing away either, whatever token comes with it.
    assert_eq!(host.stranger().get("").problem(), "429 too-many-guesses");
    let guesser = host.with("authorization", "Bearer guess");
    assert_eq!(guesser.get("").problem(), "429 too-many-guesses");
    host.play("roll").ok();
}

#[test]
fn forwarded_addresses_count_only_from_a_named_proxy() {
    for (flags, for_new_address) in [("", 429), ("--trusted-proxy 127.0.0.0/8", 404)] {
        let server = serve(&format!("--guesses-per-minute 1 {flags}"));
        let guess_from = |hops: &str| server.with("x-forwarded-for", hops).get("/t/XXXXXX").status;
        assert_eq!(guess_from("192.0.2.1"), 404);
        assert_eq!(guess_from("192.0.2.2"), for_new_address);
        // The client itself can write whatever stands at the left.
        assert_eq!(guess_from("192.0.2.3, 192.0.2.1"), 429);
        // These two are in one /64.
        assert_eq!(guess_from("2001:db8::1"), for_new_address);
        assert_eq!(guess_from("2001:db8::2"), 429);
    }
}

#[test]
fn sockets_are_counted_by_table_and_by_address() {
    let server = serve("--sockets-per-table 2 --sockets-per-address 3");
    let one = server.endless();
    let other = server.endless();
    let first_two = [one.socket("/live").unwrap(), one.socket("/live").unwrap()];
    assert_eq!(one.socket("/live").err(), Some(429));

    let _third = other.socket("/live").unwrap();
    assert_eq!(other.socket("/live").err(), Some(429));
    drop(first_two);
    until("a place comes free", || other.socket("/live").ok());
}

#[test]
fn rounds_and_tables_have_a_length() {
    let server = serve("--moves-per-round 2 --entries-per-table 5");
    let host = server.endless();
    host.play("roll").ok();
    host.play("roll").ok();
    assert_eq!(host.play("roll").problem(), "429 too-many-moves");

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
    let answer_to = |unfinished: &str| {
        let mut stream = server.connect();
        stream.write_all(unfinished.as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert_eq!(answer_to("GET / HTTP/1.1\r\nhost"), "");
    let half_a_body = "POST /api/tables HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{";
    assert!(answer_to(half_a_body).starts_with("HTTP/1.1 408"));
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

#[test]
fn large_uploads_are_taken_one_at_a_time() {
    let server = serve("");
    let file = format!("game = lcr; players = Ann, Bob\n#{}", " ".repeat(9 << 20));
    assert_eq!(server.post_text("/api/imports", &file).status, 201);

    // This one stops just short of its end, and so keeps its turn.
    let length = file.len() + 1;
    let head = format!("POST /api/imports HTTP/1.1\r\nhost: a\r\ncontent-length: {length}\r\n\r\n");
    let unfinished = head + &file;
    let is_refused = || match server.try_send("POST", "/api/imports", &file) {
        Ok(answer) => answer.status == 429,
        // The server may close the connection before the rest is sent.
        Err(_) => true,
    };
    // The other can overtake it, and then it is the one that is refused and must begin again.
    let slow = until("another is refused", || {
        let mut slow = server.connect();
        slow.write_all(unfinished.as_bytes()).ok()?;
        is_refused().then_some(slow)
    });
    server.open(json!({"game": "lcr"}));

    drop(slow);
    wait_for("the turn is free again", || !is_refused());
}
