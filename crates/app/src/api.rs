//! The calls that the pages' scripts make: those of the server's API, and a few for the tables of this device.

use dicecup_host::report::{RoomJson, TableReport};
use dicecup_pages::Query;
use dicecup_table::{Code, Command, Entry, Refusal, Table, records::SheetOptions};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::{
    App, Reply, browser, code, copy,
    failure::Failure,
    store,
    tables::{self, DEVICE},
};

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).or(Err(Failure::Unreadable))
}

fn command(method: &str, route: &[&str], body: &[u8]) -> Result<Command, Failure> {
    let seat = |number: &str| number.parse().or(Err(Refusal::NoSuchSeat));
    Ok(match (method, route) {
        ("PATCH", []) => Command::Configure(read(body)?),
        ("POST", ["rounds"]) => Command::Start(if body.is_empty() {
            Default::default()
        } else {
            read(body)?
        }),
        ("POST", ["corrections"]) => Command::Correct(read(body)?),
        ("POST", ["moves"]) => Command::Move(read(body)?),
        ("POST", ["entropy"]) => Command::AddEntropy(read(body)?),
        ("POST", ["settlements"]) => Command::Settle,
        ("POST", ["seats"]) => Command::Join(read(body)?),
        ("PATCH", ["seats", number]) => Command::ChangeSeat {
            seat: seat(number)?,
            change: read(body)?,
        },
        ("DELETE", ["seats", number]) => Command::RemoveSeat {
            seat: seat(number)?,
        },
        _ => return Err(Failure::NoPage),
    })
}

fn opened(code: Code) -> Reply {
    json!({ "code": code.as_str() }).to_string().into()
}

async fn open(entries: Result<Vec<Entry>, Refusal>) -> Result<Reply, Failure> {
    tables::create(&entries?).await.map(opened)
}

impl App {
    pub(crate) async fn call(
        &mut self,
        method: &str,
        route: &[&str],
        query: &Query,
        body: &[u8],
    ) -> Result<Reply, Failure> {
        match (method, route) {
            ("GET", ["tables"]) => self.list().await,
            ("POST", ["tables"]) => {
                open(Table::open(&DEVICE, &read(body)?, &browser::context())).await
            }
            ("POST", ["imports"]) => {
                let file = SheetOptions::read(query.paper())?.file(body)?;
                open(Table::import(&DEVICE, &file, None, &browser::context())).await
            }
            ("GET", ["copies"]) => Ok(json!(copy::of_all().await?).to_string().into()),
            ("POST", ["copies"]) => copy::take_in(read(body)?).await.map(opened),
            ("DELETE", ["tables", table]) => self
                .tables
                .delete(code(table)?)
                .await
                .map(|()| "{}".to_owned().into()),
            ("GET", ["tables", table, "record"]) => {
                let code = code(table)?;
                let record = tables::load(code)
                    .await?
                    .record(store::since(code, Some(1)).await?.replay()?.rounds());
                Ok(Reply {
                    file: Some(code.file_name()),
                    ..record.into()
                })
            }
            ("POST" | "DELETE", ["tables", table, what @ ("past-games" | "merges"), id @ ..]) => {
                let (code, table) = (code(table)?, tables::load(code(table)?).await?);
                let book = store::book(code, &table).await?;
                let (command, added) = match *what {
                    _ if method == "DELETE" => (
                        book.striking(&id.concat()).ok_or(Failure::NoRound)?,
                        json!({}),
                    ),
                    "merges" => (book.merging(read(body)?)?, json!({})),
                    _ => book
                        .adding(body, &SheetOptions::read(query.paper())?, &table.room.plan)
                        .map(|(command, added)| (command, json!(added)))?,
                };
                self.tables.wake(code, true).await?;
                self.tables
                    .change(code, |host, context| {
                        host.command(&DEVICE, &command, Some(table.version), context)
                    })
                    .await?;
                Ok(added.to_string().into())
            }
            (_, ["tables", table, route @ ..]) => {
                let code = code(table)?;
                if method != "GET" {
                    let (command, seen) = (
                        command(method, route, body)?,
                        query.get("version").and_then(|seen| seen.parse().ok()),
                    );
                    self.tables
                        .change(code, |host, context| {
                            host.command(&DEVICE, &command, seen, context)
                        })
                        .await?;
                }
                let table = self.tables.find(code).await?.table();
                Ok(TableReport::json(code, table, &RoomJson::new(table)).into())
            }
            _ => Err(Failure::NoPage),
        }
    }

    /// Every table of this device, as the home page lists it. A damaged one is listed too, and says so when opened.
    async fn list(&self) -> Result<Reply, Failure> {
        let mut list = Vec::new();
        for code in store::codes().await? {
            let described = tables::load(code)
                .await
                .map(|table| dicecup_pages::home::describe(self.words, &table));
            let (title, names) = described.unwrap_or_default();
            list.push(json!({ "code": code.as_str(), "title": title, "names": names }));
        }
        Ok(json!(list).to_string().into())
    }
}
