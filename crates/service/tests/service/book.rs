//! People and results. Every expected figure is counted by hand.

use dicecup_service::Credentials;
use serde_json::json;

use crate::{
    keeper::{Keeper, lines},
    shell::json_of,
};

async fn add_past(keeper: &Keeper, file: &str) -> String {
    let counts = keeper.upload("POST /past-games", file).await;
    format!(
        "{} {} {}",
        counts["added"], counts["known"], counts["unfinished"]
    )
}

#[tokio::test]
async fn a_rename_to_a_name_in_the_book_is_refused_and_joining_can_be_undone() {
    let keeper = Keeper::of_farkle().await;
    add_past(&keeper, "game = farkle; players = Di, Ed; result 900 100").await;
    keeper.round("result 100 900").await;
    let refused = keeper
        .refusal("PATCH /seats/2", json!({"name": "di"}))
        .await;
    assert_eq!(refused, "422 name-taken");

    keeper
        .call("POST /merges", json!({"from": "Bob", "to": "Di"}))
        .await;
    assert_eq!(keeper.seats().await, ["Ann", "Di"]);
    keeper.round("result 100 900").await;
    assert_eq!(
        keeper.standings().await,
        ["Ann 2 0 +0", "Di 3 3 +0", "Ed 1 0 +0"]
    );

    // What the seat has played since goes back with it.
    let keeper = keeper.restarted();
    let join = keeper.book().await["merges"][0].take();
    let undo = format!("DELETE /merges/{}", join["id"].as_str().unwrap());
    keeper.call(&undo, json!({})).await;
    assert_eq!(keeper.seats().await, ["Ann", "Bob"]);
    let expected = ["Ann 2 0 +0", "Bob 2 2 +0", "Di 1 1 +0", "Ed 1 0 +0"];
    assert_eq!(keeper.standings().await, expected);
    assert_eq!(keeper.refusal(&undo, "").await, "404 no-such-join");
}

#[tokio::test]
async fn a_guest_who_takes_over_results_can_be_parted_from_them() {
    let keeper = Keeper::of_farkle().await;
    add_past(&keeper, "game = farkle; players = Di, Ed; result 900 100").await;
    let guest = keeper.holding(Credentials::Anonymous);
    let newcomer = json!({"name": "Di", "returning": false});
    assert_eq!(
        guest.refusal("POST /seats", newcomer).await,
        "422 name-has-history"
    );
    guest
        .call("POST /seats", json!({"name": "Di", "returning": true}))
        .await;

    let keeper = keeper.restarted();
    keeper.round("result 100 200 900").await;
    assert!(keeper.standings().await.contains(&"Di 2 2 +0".to_owned()));
    let join = keeper.book().await["merges"][0].take();
    keeper
        .call(
            &format!("DELETE /merges/{}", join["id"].as_str().unwrap()),
            json!({}),
        )
        .await;
    assert_eq!(keeper.seats().await, ["Ann", "Bob", "Di 2"]);
    assert_eq!(keeper.standings().await[2..4], ["Di 1 1 +0", "Di 2 1 1 +0"]);
}

#[tokio::test]
async fn a_name_in_a_sheet_means_whoever_has_it_now() {
    let keeper = Keeper::of_farkle().await;
    keeper.round("result 100 900").await;
    keeper
        .call("PATCH /seats/1", json!({"name": "Annie"}))
        .await;
    keeper.call("POST /seats", json!({"name": "Ann"})).await;
    add_past(&keeper, "game = farkle; players = Ann, Bob; result 900 100").await;
    keeper.round("result 100 200 900").await;
    assert_eq!(
        keeper.standings().await,
        ["Ann 2 2 +0", "Annie 2 0 +0", "Bob 3 1 +0"]
    );
}

#[tokio::test]
async fn a_past_game_between_an_unwon_pot_and_its_winner_changes_nothing_in_the_download() {
    let rules = json!({"players": "Ann, Bob", "chips": 1, "finish": "dots"});
    let settings = json!({"game": "lcr", "rolls": "real", "chip_value": 100, "rules": rules});
    let keeper = Keeper::open(settings).await;
    keeper.round("C; C").await;
    keeper.round("C").await;
    add_past(
        &keeper,
        "game = lcr; date = 2026-03-08; players = Ann, Bob; places 2 1",
    )
    .await;
    keeper.play(".").await;
    assert_eq!(keeper.standings().await, ["Ann 3 0 -2", "Bob 3 2 +2"]);
    assert_eq!(keeper.debts().await, ["Ann>Bob 200"]);

    let (_, file) = keeper.send("GET /record", "").await;
    let shell = keeper.shell.elsewhere();
    let opened = shell
        .send_as(Credentials::Owner, "POST /api/imports", &file)
        .await;
    let code = json_of(&opened.body)["code"].take();
    let line = format!("GET /api/standings?tables={}", code.as_str().unwrap());
    assert_eq!(
        shell.call(&line, json!({})).await,
        keeper.full_standings().await
    );

    // Without the round that filled the pot, the winner has only what was lost to them.
    keeper.change(1, json!({"taken_out": true})).await;
    assert_eq!(keeper.standings().await, ["Ann 2 0 -1", "Bob 2 2 +1"]);
    assert_eq!(keeper.debts().await, ["Ann>Bob 100"]);
}

