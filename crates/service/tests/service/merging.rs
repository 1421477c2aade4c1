//! A book that is played on apart, on two phones and a server.

use std::collections::{BTreeMap, BTreeSet};

use dicecup_table::fair::sha256;
use serde_json::{Value, json};

use crate::{
    keeper::{Keeper, lines},
    shell::json_of,
};

/// A book with two rounds on two phones and a server, each of which has then gone its own way.
async fn played_on_apart() -> [Keeper; 3] {
    let one = Keeper::of_lcr().await;
    one.round("C; C").await; // Cy wins 2.
    one.round(".; C; C").await; // Ann wins 2.
    let other = one.on_another_phone().await;
    let server = one.on_a_server().await;
    let past_game = "game = farkle; date = 2025-12-24; players = Bob, Di; result 500 900";

    one.call("POST /settlements", json!({})).await;
    one.call("POST /seats", json!({"name": "Di"})).await;
    one.round("C; C; C").await; // Di wins 3.
    one.upload("POST /past-games", past_game).await;
    one.change(0, json!({"date": "2026-01-01"})).await;

    other.call("POST /settlements", json!({})).await;
    other.call("PATCH /seats/2", json!({"name": "Rob"})).await;
    other.call("POST /seats", json!({"name": "di"})).await;
    other.round("C; .; C; C").await; // Rob wins 3.

    // This is the later edit of the first round.
    let places = lines("place", &[("Ann", 3), ("Bob", 1), ("Cy", 2)]);
    server.change(0, json!({ "players": places })).await;
    server.upload("POST /past-games", past_game).await;
    server.round("C; C").await; // Cy wins 2, and it is taken out.
    server.change(3, json!({"taken_out": true})).await;
    server.call("PATCH", json!({"name": "Sundays"})).await;
    [one, other, server]
}

/// All that must be the same wherever the same copies have come in.
async fn whole_book(keeper: &Keeper) -> Value {
    let mut book = keeper.book().await;
    for result in book["results"].as_array_mut().unwrap() {
        // Each table numbers its rounds itself.
        result["number"].take();
    }
    let table = keeper.table().await;
    json!([
        book,
        keeper.full_standings().await,
        table["tally"],
        table["debts"],
        table["settled"],
        table["options"]["name"]
    ])
}

#[tokio::test]
async fn three_books_end_the_same_and_as_counted_by_hand_in_whatever_order_the_copies_go_round() {
    for order in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        let keepers = played_on_apart().await;
        let [first, second, third] = order.map(|index| &keepers[index]);
        for (to, from) in [
            (second, first),
            (third, second),
            (first, third),
            (second, first),
        ] {
            to.take_from(from).await;
        }
        for keeper in &keepers {
            let keeper = keeper.restarted();
            // Rounds: Rob +2, Ann +2, Di +3 and Rob +3, and Di's past game against Rob.
            let mut standings = keeper.standings().await;
            standings[2].make_ascii_lowercase();
            assert_eq!(
                standings,
                ["Ann 4 1 -1", "Cy 4 0 -4", "di 3 2 +2", "Rob 5 2 +3"]
            );
            // The first two rounds were settled as +1, -2 and +1. That leaves Ann -2, Rob +5,
            // Cy -5 and Di +2.
            let debts = keeper.debts().await.join(", ").to_lowercase();
            assert_eq!(debts, "ann>di 200, cy>rob 500");
            assert_eq!(keeper.table().await["options"]["name"], "Sundays");
            assert_eq!(
                whole_book(&keeper).await,
                whole_book(first).await,
                "{order:?}"
            );
            assert_eq!(keeper.take_from(second).await, json!({}));
        }
    }
}

#[tokio::test]
async fn a_later_copy_adds_what_is_new_and_an_earlier_one_nothing() {
    let old_phone = Keeper::of_farkle().await;
    old_phone.round("500").await;
    let early = old_phone.copy().await;
    let new_phone = old_phone.on_another_phone().await;
    // The new phone only opens the table, which adds to its next seed.
    let commit = new_phone.table().await["next_round"]["commit"].take();
    new_phone
        .call(
            "POST /entropy",
            json!({"commit": commit, "entropy": "c0ffee"}),
        )
        .await;

    old_phone.play("600; undo; 650").await;
    assert_eq!(
        new_phone.take_from(&old_phone).await,
        json!({"round_taken": true})
    );
    old_phone.play("result").await;
    old_phone.round("700").await;
    let merged = new_phone.take_from(&old_phone).await;
    assert_eq!(merged["results_added"], 1);
    assert_eq!(merged["people_added"], 2);
    assert_eq!(new_phone.take_from(&old_phone).await, json!({}));
    assert_eq!(new_phone.take_in("", &early).await, json!({}));

    let table = new_phone.restarted().table().await;
    assert_eq!(table["round"]["holdings"], json!([700, 0]));
    assert_eq!(table["round_number"], 2);
    assert_eq!(new_phone.book().await, old_phone.book().await);
}

