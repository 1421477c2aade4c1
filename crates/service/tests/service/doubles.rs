//! A game that comes into a book more than once. Every expected figure is counted by hand.

use serde_json::{Value, json};

use crate::keeper::{Keeper, lines};

const SHEET: &str = "Date,Ann,Bob\n\
    2026-01-03,10200,8000\n2026-01-10,7000,10500\n2026-01-17,10100,500\n";
const WITH_TURNS: &str =
    "game = farkle; date = 2026-01-04; players = Ann, Bob; first = 1; 500; 600; 550; result";
const BY_TOTALS: &str = "game = farkle; date = 2026-01-04; players = Bob, Ann; result 600 1050";
const NO_DEBTS: [&str; 0] = [];

/// Adds the past games of `file`, and gives how many were new.
async fn add(keeper: &Keeper, file: &str) -> Value {
    keeper.upload("POST /past-games?game=farkle", file).await["added"].take()
}

/// Joins each book into the other at the same moment, and then lets the copies go round.
async fn exchange(one: &Keeper, other: &Keeper) {
    for _ in 0..2 {
        let copies = [one.copy().await, other.copy().await];
        one.take_in("join=true", &copies[1]).await;
        other.take_in("join=true", &copies[0]).await;
    }
    assert_eq!(one.full_standings().await, other.full_standings().await);
    assert_eq!(one.debts().await, other.debts().await);
}

async fn separate_book(keeper: &Keeper) -> Keeper {
    let settings = json!({"game": "farkle", "rolls": "real"});
    keeper.beside("tables", &settings.to_string()).await
}

async fn from_game_file(keeper: &Keeper) -> Keeper {
    keeper.beside("imports", &keeper.game_file().await).await
}

/// The index of the first round in the book that is a double, or of the first that is none.
async fn index_of(keeper: &Keeper, is_double: bool) -> usize {
    let book = keeper.book().await;
    let mut results = book["results"].as_array().unwrap().iter();
    let index = results.position(|result| result["double_of"].is_string() == is_double);
    index.unwrap()
}

/// Gives the first game of the sheet to Bob, and takes the second out.
async fn edit_sheet(keeper: &Keeper) {
    let scores = lines("score", &[("Ann", 10200), ("Bob", 10800)]);
    keeper.change(0, json!({ "players": scores })).await;
    keeper.change(1, json!({"taken_out": true})).await;
}

async fn settle(keeper: &Keeper) {
    keeper.call("POST /settlements", json!({})).await;
}

async fn join(keeper: &Keeper, from: &str, to: &str) {
    let names = json!({"from": from, "to": to});
    keeper.call("POST /merges", names).await;
}

#[tokio::test]
async fn two_books_that_are_joined_into_each_other_keep_the_same_twin() {
    let one = Keeper::of_farkle().await;
    let other = separate_book(&one).await;
    add(&one, BY_TOTALS).await;
    add(&other, BY_TOTALS).await;
    exchange(&one, &other).await;
    assert_eq!(one.standings().await, ["Ann 1 1 +0", "Bob 1 0 +0"]);
    assert_eq!(one.book().await, other.book().await);
}

#[tokio::test]
async fn a_table_from_the_game_file_erases_no_debt_and_has_the_corrections() {
    let one = Keeper::of_lcr().await;
    one.round("C; C").await;
    one.round("C; C").await;
    let places = lines("place", &[("Ann", 1), ("Bob", 2), ("Cy", 3)]);
    let other = from_game_file(&one).await;
    other.change(0, json!({ "players": places })).await;
    exchange(&one, &other).await;
    assert_eq!(other.debts().await, ["Bob>Ann 100", "Bob>Cy 100"]);

    // This file has the corrected round by its places alone.
    exchange(&one, &from_game_file(&one).await).await;
    one.change(index_of(&one, false).await, json!({"date": "2026-02-01"}))
        .await;
    let expected = ["Ann 2 1 +1", "Bob 2 0 -2", "Cy 2 1 +1"];
    assert_eq!(one.standings().await, expected);
    assert_eq!(
        from_game_file(&one).await.full_standings().await["rounds"],
        2
    );
}

#[tokio::test]
async fn a_game_that_is_added_later_undoes_no_edit_of_it() {
    for is_same_book in [true, false] {
        let one = Keeper::of_farkle().await;
        let other = match is_same_book {
            true => one.on_another_phone().await,
            false => separate_book(&one).await,
        };
        add(&one, SHEET).await;
        edit_sheet(&one).await;
        add(&other, SHEET).await;
        exchange(&one, &other).await;
        assert_eq!(one.standings().await, ["Ann 2 1 +0", "Bob 2 1 +0"]);
    }
}