#[tokio::test]
async fn a_game_that_looks_like_one_in_the_book_is_left_out_one_for_one() {
    let keeper = Keeper::of_farkle().await;
    keeper.round("500; 600").await;
    let (_, own_file) = keeper.send("GET /record", "").await;
    assert_eq!(
        keeper.refusal("POST /past-games", &own_file).await,
        "422 no-result"
    );
    keeper.play("550; 0; result").await;

    let header = "game = farkle; date = 2026-03-08";
    let totals = format!("{header}; players = Bob, Ann; result 600 1050");
    assert_eq!(add_past(&keeper, &totals).await, "0 1 0");
    let same_turns = format!("{header}; players = Bob, Ann; first = Ann; 500; 600; 550; result");
    assert_eq!(add_past(&keeper, &same_turns).await, "0 1 0");
    let other_turns = format!("{header}; players = Ann, Bob; 550; 600; 500; result");
    assert_eq!(add_past(&keeper, &other_turns).await, "1 0 0");

    // The book has two such games now, so of three in one file, one is new.
    assert_eq!(add_past(&keeper, &[&*totals; 3].join("\n")).await, "1 2 0");
    let counts = keeper.upload("POST /past-games?again=true", &totals).await;
    assert_eq!(counts["added"], 1);
    assert_eq!(keeper.standings().await, ["Ann 4 4 +0", "Bob 4 0 +0"]);
}

#[tokio::test]
async fn a_result_of_any_game_can_be_entered_by_its_end_for_two_or_more() {
    let keeper = Keeper::of_farkle().await;
    let scores = lines("score", &[("Ann", -35), ("Bob", 7), ("Cy", 7)]);
    keeper
        .call("POST /results", json!({"game": "zilch", "players": scores}))
        .await;
    let places = lines("place", &[("Ann", 1), ("Bob", 5)]);
    for game in ["421", "lcr", "farkle"] {
        keeper
            .call("POST /results", json!({"game": game, "players": places}))
            .await;
    }
    assert_eq!(
        keeper.standings().await,
        ["Ann 4 3 +0", "Bob 4 1 +0", "Cy 1 1 +0"]
    );
    let standings = keeper.full_standings().await;
    assert_eq!(standings["players"][0]["best_score"], -35);
    assert_eq!(keeper.table().await["tally"], json!([]));

    let refusal = async |game: &str, players| {
        keeper
            .refusal("POST /results", json!({"game": game, "players": players}))
            .await
    };
    assert_eq!(
        refusal("farkle", lines("score", &[("Ann", 500)])).await,
        "422 alone"
    );
    assert_eq!(
        refusal("lcr", lines("score", &[("A", 1), ("B", 2)])).await,
        "422 no-scores"
    );
    let one_missing = json!([{"name": "Ann", "score": 5}, {"name": "Bob"}]);
    assert_eq!(refusal("farkle", one_missing).await, "422 no-total");
    let huge = lines("score", &[("A", i64::MIN), ("B", i64::MAX)]);
    assert_eq!(refusal("farkle", huge).await, "422 bad-move");
    let single_total = "game = farkle; players = Ann; result 500";
    assert_eq!(
        keeper.refusal("POST /past-games", single_total).await,
        "422 alone"
    );
}

#[tokio::test]
async fn a_settled_result_that_is_corrected_or_taken_out_leaves_the_difference_as_a_debt() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("C; C").await;
    keeper.call("POST /settlements", json!({})).await;
    keeper.round(".").await;

    let places = lines("place", &[("Ann", 1), ("Bob", 2), ("Cy", 3)]);
    let result = keeper
        .change(0, json!({"players": places, "date": "1.2.2026"}))
        .await;
    assert_eq!(result["corrected"], true);
    assert_eq!(result["date"], "2026-02-01");
    assert_eq!(
        keeper.standings().await,
        ["Ann 1 1 +2", "Bob 1 0 -1", "Cy 1 0 -1"]
    );
    // Cy gives back the two that she was paid, and pays her own chip. Bob has paid his.
    assert_eq!(keeper.debts().await, ["Cy>Ann 300"]);
    assert_eq!(keeper.table().await["settled"].as_array().unwrap().len(), 2);

    keeper.change(0, json!({"taken_out": true})).await;
    let keeper = keeper.restarted();
    assert_eq!(keeper.standings().await, [""; 0]);
    assert_eq!(keeper.debts().await, ["Cy>Ann 100", "Cy>Bob 100"]);
    keeper.change(0, json!({"taken_out": false})).await;
    assert_eq!(keeper.debts().await, ["Cy>Ann 300"]);
    assert!(keeper.page("/t/CODE/results/1").await.contains("corrected"));
}

