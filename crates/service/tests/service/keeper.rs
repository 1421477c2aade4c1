//! Somebody who keeps a record book on one device.

use dicecup_service::Credentials;
use dicecup_table::Code;
use serde_json::{Value, json};

use crate::shell::{Shell, json_of};

/// One table, and the credentials of its owner.
pub struct Keeper {
    pub shell: Shell,
    pub code: Code,
    pub credentials: Credentials,
}

impl Keeper {
    /// Ann, Bob and Cy at LCR with real dice in the app. Each has one chip, which is worth 1.00.
    pub async fn of_lcr() -> Keeper {
        let rules = json!({"players": "Ann, Bob, Cy", "chips": 1});
        Keeper::open(json!({"game": "lcr", "rolls": "real", "chip_value": 100, "rules": rules}))
            .await
    }

    /// Ann and Bob at Farkle with real dice in the app.
    pub async fn of_farkle() -> Keeper {
        let rules = json!({"players": "Ann, Bob"});
        Keeper::open(json!({"game": "farkle", "rolls": "real", "rules": rules})).await
    }

    pub async fn open(settings: Value) -> Keeper {
        let shell = Shell::new();
        Keeper {
            code: shell.open(settings).await,
            shell,
            credentials: Credentials::Owner,
        }
    }

    /// The table that `copy` opens on a device with these `credentials`, whose clock is `shell`'s.
    pub async fn from_copy(shell: &Shell, credentials: Credentials, copy: &str) -> Keeper {
        let shell = shell.elsewhere();
        let response = shell
            .send_as(credentials.clone(), "POST /api/copies", copy)
            .await;
        let opened = json_of(&response.body);
        assert_eq!(response.status, 201, "{opened}");
        Keeper {
            shell,
            code: Code::parse(opened["code"].as_str().unwrap()).unwrap(),
            credentials: match credentials {
                Credentials::Owner => credentials,
                _ => Credentials::Bearer(opened["token"].as_str().unwrap().to_owned()),
            },
        }
    }

    /// This table on another phone, by way of its copy.
    pub async fn on_another_phone(&self) -> Keeper {
        Keeper::from_copy(&self.shell, Credentials::Owner, &self.copy().await).await
    }

    /// This table on a server, by way of its copy.
    pub async fn on_a_server(&self) -> Keeper {
        Keeper::from_copy(&self.shell, Credentials::Anonymous, &self.copy().await).await
    }

    /// Another table on the same device, with a book of its own, which `body` opens at `path`.
    pub async fn beside(&self, path: &str, body: &str) -> Keeper {
        let line = format!("POST /api/{path}");
        let response = self.shell.send_as(Credentials::Owner, &line, body).await;
        let opened = json_of(&response.body);
        assert_eq!(response.status, 201, "{opened}");
        Keeper {
            code: Code::parse(opened["code"].as_str().unwrap()).unwrap(),
            ..self.holding(Credentials::Owner)
        }
    }

    /// The same table after a restart.
    pub fn restarted(&self) -> Keeper {
        self.holding(self.credentials.clone())
    }

    /// The same table after a restart, for somebody with these `credentials`.
    pub fn holding(&self, credentials: Credentials) -> Keeper {
        Keeper {
            shell: self.shell.another(),
            code: self.code,
            credentials,
        }
    }

    /// Sends a `line` such as `POST /rounds`, whose path is below the table's. A second passes.
    pub async fn send(&self, line: &str, body: &str) -> (u16, String) {
        self.shell.runtime.pass(1000).await;
        let (method, path) = line.split_once(' ').unwrap_or((line, ""));
        let line = format!("{method} /api/tables/{}{path}", self.code);
        let response = self
            .shell
            .send_as(self.credentials.clone(), &line, body)
            .await;
        (
            response.status.as_u16(),
            String::from_utf8(response.body.into()).unwrap(),
        )
    }

    /// Sends text that must be accepted.
    pub async fn upload(&self, line: &str, body: &str) -> Value {
        let (status, answer) = self.send(line, body).await;
        assert!(status < 300, "{line} {body:.200}: {answer}");
        json_of(answer.as_bytes())
    }

    /// Makes a call that must succeed.
    pub async fn call(&self, line: &str, body: Value) -> Value {
        self.upload(line, &body.to_string()).await
    }

    /// Sends text that must be refused, and gives the status and the code.
    pub async fn refusal(&self, line: &str, body: impl ToString) -> String {
        let (status, answer) = self.send(line, &body.to_string()).await;
        let code = json_of(answer.as_bytes())["code"].take();
        format!("{status} {}", code.as_str().unwrap())
    }