#[tokio::test]
async fn of_two_rounds_in_play_one_goes_on_and_the_other_is_kept_as_unfinished() {
    for (goes_on, holdings, set_aside) in [("table", 600, ">900<"), ("copy", 900, ">600<")] {
        let one = Keeper::of_farkle().await;
        one.round("500").await;
        let other = one.on_another_phone().await;
        one.play("600").await;
        other.play("900").await;

        let copy = other.copy().await;
        assert_eq!(one.refusal("POST /copies", &copy).await, "409 two-rounds");
        let merged = one.take_in(&format!("round={goes_on}"), &copy).await;
        assert_eq!(merged["rounds_set_aside"], 1);
        assert_eq!(one.take_in("", &copy).await, json!({}));
        assert_eq!(
            one.table().await["round"]["holdings"],
            json!([500, holdings])
        );
        let page = one
            .page(&format!("/t/CODE/results/{}", one.id(0).await))
            .await;
        assert!(page.contains(set_aside));

        // Both are played to an end after all, and both count.
        one.play("result").await;
        other.play("1000; result").await;
        one.take_from(&other).await;
        other.take_from(&one).await;
        assert_eq!(one.standings().await, ["Ann 2 1 +0", "Bob 2 1 +0"]);
        assert_eq!(whole_book(&one).await, whole_book(&other).await);
    }
}

#[tokio::test]
async fn an_edit_from_a_clock_that_is_fast_does_not_win_over_a_later_one() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("C; C").await;
    let fast = keeper.on_another_phone().await;
    fast.change(0, json!({"date": "2020-01-01"})).await;
    let mut copy = json_of(fast.copy().await.as_bytes());
    copy["tables"][0]["results"][0]["edit"]["at"] = json!(1_u64 << 50);
    copy["tables"][0]["options"]["name"] = json!("Fast");
    copy["tables"][0]["options_changed_at"] = json!(1_u64 << 50);
    let copy = copy.to_string();
    assert_eq!(keeper.take_in("", &copy).await["results_changed"], 1);

    keeper.change(0, json!({"date": "2021-01-01"})).await;
    assert_eq!(keeper.take_in("", &copy).await, json!({}));
    assert_eq!(keeper.book().await["results"][0]["date"], "2021-01-01");
}

#[tokio::test]
async fn settings_that_two_devices_share_count_from_their_later_change() {
    let first = Keeper::of_farkle().await;
    let second = first.on_another_phone().await;
    let third = first.on_another_phone().await;
    first.call("PATCH", json!({"name": "Sundays"})).await;
    second.call("PATCH", json!({"name": "Mondays"})).await;
    third.call("PATCH", json!({"name": "Sundays"})).await;
    first.take_from(&third).await;
    first.take_from(&second).await;
    assert_eq!(first.table().await["options"]["name"], "Sundays");
}

#[tokio::test]
async fn two_people_who_get_one_name_apart_stay_two() {
    let one = Keeper::of_farkle().await;
    one.round("result 100 900").await;
    let other = one.on_another_phone().await;
    one.call("PATCH /seats/2", json!({"name": "Cy"})).await;
    other.call("POST /seats", json!({"name": "Cy"})).await;
    other.round("result 100 200 900").await;
    one.take_from(&other).await;
    other.take_from(&one).await;
    for keeper in [one, other] {
        assert_eq!(
            keeper.standings().await,
            ["Ann 2 0 +0", "Cy 1 1 +0", "Cy 2 2 1 +0"]
        );
        assert_eq!(keeper.seats().await, ["Ann", "Cy 2", "Cy"]);
    }
}