#[tokio::test]
async fn the_chips_as_played_survive_any_series_of_corrections() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("L; CC").await;
    let as_played = keeper.standings().await;
    keeper.call("POST /settlements", json!({})).await;
    let correct = async |[ann, bob, cy]: [i64; 3]| {
        let places = lines("place", &[("Ann", ann), ("Bob", bob), ("Cy", cy)]);
        keeper.change(0, json!({ "players": places })).await;
    };

    correct([1, 1, 3]).await;
    assert_eq!(keeper.debts().await, ["Cy>Ann 100", "Cy>Bob 100"]);
    correct([1, 2, 3]).await;
    assert_eq!(keeper.debts().await, ["Cy>Ann 300"]);
    correct([2, 1, 1]).await;
    correct([3, 2, 1]).await;
    assert_eq!(keeper.restarted().standings().await, as_played);
    assert_eq!(keeper.debts().await, [""; 0]);
}

#[tokio::test]
async fn a_corrected_result_is_the_same_in_the_game_file_and_keeps_its_turns() {
    let keeper = Keeper::of_farkle().await;
    keeper.round("550; 600; result").await;
    keeper.round("650; 700; result").await;
    keeper.round("750; 800; result").await;
    keeper
        .change(0, json!({"players": [{"name": "Ann"}, {"name": "Di"}]}))
        .await;
    keeper
        .change(
            1,
            json!({"players": lines("score", &[("Ann", 705), ("Bob", 700)])}),
        )
        .await;
    let against_scores = json!([
        {"name": "Ann", "score": 750, "place": 1}, {"name": "Bob", "score": 800, "place": 2},
    ]);
    keeper.change(2, json!({"players": against_scores})).await;
    assert_eq!(
        keeper.standings().await,
        ["Ann 3 2 +0", "Bob 2 0 +0", "Di 1 1 +0"]
    );
    assert!(keeper.page("/t/CODE/results/2").await.contains(">650<"));

    let (_, file) = keeper.send("GET /record", "").await;
    let other = Keeper::of_farkle().await;
    add_past(&other, &file).await;
    assert_eq!(other.standings().await, keeper.standings().await);
    assert_eq!(add_past(&keeper, &file).await, "0 3 0");

    let id = keeper.id(0).await;
    let change = async |body| keeper.refusal(&format!("PATCH /results/{id}"), body).await;
    let three = lines("score", &[("A", 1), ("B", 2), ("C", 3)]);
    assert_eq!(change(json!({"players": three})).await, "422 other-seats");
    let twice = json!([{"name": "Ann"}, {"name": "ANN"}]);
    assert_eq!(change(json!({"players": twice})).await, "422 two-people");
    assert_eq!(
        change(json!({"date": null, "edit": "0"})).await,
        "409 outdated"
    );
}

#[tokio::test]
async fn a_copy_opens_though_two_players_of_a_corrected_result_that_is_taken_out_are_joined() {
    let keeper = Keeper::of_farkle().await;
    add_past(&keeper, "game = farkle; players = Di, Dee; result 900 100").await;
    let scores = lines("score", &[("Di", 900), ("Dee", 950)]);
    let change = json!({"players": scores, "taken_out": true});
    keeper.change(0, change).await;
    let names = json!({"from": "Dee", "to": "Di"});
    keeper.call("POST /merges", names).await;
    assert_eq!(keeper.on_a_server().await.book().await, keeper.book().await);
}

