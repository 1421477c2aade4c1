//! Nobody is answered from an older table than the one that is stored.

use dicecup_table::Code;
use serde_json::json;

use crate::{memory::Fault, shell::Shell};

async fn rounds_in_standings(shell: &Shell, code: Code) -> u64 {
    let line = format!("GET /api/standings?tables={code}");
    shell.call(&line, json!({})).await["rounds"]
        .as_u64()
        .unwrap()
}

#[tokio::test]
async fn a_move_whose_answer_was_lost_is_shown_at_once() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.store.fail_next_write(Fault::LoseAnswer);
    assert_eq!(shell.try_move(code, 2, "score 500").await.0, 503);
    assert_eq!(shell.table(code).await["version"], 3);
}

#[tokio::test]
async fn the_standings_have_a_round_that_another_server_has_ended() {
    let one = Shell::new();
    one.store.share();
    let code = one.start_on_paper().await;
    assert_eq!(rounds_in_standings(&one, code).await, 0);
    assert_eq!(one.another().try_move(code, 2, "places 1 2").await.0, 200);
    assert_eq!(rounds_in_standings(&one, code).await, 1);
}

#[tokio::test]
async fn a_table_that_is_erased_while_it_loads_does_not_stay_in_memory() {
    let one = Shell::new();
    let code = one.start_on_paper().await;
    let other = one.another();
    other.store.erase_after_next_read();
    let line = format!("GET /api/tables/{code}");
    other.try_call(&line, json!({})).await;
    assert_eq!(other.store.log(code), []);
    assert_eq!(other.try_call(&line, json!({})).await.0, 404);
}

#[tokio::test]
async fn a_latecomer_has_a_seat_in_the_round_as_soon_as_they_are_dealt_in() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    let seats = format!("/api/tables/{code}/seats");
    shell
        .call(&format!("POST {seats}"), json!({ "name": "Cy" }))
        .await;
    assert_eq!(
        shell.table(code).await["seats"][2]["round_seat"],
        json!(null)
    );
    let table = shell
        .call(&format!("PATCH {seats}/3"), json!({ "deal_in": true }))
        .await;
    assert_eq!(table["seats"][2]["round_seat"], 3);
}
