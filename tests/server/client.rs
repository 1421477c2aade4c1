//! A blocking client for the API.

use std::{
    io::ErrorKind,
    net::TcpStream,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{HandshakeError, Message, WebSocket, client::IntoClientRequest};
use ureq::http::{HeaderMap, Request};

/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// Repeats `attempt` until it gives something. `what` names that, for when it never does.
pub fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(began.elapsed() < PATIENCE, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Waits until `condition` holds.
pub fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    until(what, || condition().then_some(()));
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    /// Asserts success, and returns the JSON, or null where there is none.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(self.status < 300, "{self:?}");
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// The answer, if it has the status 200.
    pub fn if_ok(self) -> Option<Answer> {
        (self.status == 200).then_some(self)
    }

    /// Asserts that it is a problem object, and returns its status and code, as in `409 stale`.
    #[track_caller]
    pub fn problem(&self) -> String {
        assert_eq!(
            self.headers["content-type"], "application/problem+json",
            "{self:?}"
        );
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert_eq!(problem["status"], self.status);
        assert!(problem["detail"].as_str().unwrap().len() > 10, "{self:?}");
        format!("{} {}", self.status, problem["code"].as_str().unwrap())
    }
}

/// Sends requests to paths under one `url`, always with the same headers.
#[derive(Clone)]
pub struct Client {
    pub url: String,
    agent: ureq::Agent,
    headers: Vec<(&'static str, String)>,
}

impl Client {
    pub fn new(url: &str) -> Client {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .timeout_global(Some(PATIENCE));
        Client {
            url: url.to_owned(),
            agent: config.build().into(),
            headers: Vec::new(),
        }
    }

    /// This client with one header set.
    pub fn with(&self, name: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.retain(|(known, _)| *known != name);
        client.headers.push((name, value.to_owned()));
        client
    }

    pub fn holding(&self, token: &Value) -> Client {
        self.with(
            "authorization",
            &format!("Bearer {}", token.as_str().unwrap()),
        )
    }

    /// This client, with its paths under `path`.
    pub fn under(&self, path: &str) -> Client {
        self.moved_to(format!("{}{path}", self.url))
    }

    /// This client of a table, at the same table on another `server`.
    pub fn at(&self, server: &Client) -> Client {
        self.moved_to(format!("{}/api/tables/{}", server.url, self.code()))
    }

    /// This client of a table, with its paths under the table's page in place of its API.
    pub fn on_pages(&self) -> Client {
        self.moved_to(self.url.replace("/api/tables/", "/t/"))
    }

    /// This client, with its paths under `url`.
    pub fn moved_to(&self, url: String) -> Client {
        Client {
            url,
            ..self.clone()
        }
    }

    pub fn try_send(&self, method: &str, path: &str, body: &str) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let (head, mut body) = self.agent.run(request.body(body).unwrap())?.into_parts();
        Ok(Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            text: body.read_to_string()?,
        })
    }

    pub fn send(&self, method: &str, path: &str, body: Value) -> Answer {
        self.try_send(method, path, &body.to_string()).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.try_send("GET", path, "").unwrap()
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body)
    }

    pub fn post_text(&self, path: &str, text: &str) -> Answer {
        self.try_send("POST", path, text).unwrap()
    }

    pub fn patch(&self, path: &str, body: Value) -> Answer {
        self.send("PATCH", path, body)
    }

    pub fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, json!({}))
    }

    /// Opens a table, and returns its host's client, whose paths start at the table.
    pub fn open(&self, settings: Value) -> Client {
        let opened = self.post("/api/tables", settings).ok();
        let path = format!("/api/tables/{}", opened["code"].as_str().unwrap());
        self.holding(&opened["token"]).under(&path)
    }

    /// Opens a table as [`Client::open`] does, and starts its first round.
    pub fn open_and_start(&self, settings: Value) -> Client {
        let host = self.open(settings);
        host.start_round();
        host
    }

    /// A started table of a game so long that it does not end.
    pub fn endless(&self) -> Client {
        let rules = json!({"players": 3, "start": [1000, 1000, 1000]});
        self.open_and_start(json!({"game": "lcr", "rules": rules}))
    }

    /// The code of this client's table.
    pub fn code(&self) -> &str {
        self.url.rsplit('/').next().unwrap()
    }

    /// A client of the same table, with no token.
    pub fn stranger(&self) -> Client {
        Client::new(&self.url)
    }

    /// Seats a new device under `name`, and returns its client.
    pub fn join(&self, name: &str) -> Client {
        let seated = self.stranger().post("/seats", json!({ "name": name })).ok();
        self.holding(&seated["token"])
    }

    pub fn table(&self) -> Value {
        self.get("").ok()
    }

    #[track_caller]
    pub fn start_round(&self) -> Value {
        self.post("/rounds", json!({})).ok()
    }

    /// Lets a bot play each of the first three seats, which are all that an endless table has.
    pub fn hand_seats_to_bots(&self) {
        for seat in 1..=3 {
            self.patch(&format!("/seats/{seat}"), json!({"bot": "casual"}))
                .ok();
        }
    }

    /// Makes a move in answer to the table as it stands.
    pub fn play(&self, text: &str) -> Answer {
        self.post(
            "/moves",
            json!({"version": self.table()["version"], "move": text}),
        )
    }

    /// Opens a WebSocket, or returns the status that refused it.
    pub fn socket(&self, path: &str) -> Result<Socket, u16> {
        let url = format!("{}{path}", self.url.replace("http", "ws"));
        let mut request = url.into_client_request().unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// Opens a bare connection to the server.
    pub fn connect(&self) -> TcpStream {
        let host_and_port = self.url.split('/').nth(2).unwrap();
        let stream = TcpStream::connect(host_and_port).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn metric(&self, name: &str) -> f64 {
        let metrics = self.get("/metrics").text;
        let prefix = format!("dicecup_{name} ");
        let value = metrics.lines().find_map(|line| line.strip_prefix(&prefix));
        value.unwrap().parse().unwrap()
    }
}

/// How many moves the latest round of `table` has.
pub fn moves(table: &Value) -> u64 {
    table["round"]["moves"].as_u64().unwrap()
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// The next text, or `None` once the server has closed the socket.
    pub fn text(&mut self) -> Option<String> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) if !text.is_empty() => return Some(text.to_string()),
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    panic!("the socket is silent")
                }
                Ok(Message::Close(_)) | Err(_) => return None,
                Ok(_) => {}
            }
        }
    }

    pub fn table(&mut self) -> Value {
        serde_json::from_str(&self.text().unwrap()).unwrap()
    }

    /// Reads tables until one comes for which `is_wanted` holds.
    pub fn table_where(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let table = self.table();
            if is_wanted(&table) {
                return table;
            }
        }
    }
}