#[tokio::test]
async fn no_undo_at_the_table_reverses_what_the_owner_did_to_the_result() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("C; C").await;
    keeper.change(0, json!({"taken_out": true})).await;
    keeper.play("undo; C").await;
    assert_eq!(keeper.debts().await, [""; 0]);
    assert_eq!(keeper.book().await["results"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_round_counts_for_whoever_made_its_moves() {
    let rules = json!({"players": "Ann, Bob", "chips": 1, "faces": "CCCCCC", "first": 1});
    let keeper = Keeper::open(json!({"game": "lcr", "chip_value": 100, "rules": rules})).await;
    // Ann's seat is with a bot as the round begins, and she takes it back before it has moved.
    keeper.call("PATCH", json!({"pace": "slow"})).await;
    keeper
        .call("PATCH /seats/1", json!({"bot": "casual"}))
        .await;
    keeper.call("POST /rounds", json!({})).await;
    keeper.call("PATCH /seats/1", json!({"bot": null})).await;
    keeper.play("roll").await;
    assert_eq!(keeper.debts().await, ["Ann>Bob 100"]);

    keeper
        .call("PATCH /seats/1", json!({"bot": "casual"}))
        .await;
    keeper.call("PATCH", json!({"rules": {"first": 1}})).await;
    keeper.call("POST /rounds", json!({})).await;
    keeper.shell.runtime.pass(10_000).await;
    assert_eq!(
        keeper.standings().await,
        ["Ann (bot) 1 0 -1", "Ann 1 0 -1", "Bob 2 2 +2"]
    );
    assert_eq!(keeper.debts().await, ["Ann>Bob 100"]);
    assert_eq!(
        keeper.book().await["results"][1]["players"][0]["bot"],
        "casual"
    );

    let in_person = json!([{"name": "Ann", "in_person": true}, {"name": "Bob"}]);
    keeper.change(1, json!({"players": in_person})).await;
    assert_eq!(keeper.debts().await, ["Ann>Bob 200"]);
}

#[tokio::test]
async fn the_tally_of_421_has_the_wins_that_the_standings_have() {
    let rules = json!({"players": "Ann, Bob, Cy"});
    let keeper = Keeper::open(json!({"game": "421", "rolls": "real", "rules": rules})).await;
    keeper.round("places 1 2 3").await;
    keeper.round("places 1 3 2").await;
    assert_eq!(keeper.table().await["tally"][0]["won"], 2);
    assert_eq!(keeper.standings().await[0], "Ann 2 2 +0");
}

#[tokio::test]
async fn whoever_takes_over_as_host_cannot_change_the_book() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("C; C").await;
    let seated = keeper
        .holding(Credentials::Anonymous)
        .call("POST /seats", json!({"name": "Eve"}))
        .await;
    let guest = keeper.holding(Credentials::Bearer(
        seated["token"].as_str().unwrap().into(),
    ));
    guest.call("POST /host", json!({})).await;
    guest.shell.runtime.pass(31_000).await;
    guest.call("PATCH", json!({"locked": true})).await;

    let copy = guest.copy().await;
    for (line, body) in [
        ("PATCH /results/1", r#"{"taken_out": true}"#),
        ("POST /merges", r#"{"from": "Ann", "to": "Eve"}"#),
        (
            "POST /past-games",
            "game = lcr; players = Eve, Ann; places 1 2",
        ),
        ("PATCH", r#"{"chip_value": 0, "revalue": true}"#),
        ("POST /copies", &copy),
        ("POST /host-key", "{}"),
        ("DELETE", ""),
    ] {
        assert_eq!(guest.refusal(line, body).await, "403 owner-only", "{line}");
    }

    // The owner has the role back at once.
    let owner = keeper.restarted();
    owner.call("POST /host", json!({})).await;
    owner.call("PATCH", json!({"locked": false})).await;
}

#[tokio::test]
async fn no_number_of_changes_leaves_a_table_without_a_way_on() {
    for played_before in [false, true] {
        let keeper = Keeper::of_lcr().await;
        if played_before {
            keeper.round("C; C").await;
        }
        let line = format!("PATCH /api/tables/{}", keeper.code);
        for timer in 1..=2100 {
            keeper.shell.call(&line, json!({ "timer": timer })).await;
        }
        let before = keeper.table().await;
        let keeper = keeper.restarted();
        assert_eq!(keeper.table().await, before);
        keeper.call("POST /seats", json!({"name": "Di"})).await;
        keeper.round("C; C; C").await;
        assert_eq!(
            keeper.full_standings().await["rounds"],
            1 + usize::from(played_before)
        );
    }
}

#[tokio::test]
async fn a_large_book_with_many_names_opens_from_its_own_file_and_its_own_copy() {
    let keeper = Keeper::of_farkle().await;
    let mut file = String::new();
    for number in 0..5200 {
        let other = number % 300;
        file += &format!(
            "game = farkle; players = Ann, P{other}; result {} 50\n",
            100 + 50 * number
        );
    }
    assert_eq!(add_past(&keeper, &file).await, "5200 0 0");
    let standings = keeper.full_standings().await;
    assert_eq!(standings["rounds"], 5200);
    assert_eq!(keeper.on_a_server().await.full_standings().await, standings);

    let (_, download) = keeper.send("GET /record", "").await;
    let opened = keeper
        .shell
        .send_as(Credentials::Anonymous, "POST /api/imports", &download)
        .await;
    let code = json_of(&opened.body)["code"].take();
    let line = format!("GET /api/standings?tables={}", code.as_str().unwrap());
    assert_eq!(keeper.shell.call(&line, json!({})).await, standings);
}