#[tokio::test]
async fn the_twin_with_turns_is_kept_with_the_others_correction_until_they_are_told_apart() {
    let one = Keeper::of_farkle().await;
    let other = one.on_another_phone().await;
    add(&one, WITH_TURNS).await;
    let with_turns = one.id(0).await;
    add(&other, BY_TOTALS).await;
    let scores = lines("score", &[("Bob", 1600), ("Ann", 1050)]);
    other.change(0, json!({ "players": scores })).await;
    assert_eq!(other.take_from(&one).await, json!({"doubles_found": 1}));
    exchange(&one, &other).await;
    assert_eq!(one.standings().await, ["Ann 1 0 +0", "Bob 1 1 +0"]);

    let double = index_of(&one, true).await;
    assert_eq!(one.book().await["results"][double]["double_of"], with_turns);
    assert!(one.page("/t/CODE/records").await.contains("a double"));
    one.change(double, json!({"taken_out": true})).await;
    assert_eq!(one.full_standings().await["rounds"], 1);

    one.change(double, json!({"another_game": true})).await;
    exchange(&one, &other).await;
    assert_eq!(other.standings().await, ["Ann 2 1 +0", "Bob 2 1 +0"]);
}

#[tokio::test]
async fn a_game_that_was_taken_out_under_its_twin_can_be_put_back() {
    let one = Keeper::of_farkle().await;
    let other = one.on_another_phone().await;
    add(&one, WITH_TURNS).await;
    add(&other, BY_TOTALS).await;
    other.change(0, json!({"taken_out": true})).await;
    exchange(&one, &other).await;
    assert_eq!(one.full_standings().await["rounds"], 0);
    let kept = index_of(&one, false).await;
    one.change(kept, json!({"taken_out": false})).await;
    exchange(&one, &other).await;
    assert_eq!(other.full_standings().await["rounds"], 1);
}

#[tokio::test]
async fn a_game_under_two_names_of_one_person_counts_once() {
    let one = Keeper::of_farkle().await;
    let other = one.on_another_phone().await;
    add(&one, &SHEET.replace("Ann", "Annie")).await;
    join(&one, "Annie", "Ann").await;
    add(&other, SHEET).await;
    exchange(&one, &other).await;
    assert_eq!(one.standings().await, ["Ann 3 2 +0", "Bob 3 1 +0"]);
}

#[tokio::test]
async fn a_played_round_is_kept_before_the_same_as_a_past_game() {
    let one = Keeper::of_lcr().await;
    one.round("C; C").await;
    let other = one.on_another_phone().await;
    // It is just like the first, and is another round all the same.
    one.round("C; C").await;
    assert_eq!(add(&other, &one.game_file().await).await, 1);
    exchange(&one, &other).await;
    assert_eq!(other.full_standings().await["rounds"], 2);
    assert_eq!(other.debts().await, ["Ann>Cy 200", "Bob>Cy 200"]);
}

#[tokio::test]
async fn games_that_are_known_to_be_two_are_never_taken_for_one() {
    let one = Keeper::of_farkle().await;
    let other = one.on_another_phone().await;
    let today = BY_TOTALS.replace("2026-01-04", "2026-03-08");
    add(&one, &today).await;
    one.round("result 1050 600").await;
    one.upload("POST /past-games?again=true", &today).await;
    assert_eq!(one.full_standings().await["rounds"], 3);

    // Two that came in one file stay two when their people are joined.
    let of_annie = WITH_TURNS.replace("Ann", "Annie");
    add(
        &other,
        &format!("{WITH_TURNS}\n{of_annie}").replace("01-04", "01-05"),
    )
    .await;
    join(&other, "Annie", "Ann").await;
    exchange(&one, &other).await;
    assert_eq!(one.standings().await, ["Ann 5 5 +0", "Bob 5 0 +0"]);
}

#[tokio::test]
async fn a_correction_shows_a_double_by_its_scores_but_not_by_its_places() {
    let by_places = "game = lcr; date = 2026-01-04; players = Ann, Bob; places 1 2";
    for (file, second_day, games) in [
        (BY_TOTALS, "01-05", 1),
        (by_places, "01-05", 2),
        (BY_TOTALS, "01-04", 2),
    ] {
        let keeper = Keeper::of_farkle().await;
        add(&keeper, file).await;
        let second = file.replace("01-04", second_day);
        keeper.upload("POST /past-games?again=true", &second).await;
        for index in [1, 0] {
            keeper.change(index, json!({"date": "2026-01-06"})).await;
        }
        assert_eq!(keeper.full_standings().await["rounds"], games, "{second}");
    }
}

