//! The table's menu, and the invitation.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Phones, Reach, Screen, fields, invitation::invitation, pieces::icon, query::encode};

pub(super) fn menu(screen: &Screen) -> Markup {
    let (words, table, host) = (screen.words, screen.table, screen.is_host());
    let member = table.room.knows(screen.device);
    let opener = |panel: &str, drawing: &str, label: &str| {
        html! {
            button data-panel=(panel) { (icon(drawing)) (say!(words, label)) }
        }
    };
    // These belong to the screen. The script sets them, and hides those that its browser cannot do.
    let switch = |name: &str, drawing: &str| {
        html! {
            button #{ (name) "-switch" } data-switch=(name) aria-pressed="false" {
                (icon(drawing))
                (say!(words, format!("switch-{name}")))
            }
        }
    };
    html! {
        nav.menu aria-label=(say!(words, "menu")) {
            @if !screen.frame.site.is_app() { (opener("invite", "qr", "invite")) }
            @if member { (opener("players", "people", "players")) }
            @if host {
                @if table.in_play().is_none() { (opener("game", "dice", "change-game")) }
                (opener("settings", "sliders", "table-settings"))
            }
            @if screen.tv {
                a.button href=(screen.url("")) { (icon("tablet")) (say!(words, "leave-tv-view")) }
            } @else {
                a.button href=(screen.url("?tv")) target="_blank" data-close {
                    (icon("tv"))
                    (say!(words, "tv-view"))
                }
            }
            (switch("sound", "sound"))
            @if table.room.options.odds && !words.children { (switch("odds", "chart")) }
            (switch("speech", "speech"))
            @if !screen.tv { (switch("shake", "dice")) }
            a.button href=(screen.url("/records")) { (icon("book")) (say!(words, "records")) }
            @if screen.rules().has_choices() && !words.children && !screen.tv {
                a   .button
                    href=({
                        screen
                            .frame
                            .url(
                                &format!("/train?{}", encode(&screen.variant().settings())),
                            )
                    })
                { (icon("bulb")) (say!(words, "trainer")) }
            }
            @if table.play.is_some() {
                a   .button
                    href=(screen.frame.url(&format!("/api/tables/{}/record", screen.code)))
                    download
                { (icon("file")) (say!(words, "download")) }
            }
            @if member && !host && table.room.claim.is_none() {
                button data-call="POST host" data-close { (icon("crown")) (say!(words, "take-over")) }
            }
            @if host && table.in_play().is_some() {
                button
                    .danger
                    data-move="abandon"
                    data-confirm=(say!(words, "abandon-confirm"))
                    data-close
                { (icon("close")) (say!(words, "abandon")) }
            }
        }
        (screen.frame.preferences())
    }
}

pub(super) fn invite(screen: &Screen, lan_urls: &[String]) -> Markup {
    let words = screen.words;
    html! {
        (invitation(screen))
        @match &screen.frame.site.reach {
            Reach::Network { url, can_pick } => {
                (fields::link(words, "link", &format!("{url}/t/{}", screen.code)))
                @if *can_pick && lan_urls.len() > 1 {
                    p.note { (say!(words, "other-addresses")) }
                    div.actions {
                        @for other in lan_urls {
                            button data-phones=(other) aria-pressed=(other == url) {
                                (other.trim_start_matches("http://"))
                            }
                        }
                    }
                }
            }
            Reach::Computer { phones: Phones::OnRequest, .. } => p.note {
                (say!(words, "let-phones-join-help"))
            },
            Reach::Computer { phones: Phones::NeedFlag, .. } => p.warning {
                (say!(words, "loopback-only"))
            },
            _ => {}
        }
        details {
            summary { (say!(words, "cannot-connect")) }
            div.prose {
                ul {
                    @for line in say!(words, "cannot-connect-help").lines() {
                        li { (line) }
                    }
                }
            }
        }
        @if {
            screen.table.room.options.rolls == dicecup_rules::Rolls::Virtual
                && !words.children
        } {
            details {
                summary { (say!(words, "fair-dice")) }
                div.prose {
                    p { (say!(words, "fair-promise")) }
                    @if let Some(commit) = {
                        screen
                            .table
                            .in_play()
                            .and_then(|play| play.round.notes().commit.as_ref())
                    } {
                        p {
                            (say!(words, "commit-now"))
                            " "
                            code.hash { (commit) }
                        }
                    }
                    p {
                        (say!(words, "commit-next"))
                        " "
                        code.hash { (screen.table.room.next_commit()) }
                    }
                }
            }
        }
    }
}
