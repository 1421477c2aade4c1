//! How a browser is known at its tables.

use dicecup_service::{Credentials, Grant, Response};
use serde_json::Value;

use crate::shell::{Shell, json_of};

fn secret_in(response: &Response) -> &str {
    let secrets = response.grants.iter().filter_map(|grant| match grant {
        Grant::Secret(secret) => Some(secret),
        Grant::Token { .. } => None,
    });
    let [secret] = secrets.collect::<Vec<_>>()[..] else {
        panic!("{:?}", response.grants);
    };
    secret
}

/// The cookies of a browser that has opened the home page.
pub async fn new_browser(shell: &Shell) -> Credentials {
    let home = shell.send_as(Credentials::Anonymous, "GET /", "").await;
    Credentials::Cookies {
        secret: Some(secret_in(&home).to_owned()),
        token: None,
    }
}

async fn open(shell: &Shell, who: &Credentials) -> (String, String) {
    let opened = shell
        .send_as(who.clone(), "POST /api/tables", r#"{"game": "lcr"}"#)
        .await;
    let opened: Value = json_of(&opened.body);
    let text = |key: &str| opened[key].as_str().unwrap().to_owned();
    (text("code"), text("token"))
}

async fn is_host(shell: &Shell, who: &Credentials, code: &str) -> bool {
    let line = format!("PATCH /api/tables/{code}");
    shell
        .send_as(who.clone(), &line, "{}")
        .await
        .status
        .is_success()
}

#[tokio::test]
async fn one_secret_serves_every_table_and_a_token_only_its_own() {
    let shell = Shell::new();
    let browser = new_browser(&shell).await;
    let (first, token) = open(&shell, &browser).await;
    let (second, _) = open(&shell, &browser).await;
    assert!(is_host(&shell, &browser, &first).await);
    assert!(is_host(&shell, &browser, &second).await);
    assert!(!is_host(&shell, &new_browser(&shell).await, &first).await);

    let program = Credentials::Bearer(token.clone());
    assert!(is_host(&shell, &program, &first).await);
    assert!(!is_host(&shell, &program, &second).await);
    let token_as_secret = Credentials::Cookies {
        secret: Some(token),
        token: None,
    };
    assert!(!is_host(&shell, &token_as_secret, &second).await);
}

#[tokio::test]
async fn every_page_renews_the_secret_and_no_answer_shows_it() {
    let shell = Shell::new();
    let browser = new_browser(&shell).await;
    let (code, token) = open(&shell, &browser).await;
    for path in [
        "/".to_owned(),
        format!("/t/{code}"),
        format!("/t/{code}/records"),
    ] {
        let page = shell
            .send_as(browser.clone(), &format!("GET {path}"), "")
            .await;
        let secret = secret_in(&page);
        let renewed = Credentials::Cookies {
            secret: Some(secret.to_owned()),
            token: None,
        };
        assert_eq!(renewed, browser);
        assert_ne!(token, secret);
        assert!(!str::from_utf8(&page.body).unwrap().contains(secret));
    }
}

#[tokio::test]
async fn a_released_cookie_keeps_its_seat_and_is_renewed() {
    let shell = Shell::new();
    let (code, token) = open(&shell, &Credentials::Anonymous).await;
    let released = Credentials::Cookies {
        secret: None,
        token: Some(token.clone()),
    };
    let page = shell.send_as(released, &format!("GET /t/{code}"), "").await;
    assert!(matches!(&page.grants[0], Grant::Token { token: renewed, .. } if *renewed == token));

    let with_both = Credentials::Cookies {
        secret: Some(secret_in(&page).to_owned()),
        token: Some(token),
    };
    assert!(is_host(&shell, &with_both, &code).await);
}