    pub async fn table(&self) -> Value {
        self.call("GET", json!({})).await
    }

    /// Makes the `moves`, which semicolons part.
    pub async fn play(&self, moves: &str) {
        for text in moves.split("; ") {
            let version = self.table().await["version"].take();
            self.call("POST /moves", json!({"version": version, "move": text}))
                .await;
        }
    }

    /// Starts a round in which the first seat begins, and makes the `moves`.
    pub async fn round(&self, moves: &str) {
        self.call("PATCH", json!({"rules": {"first": 1}})).await;
        self.call("POST /rounds", json!({})).await;
        self.play(moves).await;
    }

    pub async fn copy(&self) -> String {
        let (status, copy) = self.send("GET /copy", "").await;
        assert_eq!(status, 200, "{copy}");
        copy
    }

    pub async fn game_file(&self) -> String {
        let (status, file) = self.send("GET /record", "").await;
        assert_eq!(status, 200, "{file}");
        file
    }

    /// Merges the copy of `other`, and lists what that says it has done.
    pub async fn take_from(&self, other: &Keeper) -> Value {
        self.take_in("", &other.copy().await).await
    }

    /// Merges `copy`, with this `query`. It gives the keys of the answer that say something.
    pub async fn take_in(&self, query: &str, copy: &str) -> Value {
        let mut answer = self.upload(&format!("POST /copies?{query}"), copy).await;
        let says_something = |value: &Value| *value == true || value.as_u64() > Some(0);
        answer
            .as_object_mut()
            .unwrap()
            .retain(|_, value| says_something(value));
        answer
    }

    pub async fn book(&self) -> Value {
        self.call("GET /results", json!({})).await
    }

    /// The id of the round at `index` in the book.
    pub async fn id(&self, index: usize) -> String {
        self.book().await["results"][index]["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Makes a `change` to the round at `index` in the book.
    pub async fn change(&self, index: usize, change: Value) -> Value {
        let id = self.id(index).await;
        self.call(&format!("PATCH /results/{id}"), change).await
    }

    pub async fn page(&self, path: &str) -> String {
        let line = format!("GET {}", path.replace("CODE", self.code.as_str()));
        let response = self
            .shell
            .send_as(self.credentials.clone(), &line, "")
            .await;
        let text = String::from_utf8(response.body.into()).unwrap();
        assert_eq!(response.status, 200, "{text}");
        text
    }

    pub async fn full_standings(&self) -> Value {
        json_of(self.page("/api/standings?tables=CODE").await.as_bytes())
    }

    /// Each player as in `Ann 3 1 +2`: their name, rounds, wins and chips.
    pub async fn standings(&self) -> Vec<String> {
        let standings = self.full_standings().await;
        let mut lines = Vec::new();
        for player in standings["players"].as_array().unwrap() {
            let name = player["name"].as_str().unwrap();
            let bot = if player["bot"] == true { " (bot)" } else { "" };
            let net = player["net"].as_i64().unwrap();
            lines.push(format!(
                "{name}{bot} {} {} {net:+}",
                player["rounds"], player["won"]
            ));
        }
        lines.sort();
        lines
    }

    /// Each debt as in `Ann>Bob 100`.
    pub async fn debts(&self) -> Vec<String> {
        self.payments("debts").await
    }

    /// Each payment that is marked as made, likewise.
    pub async fn settled(&self) -> Vec<String> {
        self.payments("settled").await
    }

    async fn payments(&self, key: &str) -> Vec<String> {
        let table = self.table().await;
        let mut debts = Vec::new();
        for debt in table[key].as_array().unwrap() {
            let names = [&debt["from"], &debt["to"]].map(|name| name.as_str().unwrap());
            debts.push(format!("{} {}", names.join(">"), debt["amount"]));
        }
        debts.sort();
        debts
    }

    pub async fn seats(&self) -> Vec<String> {
        let table = self.table().await;
        let seats = table["seats"].as_array().unwrap().iter();
        seats
            .map(|seat| seat["name"].as_str().unwrap().to_owned())
            .collect()
    }
}

/// The body that gives a result these `players`, each of whom is a name and a value for `key`.
pub fn lines(key: &str, players: &[(&str, i64)]) -> Value {
    let line = |&(name, value): &(&str, i64)| json!({"name": name, key: value});
    players.iter().map(line).collect()
}