#[tokio::test]
async fn a_growing_sheet_is_known_by_what_its_games_were_when_they_were_added() {
    let keeper = Keeper::of_farkle().await;
    add(&keeper, SHEET).await;
    edit_sheet(&keeper).await;
    let grown = format!("{SHEET}2026-01-24,10300,900\n");
    assert_eq!(add(&keeper, &grown).await, 1);
    assert_eq!(add(&keeper, &grown.replace("8000", "10800")).await, 0);
    assert_eq!(keeper.standings().await, ["Ann 3 2 +0", "Bob 3 1 +0"]);

    let line = "POST /past-games?game=farkle&again=true";
    keeper.upload(line, &grown).await;
    assert_eq!(keeper.standings().await, ["Ann 7 5 +0", "Bob 7 2 +0"]);
}

#[tokio::test]
async fn a_sheet_that_is_added_under_an_old_name_counts_once_while_the_names_are_joined() {
    let keeper = Keeper::of_farkle().await;
    add(&keeper, SHEET).await;
    keeper.call("PATCH /seats/2", json!({"name": "Rob"})).await;
    assert_eq!(add(&keeper, SHEET).await, 3);
    // The owner starts to take the doubles out by hand, which must not cost the book that game.
    keeper.change(3, json!({"taken_out": true})).await;
    join(&keeper, "Bob", "Rob").await;
    assert_eq!(keeper.standings().await, ["Ann 3 2 +0", "Rob 3 1 +0"]);
    assert_eq!(add(&keeper, SHEET).await, 0);

    let id = keeper.book().await["merges"][0]["id"].take();
    let undo = format!("DELETE /merges/{}", id.as_str().unwrap());
    keeper.call(&undo, json!({})).await;
    assert_eq!(keeper.full_standings().await["rounds"], 5);
}

#[tokio::test]
async fn a_game_that_two_books_have_settled_is_paid_once() {
    for chip_value in [100, 0] {
        let one = Keeper::of_lcr().await;
        one.round("C; C").await;
        settle(&one).await;
        let other = from_game_file(&one).await;
        let value = json!({"chip_value": chip_value, "revalue": true});
        other.call("PATCH", value).await;
        settle(&other).await;
        exchange(&one, &other).await;
        assert_eq!(other.debts().await, NO_DEBTS);
        assert_eq!(other.settled().await, ["Ann>Cy 100", "Bob>Cy 100"]);

        let kept = index_of(&other, false).await;
        other.change(kept, json!({"taken_out": true})).await;
        assert_eq!(other.debts().await, ["Cy>Ann 100", "Cy>Bob 100"]);
        settle(&other).await;
        assert_eq!(other.debts().await, NO_DEBTS);
        other.change(kept, json!({"taken_out": false})).await;
        assert_eq!(other.debts().await, ["Ann>Cy 100", "Bob>Cy 100"]);
    }
}

#[tokio::test]
async fn settlements_that_overlap_show_each_debt_as_paid_once() {
    let one = Keeper::of_lcr().await;
    one.round("C; C").await;
    let other = one.on_another_phone().await;
    settle(&one).await;
    other.round("C; C").await;
    settle(&other).await;
    exchange(&one, &other).await;
    assert_eq!(one.debts().await, NO_DEBTS);
    let expected = ["Ann>Cy 100", "Ann>Cy 100", "Bob>Cy 100", "Bob>Cy 100"];
    assert_eq!(one.settled().await, expected);
}

#[tokio::test]
async fn a_pot_that_nobody_won_is_won_at_the_table_of_its_double() {
    let rules = json!({"players": "Ann, Bob", "chips": 1, "finish": "dots"});
    let settings = json!({"game": "lcr", "rolls": "real", "chip_value": 100, "rules": rules});
    let one = Keeper::open(settings).await;
    one.round("C; C").await;
    let other = from_game_file(&one).await;
    other.call("PATCH", json!({"chip_value": 100})).await;
    other.round("C; .").await;
    exchange(&one, &other).await;
    assert_eq!(one.debts().await, ["Ann>Bob 200"]);
}
