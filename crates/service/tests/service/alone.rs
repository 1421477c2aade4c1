//! What the home page offers, and the pages of somebody who plays alone.

use dicecup_service::Credentials;
use serde_json::json;

use crate::{browsers::new_browser, shell::Shell};

async fn get(shell: &Shell, who: Credentials, url: &str) -> (u16, String) {
    let response = shell.send_as(who, &format!("GET {url}"), "").await;
    let text = String::from_utf8(response.body.to_vec()).unwrap();
    (response.status.as_u16(), text)
}

#[tokio::test]
async fn the_home_page_tells_a_stranger_nothing_of_a_table() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.try_move(code, 2, "750").await;
    let url = format!("/now?tables={code}");

    let (_, own) = get(&shell, Credentials::Owner, &url).await;
    assert!(own.contains("Continue") && own.contains("750"), "{own}");

    let stranger = new_browser(&shell).await;
    let about_table = get(&shell, stranger.clone(), &url).await;
    let about_nothing = get(&shell, stranger, "/now?tables=222222").await;
    assert_eq!(about_table, about_nothing);
}

#[tokio::test]
async fn a_finished_table_is_offered_again_until_it_is_deleted() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.try_move(code, 2, "abandon").await;
    let url = format!("/now?tables={code}");
    let (_, offered) = get(&shell, Credentials::Owner, &url).await;
    assert!(offered.contains("Play again"), "{offered}");

    shell
        .call(&format!("DELETE /api/tables/{code}"), json!({}))
        .await;
    let (_, after) = get(&shell, Credentials::Owner, &url).await;
    assert!(!after.contains("Play again"), "{after}");
}

#[tokio::test]
async fn bad_addresses_of_lessons_puzzles_and_profiles_are_refused() {
    let shell = Shell::new();
    for (url, expected) in [
        ("/learn?game=chess", 422),
        ("/puzzle/step", 422),
        ("/puzzle/step?date=2027-02-30", 422),
        ("/profile/cards?table=222222", 404),
    ] {
        let (status, _) = get(&shell, Credentials::Owner, url).await;
        assert_eq!(status, expected, "{url}");
    }
}

#[tokio::test]
async fn the_line_to_share_has_the_marks_and_no_dice() {
    let shell = Shell::new();
    let url = "/puzzle/step?date=2027-01-02&marks=10110111&streak=3";
    let (_, page) = get(&shell, Credentials::Owner, url).await;
    assert!(page.contains("🟩⬜🟩🟩⬜ 3/5"), "{page}");
    assert!(page.contains("3 days in a row"), "{page}");
}