#[tokio::test]
async fn two_books_can_be_joined_and_later_copies_of_either_come_in() {
    let keeper = Keeper::of_farkle().await;
    keeper.round("result 100 900").await;
    let rules = json!({"players": "Cy, Ann"});
    let code = keeper
        .shell
        .open(json!({"game": "farkle", "rolls": "real", "rules": rules}))
        .await;
    let other = Keeper {
        code,
        ..keeper.restarted()
    };
    other.round("result 100 900").await;
    let same_game = "game = farkle; date = 2026-03-08; players = Bob, Ann; result 900 100";
    other.upload("POST /past-games", same_game).await;

    let merged = keeper.take_in("join=true", &other.copy().await).await;
    assert_eq!(
        merged,
        json!({"results_added": 1, "doubles_found": 1, "people_added": 1})
    );
    assert_eq!(
        keeper.standings().await,
        ["Ann 2 1 +0", "Bob 1 1 +0", "Cy 1 0 +0"]
    );
    assert_eq!(keeper.seats().await, ["Ann", "Bob"]);

    other.round("result 900 100").await;
    keeper.take_from(&other).await;
    other.take_from(&keeper).await;
    assert_eq!(
        keeper.standings().await,
        ["Ann 3 1 +0", "Bob 1 1 +0", "Cy 2 1 +0"]
    );
    assert_eq!(whole_book(&other).await, whole_book(&keeper).await);
}

/// Numbers that follow from a seed.
struct Draws(String);

impl Draws {
    fn below(&mut self, count: usize) -> usize {
        self.0 = sha256(&self.0);
        usize::from_str_radix(&self.0[..6], 16).unwrap() % count
    }

    fn name(&mut self) -> &'static str {
        ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"][self.below(6)]
    }
}

/// Does something at random at the table of `keeper`. It may be refused, but nothing may fail.
async fn do_anything(keeper: &Keeper, draws: &mut Draws) {
    let table = keeper.table().await;
    let book = keeper.book().await;
    let pick_id = |draws: &mut Draws, key: &str| {
        let list = book[key].as_array().unwrap();
        let picked = list.get(draws.below(list.len().max(1)));
        picked
            .map_or("0", |one| one["id"].as_str().unwrap())
            .to_owned()
    };
    let seat = 1 + draws.below(3);
    let play = |text: &str| {
        (
            "POST /moves".to_owned(),
            json!({"version": table["version"], "move": text}),
        )
    };
    let (line, body) = match draws.below(30) {
        0..4 => ("POST /rounds".into(), json!({})),
        4 => ("POST /seats".into(), json!({"name": draws.name()})),
        5 => (format!("DELETE /seats/{}", seat + 2), json!({})),
        6 => (
            format!("PATCH /seats/{seat}"),
            json!({"name": draws.name()}),
        ),
        7 => (
            "POST /merges".into(),
            json!({"from": draws.name(), "to": draws.name()}),
        ),
        8 => (
            format!("DELETE /merges/{}", pick_id(draws, "merges")),
            json!({}),
        ),
        9 => ("POST /settlements".into(), json!({})),
        10 => {
            let change =
                json!({"taken_out": draws.below(2) == 0, "another_game": draws.below(4) == 0});
            (
                format!("PATCH /results/{}", pick_id(draws, "results")),
                change,
            )
        }
        11 => {
            let places = [1, 2, 3].map(|place| (draws.name(), place));
            let change = json!({"players": lines("place", &places)});
            (
                format!("PATCH /results/{}", pick_id(draws, "results")),
                change,
            )
        }
        12 => {
            let places = [1, 2].map(|place| (draws.name(), place));
            (
                "POST /results".into(),
                json!({"game": "421", "players": lines("place", &places)}),
            )
        }
        13 => {
            let value = 50 * draws.below(4);
            let change =
                json!({"chip_value": value, "revalue": draws.below(3) == 0, "name": draws.name()});
            ("PATCH".into(), change)
        }
        14 => (
            "PATCH".into(),
            json!({"rules": {"finish": (["dots", "last"][draws.below(2)])}}),
        ),
        15 => play(["undo", "undo", "abandon"][draws.below(3)]),
        _ => play(["C", "C", "C", "."][draws.below(4)]),
    };
    let (status, answer) = keeper.send(&line, &body.to_string()).await;
    assert!(status < 500, "{line} {body}: {answer}");
}

/// The ids of the rounds in the book of `keeper` that have ended.
async fn ended_rounds(keeper: &Keeper) -> Vec<Value> {
    let book = keeper.book().await;
    let results = book["results"].as_array().unwrap().iter();
    let ended = results.filter(|result| result["state"] != "unfinished");
    ended.map(|result| result["id"].clone()).collect()
}

fn seed_count() -> u64 {
    std::env::var("DICECUP_TEST_SEEDS").map_or(12, |count| count.parse().unwrap())
}

