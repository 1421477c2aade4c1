//! Tables take turns at the workers, and those in play come first.

use std::sync::atomic::Ordering::Relaxed;

use dicecup_service::Lane;
use dicecup_table::Code;
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use crate::shell::Shell;

/// More than the sets of rules that are kept solved.
const LOBBIES: u32 = 18;

/// A shell in which each piece of analysis takes until the test finishes it.
fn slow_shell() -> Shell {
    let shell = Shell::new();
    shell.workers.holds_analysis.store(true, Relaxed);
    shell
}

/// Finishes the work in `lane` piece by piece until `is_done`, and returns how many pieces it took.
async fn pieces_until(shell: &Shell, lane: Lane, is_done: impl AsyncFn() -> bool) -> usize {
    let mut pieces = 0;
    loop {
        // A bot that knows its move makes it within this time.
        shell.runtime.pass(0).await;
        shell.runtime.pass(2000).await;
        if is_done().await {
            return pieces;
        }
        assert!(shell.workers.finish(lane), "nothing is under way");
        pieces += 1;
    }
}

/// Sends a request, without waiting for its answer.
async fn ask(shell: &Shell, line: String) -> JoinHandle<Value> {
    let asker = shell.clone();
    let answer = tokio::spawn(async move { asker.call(&line, json!({})).await });
    shell.runtime.pass(0).await;
    answer
}

async fn ask_for_odds(shell: &Shell, code: Code) -> JoinHandle<Value> {
    ask(shell, format!("GET /api/tables/{code}/odds")).await
}

async fn start(shell: &Shell, code: Code) {
    let line = format!("POST /api/tables/{code}/rounds");
    shell.call(&line, json!({})).await;
}

async fn play(shell: &Shell, code: Code, text: &str) {
    let version = shell.table(code).await["version"].as_u64().unwrap();
    let (status, answer) = shell.try_move(code, version, text).await;
    assert_eq!(status, 200, "{answer}");
}

async fn started_lcr(shell: &Shell) -> Code {
    let rules = json!({"players": "Ann, Bob", "first": "Ann", "chips": 9});
    let settings = json!({"game": "lcr", "rolls": "real", "rules": rules});
    let code = shell.open(settings).await;
    start(shell, code).await;
    code
}

/// Opens a table of Blitz to `target`, at which a `best` bot is to start against Ann.
async fn lobby_with_bot(shell: &Shell, target: u32) -> Code {
    let rules = json!({"target": target, "opening": 0, "players": "Ann"});
    let code = shell.open(json!({"game": "blitz", "rules": rules})).await;
    let bot = json!({"name": "Pip", "bot": "best"});
    shell
        .call(&format!("POST /api/tables/{code}/seats"), bot)
        .await;
    let settings = json!({"rolls": "real", "rules": {"first": "Pip"}});
    shell
        .call(&format!("PATCH /api/tables/{code}"), settings)
        .await;
    shell.runtime.pass(0).await;
    code
}

async fn open_lobbies(shell: &Shell) {
    for lobby in 0..LOBBIES {
        lobby_with_bot(shell, 1000 + 50 * lobby).await;
    }
}

/// Starts a round, and counts the jobs that solve rules until the bot has made its first choice.
async fn jobs_until_the_bot_chooses(shell: &Shell, code: Code) -> usize {
    start(shell, code).await;
    play(shell, code, "1 5 3 5 2").await;
    let has_chosen = async || shell.table(code).await["round"]["moves"] != 1;
    // A job is two pieces of work: solving the rules, and answering by them.
    pieces_until(shell, Lane::Solving, has_chosen)
        .await
        .div_ceil(2)
}

#[tokio::test]
async fn all_who_ask_about_a_position_share_one_answer() {
    let shell = slow_shell();
    let code = started_lcr(&shell).await;
    let _screen = shell.follow_page(code).await;
    let mut answers = Vec::new();
    for _ in 0..6 {
        answers.push(ask_for_odds(&shell, code).await);
    }
    let all_are_answered = async || answers.iter().all(JoinHandle::is_finished);
    assert_eq!(
        pieces_until(&shell, Lane::LiveOdds, all_are_answered).await,
        1
    );
    assert!(ask_for_odds(&shell, code).await.is_finished());
    assert!(!shell.workers.finish(Lane::LiveOdds));

    play(&shell, code, "C C C").await;
    let later = ask_for_odds(&shell, code).await;
    assert!(shell.workers.finish(Lane::LiveOdds));
    let before = answers.remove(0).await.unwrap()["win"][0].as_f64().unwrap();
    let after = later.await.unwrap()["win"][0].as_f64().unwrap();
    assert!(after < before, "{after} and {before}");
}

#[tokio::test]
async fn a_table_that_asks_after_every_move_has_one_place_in_the_queue() {
    let shell = slow_shell();
    let eager = started_lcr(&shell).await;
    let mut answers = Vec::new();
    for _ in 0..6 {
        answers.push(ask_for_odds(&shell, eager).await);
        play(&shell, eager, ". . .").await;
    }
    let other = ask_for_odds(&shell, started_lcr(&shell).await).await;
    let is_answered = async || other.is_finished();
    assert_eq!(pieces_until(&shell, Lane::LiveOdds, is_answered).await, 2);

    let all_are_answered = async || answers.iter().all(JoinHandle::is_finished);
    assert_eq!(
        pieces_until(&shell, Lane::LiveOdds, all_are_answered).await,
        1
    );
}

#[tokio::test]
async fn a_shared_estimate_gives_way_once_its_rules_are_solved() {
    let shell = slow_shell();
    let rules = json!({"players": "Ann, Bob", "target": 15000});
    let code = shell.open(json!({"game": "blitz", "rules": rules})).await;
    start(&shell, code).await;
    let method = async |lane| {
        let answer = ask_for_odds(&shell, code).await;
        pieces_until(&shell, lane, async || answer.is_finished()).await;
        answer.await.unwrap()["method"].clone()
    };
    assert_eq!(method(Lane::Solving).await, "simulated");
    assert!(ask_for_odds(&shell, code).await.is_finished());

    assert!(shell.workers.finish(Lane::Deepening));
    assert_eq!(method(Lane::LiveOdds).await, "exact");
}

#[tokio::test]
async fn a_bot_in_play_waits_for_one_lobby_at_most() {
    let shell = slow_shell();
    open_lobbies(&shell).await;
    let code = lobby_with_bot(&shell, 500).await;
    // Those are the job of the lobby that had begun, and its own.
    assert_eq!(jobs_until_the_bot_chooses(&shell, code).await, 2);
}

#[tokio::test]
async fn lobbies_do_not_take_the_solved_rules_from_a_table_in_play() {
    let shell = slow_shell();
    let first = lobby_with_bot(&shell, 500).await;
    jobs_until_the_bot_chooses(&shell, first).await;
    open_lobbies(&shell).await;
    let second = lobby_with_bot(&shell, 500).await;
    assert_eq!(jobs_until_the_bot_chooses(&shell, second).await, 0);
}
