//! A blocking client for the API.

use std::{
    net::TcpStream,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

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

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub text: String,
}

impl Answer {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(self.status < 300, "{self:?}");
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// The status and the code of a problem object.
    #[track_caller]
    pub fn problem(&self) -> String {
        assert_eq!(
            self.headers["content-type"], "application/problem+json",
            "{self:?}"
        );
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert!(problem["status"] == self.status && problem["detail"].as_str().unwrap().len() > 10);
        format!("{} {}", self.status, problem["code"].as_str().unwrap())
    }
}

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

    /// The same client, with its paths under this one.
    pub fn under(&self, path: &str) -> Client {
        Client {
            url: format!("{}{path}", self.url),
            ..self.clone()
        }
    }

    /// The same client and path at another server.
    pub fn at(&self, server: &Client) -> Client {
        Client {
            url: format!(
                "{}/api/{}",
                server.url,
                self.url.split_once("/api/").unwrap().1
            ),
            ..self.clone()
        }
    }

    pub fn try_send(&self, method: &str, path: &str, body: &str) -> Result<Answer, ureq::Error> {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        let request = self.headers.iter().fold(request, |request, (name, value)| {
            request.header(*name, value)
        });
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

    /// Opens a table, and gives its host's client, whose paths start at the table.
    pub fn open(&self, settings: Value) -> Client {
        let opened = self.post("/api/tables", settings).ok();
        self.holding(&opened["token"])
            .under(&format!("/api/tables/{}", opened["code"].as_str().unwrap()))
    }

    /// A started table of a game so long that it does not end.
    pub fn endless(&self) -> Client {
        let host =
            self.open(json!({"game": "lcr", "rules": {"players": 3, "start": [1000, 1000, 1000]}}));
        host.post("/rounds", json!({})).ok();
        host
    }

    pub fn code(&self) -> &str {
        self.url.rsplit('/').next().unwrap()
    }

    pub fn stranger(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn join(&self, name: &str) -> Client {
        self.holding(&self.stranger().post("/seats", json!({ "name": name })).ok()["token"])
    }

    pub fn table(&self) -> Value {
        self.get("").ok()
    }

    /// Makes a move in answer to the table as it stands.
    pub fn play(&self, text: &str) -> Answer {
        self.post(
            "/moves",
            json!({"version": self.table()["version"], "move": text}),
        )
    }

    /// A socket, or the status that refused it.
    pub fn socket(&self, path: &str) -> Result<Socket, u16> {
        let mut request = format!("{}{path}", self.url.replace("http", "ws"))
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .extend(self.headers.iter().map(|(name, value)| {
                (
                    name.parse::<ureq::http::HeaderName>().unwrap(),
                    value.parse().unwrap(),
                )
            }));
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn metric(&self, name: &str) -> f64 {
        self.get("/metrics")
            .text
            .lines()
            .find_map(|line| line.strip_prefix(&format!("dicecup_{name} ")))
            .unwrap()
            .parse()
            .unwrap()
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// The next text, or `None` once the server has closed the socket.
    pub fn text(&mut self) -> Option<String> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) if !text.is_empty() => return Some(text.to_string()),
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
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

    pub fn table_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.table())
            .find(wanted)
            .unwrap()
    }
}
