//! Contests: their finals, their limits, and their passes. The evenings simulate whole ones.

use std::{cmp::Reverse, collections::BTreeMap};

use dicecup_service::Credentials;
use dicecup_table::Code;
use serde_json::{Value, json};

use crate::{
    browsers::new_browser,
    shell::{Shell, json_of},
};

/// A contest at a service.
struct Hall {
    shell: Shell,
    code: Code,
}

impl Hall {
    async fn open(game: &str, names: &[String]) -> Hall {
        let shell = Shell::new();
        let code = shell.open(json!({"game": game, "locked": true})).await;
        let hall = Hall { shell, code };
        hall.call("PATCH", "", json!({"present": names})).await;
        hall
    }

    async fn try_call(&self, method: &str, rest: &str, body: Value) -> (u16, Value) {
        let line = format!("{method} /api/tables/{}/contest{rest}", self.code);
        self.shell.try_call(&line, body).await
    }

    async fn call(&self, method: &str, rest: &str, body: Value) -> Value {
        let (status, answer) = self.try_call(method, rest, body).await;
        assert_eq!(status, 200, "{method} {rest}: {answer}");
        answer
    }

    async fn refusal(&self, method: &str, rest: &str, body: Value) -> String {
        let (_, answer) = self.try_call(method, rest, body).await;
        answer["code"].as_str().unwrap_or("accepted").to_owned()
    }

    async fn contest(&self) -> Value {
        self.call("GET", "", json!({})).await
    }

    async fn draw(&self, number: usize, by: &str) -> Value {
        let contest = self
            .call("POST", "/rounds", json!({"number": number, "by": by}))
            .await;
        contest["rounds"][number - 1]["tables"].clone()
    }

    /// Gives each of the people at `table` the score that `score_of` has for them.
    async fn enter(&self, table: &Value, mut score_of: impl FnMut(&str) -> i64) -> (u16, Value) {
        let line = |name: String| json!({"score": score_of(&name), "name": name});
        let players: Vec<Value> = names_at(table).into_iter().map(line).collect();
        let rest = format!("/tables/{}", table["id"].as_str().unwrap());
        self.try_call(
            "POST",
            &rest,
            json!({"players": players, "edit": table["edit"]}),
        )
        .await
    }

    /// The same contest on another device, from its copy.
    async fn copied(&self) -> Hall {
        let copy = self
            .shell
            .call(&format!("GET /api/tables/{}/copy", self.code), json!({}))
            .await;
        let shell = self.shell.elsewhere();
        let opened = shell.call("POST /api/copies", copy).await;
        let code = Code::parse(opened["code"].as_str().unwrap()).unwrap();
        Hall { shell, code }
    }

    async fn take_in(&self, other: &Hall) {
        let copy = other
            .shell
            .call(&format!("GET /api/tables/{}/copy", other.code), json!({}))
            .await;
        self.shell
            .call(&format!("POST /api/tables/{}/copies", self.code), copy)
            .await;
    }

    /// The address in each table's QR code.
    async fn passes(&self) -> Vec<String> {
        let page = self
            .get(
                Credentials::Owner,
                &format!("/t/{}/contest?slips", self.code),
            )
            .await
            .1;
        let links = page
            .split("href=\"")
            .filter_map(|rest| rest.split('"').next());
        links
            .filter(|link| link.contains("?pass="))
            .map(str::to_owned)
            .collect()
    }

    async fn get(&self, who: Credentials, url: &str) -> (u16, String) {
        let response = self.shell.send_as(who, &format!("GET {url}"), "").await;
        (
            response.status.as_u16(),
            String::from_utf8_lossy(&response.body).into(),
        )
    }
}

