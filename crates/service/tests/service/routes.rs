//! Finding a route, reading a request, and refusing one.

use dicecup_service::Credentials;
use http::Method;
use serde_json::json;

use crate::shell::{Shell, json_of};

#[tokio::test]
async fn a_malformed_version_is_refused_whoever_sends_it() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    for credentials in [Credentials::Owner, Credentials::Bearer("app".into())] {
        for version in ["soon", "-1", "1.5", ""] {
            let line = format!("PATCH /api/tables/{code}?version={version}");
            let response = shell
                .send_as(credentials.clone(), &line, r#"{"timer": 9}"#)
                .await;
            assert_eq!(response.status, 422, "{line}");
            assert_eq!(json_of(&response.body)["code"], "invalid");
        }
    }
    assert_eq!(shell.table(code).await["version"], 2);
}

#[tokio::test]
async fn only_the_owner_can_list_the_tables() {
    let shell = Shell::new();
    shell.start_on_paper().await;
    // Even the owner's own token is only a token, when it comes over a network.
    let others = [
        Credentials::Anonymous,
        Credentials::Bearer("app".into()),
        Credentials::Cookies {
            secret: Some("app".into()),
            token: Some("app".into()),
        },
    ];
    for other in others {
        let response = shell.send_as(other, "GET /api/tables", "").await;
        assert_eq!(response.status, 405);
    }
    let listed = shell.call("GET /api/tables", json!({})).await;
    assert_eq!(listed[0]["names"], "Ann and Bob");
}

#[tokio::test]
async fn a_wrong_method_is_told_the_right_ones() {
    let shell = Shell::new();
    let response = shell
        .send_as(Credentials::Anonymous, "PUT /api/tables/X/seats/1", "")
        .await;
    assert_eq!(response.status, 405);
    assert_eq!(response.allowed_methods, [Method::PATCH, Method::DELETE]);
}

#[tokio::test]
async fn a_refusal_is_a_page_for_a_link_and_json_for_a_call() {
    let shell = Shell::new();
    let page = shell
        .send_as(Credentials::Anonymous, "GET /t/333333", "")
        .await;
    assert_eq!(page.status, 404);
    assert_eq!(page.content_type, Some("text/html; charset=utf-8"));

    let call = shell
        .send_as(Credentials::Anonymous, "GET /api/tables/333333", "")
        .await;
    assert_eq!(call.status, 404);
    assert_eq!(call.content_type, Some("application/problem+json"));
}

#[tokio::test]
async fn a_code_as_people_type_it_leads_to_its_one_address() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    let (first_half, second_half) = code.as_str().split_at(3);
    let typed = format!("{first_half}%20{second_half}").to_lowercase();
    let response = shell
        .send_as(Credentials::Anonymous, &format!("GET /t/{typed}?tv"), "")
        .await;
    assert_eq!(response.location, Some(format!("/t/{code}?tv")));
}

#[tokio::test]
async fn a_body_must_be_one_json_object() {
    let shell = Shell::new();
    let bodies = [
        (r#"{"game": "lcr""#, 400),
        (r#"{"game": "lcr"} {}"#, 400),
        (r#"["lcr"]"#, 422),
        (r#"{"game": 7}"#, 422),
        (r#" {"game": "lcr"} "#, 201),
    ];
    for (body, status) in bodies {
        let response = shell
            .send_as(Credentials::Anonymous, "POST /api/tables", body)
            .await;
        assert_eq!(response.status, status, "{body}");
    }
}