#[tokio::test]
async fn whatever_is_done_apart_the_books_agree_once_the_copies_have_gone_round() {
    let seeds = seed_count();
    let mut results = 0;
    for seed in 0..seeds {
        let draws = &mut Draws(seed.to_string());
        let first = Keeper::of_lcr().await;
        let keepers = [
            first.on_another_phone().await,
            first.on_a_server().await,
            first,
        ];
        for _ in 0..200 {
            let keeper = &keepers[draws.below(3)];
            if draws.below(8) > 0 {
                do_anything(keeper, draws).await;
                continue;
            }
            let copy = keepers[draws.below(3)].copy().await;
            keeper
                .take_in(["round=table", "round=copy"][draws.below(2)], &copy)
                .await;
            assert_eq!(keeper.take_in("", &copy).await, json!({}), "seed {seed}");
        }

        // A round that is in play again may be one whose end another table has.
        let mut played = Vec::new();
        for keeper in &keepers {
            if keeper.table().await["round"]["next"].is_object() {
                keeper.play("abandon").await;
            }
            played.extend(ended_rounds(keeper).await);
        }
        for index in [1, 2, 0, 1] {
            keepers[index].take_from(&keepers[(index + 2) % 3]).await;
        }
        let book = whole_book(&keepers[0]).await;
        for keeper in &keepers {
            assert_eq!(whole_book(&keeper.restarted()).await, book, "seed {seed}");
        }
        let mut kept = ended_rounds(&keepers[0]).await;
        // An end that another table has taken back is gone, though its round was then set aside.
        let copy = json_of(keepers[0].copy().await.as_bytes());
        for result in copy["tables"][0]["results"].as_array().unwrap() {
            if result["state"] == "reopened" {
                kept.push(result["id"].clone());
            }
        }
        assert!(played.iter().all(|id| kept.contains(id)), "seed {seed}");
        let standings = keepers[0].full_standings().await;
        let players = standings["players"].as_array().unwrap().iter();
        let chips: i64 = players.map(|player| player["net"].as_i64().unwrap()).sum();
        assert_eq!(chips, 0, "seed {seed}");
        results += standings["rounds"].as_u64().unwrap();
    }
    assert!(results > 8 * seeds, "{results} results prove little");
}

/// The days of January on which the games of the family's sheet were played. Each day's games have
/// the same scores and turns.
const SHEET_DAYS: [usize; 6] = [1, 2, 2, 3, 4, 5];

/// What has really happened, whichever books were told of it and however often.
#[derive(Default)]
struct Truth {
    /// How many games of the sheet some book has.
    sheet_games: usize,
    /// The days whose game has been taken out.
    taken_out: BTreeSet<usize>,
    /// The days whose game Bob has turned out to have won.
    corrected: BTreeSet<usize>,
    /// The rounds of LCR that each has won. The two others lose a chip each time.
    wins: BTreeMap<String, i64>,
}

impl Truth {
    /// Does something at random at the table of `keeper`, and takes note of it.
    async fn act(&mut self, keeper: &Keeper, other: &Keeper, draws: &mut Draws) {
        // A game file does not say what a game was before it was corrected, so only a book that has
        // the correction can know it again.
        let file = match self.corrected.is_empty() {
            true => other.game_file().await,
            false => keeper.game_file().await,
        };
        match draws.below(12) {
            0..3 => self.add_sheet(keeper, draws).await,
            3 => self.edit_past_game(keeper, draws).await,
            4 | 5 => {
                let (moves, winner) = [("C; C", "Cy"), (".; C; C", "Ann")][draws.below(2)];
                keeper.round(moves).await;
                *self.wins.entry(winner.to_owned()).or_default() += 1;
            }
            6 | 7 => drop(keeper.call("POST /settlements", json!({})).await),
            8 => drop(keeper.upload("POST /past-games", &file).await),
            9 => {
                let reopened = keeper.beside("imports", &file).await;
                keeper.take_in("join=true", &reopened.copy().await).await;
            }
            _ => drop(keeper.take_in("join=true", &other.copy().await).await),
        }
    }

    /// Adds the sheet as far as it has grown, in one of the ways in which people write it.
    async fn add_sheet(&mut self, keeper: &Keeper, draws: &mut Draws) {
        let count = 1 + draws.below(SHEET_DAYS.len());
        let ann = ["Ann", "Annie"][draws.below(2)];
        let has_turns = draws.below(2) == 0;
        let mut file = String::new();
        for day in &SHEET_DAYS[..count] {
            file += &format!("game = farkle; date = 2026-01-0{day}; ");
            file += &match has_turns {
                true => format!("players = {ann}, Bob; first = 1; 500; 600; 550; result\n"),
                false => format!("players = Bob, {ann}; result 600 1050\n"),
            };
        }
        keeper.upload("POST /past-games", &file).await;
        let players = keeper.standings().await;
        if players.iter().any(|line| line.starts_with("Annie")) {
            let join = json!({"from": "Annie", "to": "Ann"});
            keeper.call("POST /merges", join).await;
        }
        self.sheet_games = self.sheet_games.max(count);
    }