fn people(count: usize) -> Vec<String> {
    (1..=count)
        .map(|number| format!("Guest {number}"))
        .collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn name_of(value: &Value) -> String {
    value["name"].as_str().unwrap().to_owned()
}

fn names_at(table: &Value) -> Vec<String> {
    list(&table["players"]).iter().map(name_of).collect()
}

fn ranking_of(contest: &Value) -> BTreeMap<String, (usize, i64, i64)> {
    let line = |rank: &Value| {
        let twelfths = (rank["place_points"].as_f64().unwrap() * 0.12).round() as i64;
        let place = rank["rank"].as_u64().unwrap() as usize;
        (
            name_of(rank),
            (place, rank["score"].as_i64().unwrap(), twelfths),
        )
    };
    list(&contest["standings"]).iter().map(line).collect()
}

#[tokio::test]
async fn a_tie_at_the_cut_takes_a_roll_off_and_the_final_stands_above_all() {
    let hall = Hall::open("farkle", &people(6)).await;
    hall.call("PATCH", "", json!({"size": 2})).await;
    for table in list(&hall.draw(1, "standings").await) {
        let score_of = |name: &str| match name {
            "Guest 1" => 900,
            "Guest 3" | "Guest 5" => 500,
            _ => 100,
        };
        assert_eq!(hall.enter(table, score_of).await.0, 200);
    }
    let seat_final = json!({"number": 2, "by": "final"});
    assert_eq!(
        hall.refusal("POST", "/rounds", seat_final).await,
        "tie-at-cut"
    );
    hall.call("PATCH", "", json!({"roll_off": ["Guest 5"]}))
        .await;
    let table = &hall.draw(2, "final").await[0];
    assert_eq!(names_at(table), ["Guest 1", "Guest 5"]);

    let (_, contest) = hall
        .enter(table, |name| if name == "Guest 5" { 60 } else { 50 })
        .await;
    let mut ranking: Vec<_> = ranking_of(&contest).into_iter().collect();
    ranking.sort_by_key(|(_, (rank, score, _))| (*rank, Reverse(*score)));
    let top: Vec<_> = ranking
        .iter()
        .map(|(name, (rank, score, _))| format!("{rank} {name} {score}"))
        .collect();
    assert_eq!(
        top[..4],
        [
            "1 Guest 5 500",
            "2 Guest 1 900",
            "3 Guest 3 500",
            "4 Guest 2 100"
        ]
    );
    assert_eq!(
        hall.refusal("POST", "/rounds", json!({"number": 3})).await,
        "final-is-seated"
    );
}

#[tokio::test]
async fn limits_and_stale_requests_are_refused_and_change_nothing() {
    let hall = Hall::open("421", &people(500)).await;
    for (body, expected) in [
        (json!({"present": ["One more"]}), "too-many-entrants"),
        (json!({"present": ["Guest 1", "guest 1"]}), "name-taken"),
        (json!({"absent": ["Nobody"]}), "not-in-book"),
        (json!({"size": 1}), "out-of-range"),
        (json!({"minutes": 601}), "out-of-range"),
        (json!({"ranking": "score"}), "no-scores"),
    ] {
        assert_eq!(hall.refusal("PATCH", "", body).await, expected);
    }
    assert_eq!(list(&hall.draw(1, "lot").await).len(), 125);
    assert_eq!(
        hall.refusal("POST", "/rounds", json!({"number": 1})).await,
        "outdated"
    );

    let hall = Hall::open("farkle", &people(2)).await;
    let table = &hall.draw(1, "lot").await[0];
    assert_eq!(hall.enter(table, |_| 50).await.0, 200);
    assert_eq!(hall.enter(table, |_| 99).await.1["code"], "outdated");
    assert_eq!(
        hall.refusal("DELETE", "/rounds/1", json!({})).await,
        "has-result"
    );
    for number in 2..=20 {
        hall.draw(number, "lot").await;
    }
    assert_eq!(
        hall.refusal("POST", "/rounds", json!({"number": 21})).await,
        "too-many-rounds"
    );
}

#[tokio::test]
async fn results_that_two_devices_typed_meet_in_a_copy() {
    let hall = Hall::open("farkle", &people(8)).await;
    let tables = hall.draw(1, "lot").await;
    let helper = hall.copied().await;
    hall.enter(&tables[0], |_| 100).await;
    helper.enter(&tables[1], |_| 200).await;
    hall.take_in(&helper).await;
    let totals = ranking_of(&hall.contest().await)
        .into_values()
        .map(|(_, score, _)| score);
    assert_eq!(totals.sum::<i64>(), 1200);
}

#[tokio::test]
async fn two_rounds_that_come_to_look_alike_stay_two() {
    let total = async |hall: &Hall| ranking_of(&hall.contest().await)["Guest 1"].1;
    let hall = Hall::open("farkle", &people(2)).await;
    let mut tables = Vec::new();
    for number in 1..=3 {
        tables.push(hall.draw(number, "lot").await[0].clone());
    }
    let helper = hall.copied().await;
    hall.enter(&tables[0], |_| 100).await;
    let (_, contest) = hall.enter(&tables[1], |_| 200).await;
    hall.enter(&contest["rounds"][1]["tables"][0], |_| 100)
        .await;
    helper.enter(&tables[2], |_| 100).await;
    hall.take_in(&helper).await;
    assert_eq!(total(&hall).await, 300);

    let first = &hall.contest().await["rounds"][0]["tables"][0];
    hall.enter(first, |_| 500).await;
    assert_eq!(total(&hall).await, 700);
}

/// Makes `moves` as `who` at the table with this `code`, and gives it time to report.
async fn play(hall: &Hall, who: &Credentials, code: &str, moves: &[&str]) {
    for text in moves {
        let table = hall
            .shell
            .send_as(who.clone(), &format!("GET /api/tables/{code}"), "")
            .await;
        let body = json!({"version": json_of(&table.body)["version"], "move": text});
        let line = format!("POST /api/tables/{code}/moves");
        let answer = hall
            .shell
            .send_as(who.clone(), &line, &body.to_string())
            .await;
        assert_eq!(answer.status, 200, "{text}");
    }
    hall.shell.runtime.pass(10).await;
}

#[tokio::test]
async fn scores_go_to_those_who_made_them_although_their_seats_were_swapped_meanwhile() {
    let mut hall = Hall::open("farkle", &people(2)).await;
    hall.shell.has_phones = true;
    let seated = names_at(&hall.draw(1, "standings").await[0]);
    let keeper = new_browser(&hall.shell).await;
    let opening = format!("POST {}", hall.passes().await[0]);
    let answer = hall
        .shell
        .send_as(keeper.clone(), &opening, "rolls=real")
        .await;
    let address = answer.location.unwrap();

    hall.call("PATCH", "/rounds/1", json!({"swap": seated}))
        .await;
    let code = address.strip_prefix("/t/").unwrap();
    play(&hall, &keeper, code, &["600", "700", "result"]).await;
    let ranking = ranking_of(&hall.contest().await);
    assert_eq!(ranking[&seated[0]].1, 600);
    assert_eq!(ranking[&seated[1]].1, 700);
}

#[tokio::test]
async fn a_table_keeps_the_contests_rules_until_it_has_its_result() {
    let mut hall = Hall::open("farkle", &people(2)).await;
    hall.shell.has_phones = true;
    hall.draw(1, "lot").await;
    let keeper = new_browser(&hall.shell).await;
    let send = async |line: &str, body: &str| hall.shell.send_as(keeper.clone(), line, body).await;
    let opened = send(&format!("POST {}", hall.passes().await[0]), "rolls=real").await;
    let address = opened.location.unwrap();
    let code = address.strip_prefix("/t/").unwrap();
    let configure = format!("PATCH /api/tables/{code}");
    let shorter = r#"{"rules": {"target": 1000}}"#;

    play(&hall, &keeper, code, &["abandon"]).await;
    let refusal = json_of(&send(&configure, shorter).await.body);
    assert_eq!(refusal["code"], "rules-are-set");
    send(&format!("POST /api/tables/{code}/rounds"), "{}").await;
    play(&hall, &keeper, code, &["600", "700", "result"]).await;
    let ranking = ranking_of(&hall.contest().await).into_values();
    assert_eq!(ranking.map(|(_, score, _)| score).sum::<i64>(), 1300);
    assert_eq!(send(&configure, shorter).await.status, 200);
}

#[tokio::test]
async fn a_pass_opens_one_table_whose_result_arrives_and_yields_to_the_organiser() {
    let mut hall = Hall::open("farkle", &people(4)).await;
    hall.shell.has_phones = true;
    hall.call("PATCH", "", json!({"size": 2})).await;
    hall.draw(1, "standings").await;
    let passes = hall.passes().await;
    let (ann, bob) = (
        new_browser(&hall.shell).await,
        new_browser(&hall.shell).await,
    );
    let send = async |who: &Credentials, form: &str| {
        let answer = hall
            .shell
            .send_as(who.clone(), &format!("POST {}", passes[0]), form)
            .await;
        answer.location.unwrap()
    };
    let address = send(&ann, "rolls=real").await;
    assert_eq!(send(&bob, "rolls=virtual").await, passes[0]);
    assert_eq!(send(&bob, "seat=2").await, address);
    let code = address.strip_prefix("/t/").unwrap();

    let scores = async || {
        let players = hall.contest().await["rounds"][0]["tables"][0]["players"].clone();
        [0, 1].map(|seat| players[seat]["score"].as_i64())
    };
    play(&hall, &ann, code, &["600"]).await;
    play(&hall, &bob, code, &["700"]).await;
    assert_eq!(scores().await, [None, None]);
    play(&hall, &ann, code, &["result"]).await;
    assert_eq!(scores().await, [Some(600), Some(700)]);
    play(&hall, &ann, code, &["undo"]).await;
    assert_eq!(scores().await, [None, None]);
    assert_eq!(hall.copied().await.contest().await, hall.contest().await);
    play(&hall, &ann, code, &["500", "result"]).await;
    assert_eq!(scores().await, [Some(1100), Some(700)]);

    let table = &hall.contest().await["rounds"][0]["tables"][0];
    assert_eq!(hall.enter(table, |_| 50).await.0, 200);
    play(&hall, &ann, code, &["undo", "900", "result"]).await;
    assert_eq!(scores().await, [Some(50), Some(50)]);

    // Nothing that a guest is shown leads to the contest's code, or to another table.
    let guests_page = passes[0].split("/tables/").next().unwrap().to_owned() + "/contest";
    let other_pass = passes[1].split("pass=").nth(1).unwrap();
    for url in [
        &passes[0],
        &address,
        &guests_page,
        &format!("{guests_page}?slips"),
        &format!("{guests_page}?tv"),
        &format!("/api/tables/{code}/copy"),
    ] {
        let (status, text) = hall.get(ann.clone(), url).await;
        assert_eq!(status, 200, "{url}");
        assert!(
            !text.contains(hall.code.as_str()) && !text.contains(other_pass),
            "{url}"
        );
    }
    let own_pass = passes[0].split("pass=").nth(1).unwrap();
    assert_eq!(
        hall.get(ann.clone(), &passes[1].replace(other_pass, own_pass))
            .await
            .0,
        404
    );
    let line = format!("PATCH /api/tables/{}/contest", hall.code);
    assert_eq!(
        hall.shell.send_as(ann.clone(), &line, "{}").await.status,
        401
    );

    // A pass is for its people, and is void once they sit elsewhere.
    hall.call("PATCH", "", json!({"present": ["Late"]})).await;
    hall.call("PATCH", "/rounds/1", json!({"swap": ["Guest 3", "Late"]}))
        .await;
    assert_eq!(hall.get(bob, &passes[1]).await.0, 404);
}