    /// Corrects the game of one day, or takes it out, if the book of `keeper` has it.
    async fn edit_past_game(&mut self, keeper: &Keeper, draws: &mut Draws) {
        let day = [1, 3, 4][draws.below(3)];
        let book = keeper.book().await;
        let mut results = book["results"].as_array().unwrap().iter();
        let Some(index) = results.position(|result| {
            result["date"] == format!("2026-01-0{day}") && result["double_of"].is_null()
        }) else {
            return;
        };
        // Of two edits of one result the later wins, so each game only ever gets one kind.
        if day == 3 {
            keeper.change(index, json!({"taken_out": true})).await;
            self.taken_out.insert(day);
            return;
        }
        let mut players = Vec::new();
        for line in book["results"][index]["players"].as_array().unwrap() {
            let score = if line["name"] == "Bob" { 1600 } else { 1050 };
            players.push(json!({"name": line["name"], "score": score}));
        }
        keeper.change(index, json!({ "players": players })).await;
        self.corrected.insert(day);
    }

    /// The chips that the player of this `name` has gained.
    fn chips(&self, name: &str) -> i64 {
        3 * self.wins.get(name).unwrap_or(&0) - self.wins.values().sum::<i64>()
    }

    /// The standings, as a keeper gives them.
    fn standings(&self) -> Vec<String> {
        let past_games = (self.sheet_games - self.taken_out.len()) as i64;
        let corrected = self.corrected.len() as i64;
        let mut standings = Vec::new();
        for (name, past_games, past_wins) in [
            ("Ann", past_games, past_games - corrected),
            ("Bob", past_games, corrected),
            ("Cy", 0, 0),
        ] {
            let rounds = past_games + self.wins.values().sum::<i64>();
            let wins = past_wins + self.wins.get(name).unwrap_or(&0);
            standings.push(format!("{name} {rounds} {wins} {:+}", self.chips(name)));
        }
        standings
    }
}

/// What the player of this `name` has been paid and is still owed at `table`, less what they have
/// paid and still owe.
fn money_gained(table: &Value, name: &str) -> i64 {
    let mut gained = 0;
    for key in ["settled", "debts"] {
        for payment in table[key].as_array().unwrap() {
            let sign = i64::from(payment["to"] == name) - i64::from(payment["from"] == name);
            gained += sign * payment["amount"].as_i64().unwrap();
        }
    }
    gained
}

#[tokio::test]
async fn however_often_the_books_are_told_of_a_game_it_counts_once_and_is_paid_once() {
    for seed in 0..seed_count() {
        let draws = &mut Draws(format!("truth {seed}"));
        let first = Keeper::of_lcr().await;
        first.round("C; C").await;
        let rules = json!({"players": "Ann, Bob, Cy", "chips": 1});
        let settings = json!({"game": "lcr", "rolls": "real", "chip_value": 100, "rules": rules});
        let separate = first.beside("tables", &settings.to_string()).await;
        separate.round("C; C").await;
        let keepers = [first.on_another_phone().await, separate, first];
        let mut truth = Truth::default();
        truth.wins.insert("Cy".to_owned(), 2);

        for _ in 0..30 {
            let index = draws.below(3);
            let other = &keepers[(index + 1 + draws.below(2)) % 3];
            truth.act(&keepers[index], other, draws).await;
        }
        for index in [1, 2, 0, 1, 2, 0] {
            let copy = keepers[(index + 2) % 3].copy().await;
            keepers[index].take_in("join=true", &copy).await;
        }
        for keeper in &keepers {
            let keeper = keeper.restarted();
            assert_eq!(keeper.standings().await, truth.standings(), "seed {seed}");
            let table = keeper.table().await;
            for name in ["Ann", "Bob", "Cy"] {
                let expected = 100 * truth.chips(name);
                assert_eq!(money_gained(&table, name), expected, "seed {seed}: {name}");
            }
            assert_eq!(
                keeper.debts().await,
                keepers[0].debts().await,
                "seed {seed}"
            );
        }
    }
}
