//! How others come to a table.

use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{Phones, Reach, Screen};

/// The table's code, with the means to use it that the site has.
pub(super) fn invitation(screen: &Screen) -> Markup {
    let content = match &screen.frame.site.reach {
        Reach::Network { url, .. } => for_network(screen, url),
        Reach::Computer { phones, .. } => for_computer(screen, *phones),
        Reach::Device(_) => html! {},
    };
    html! {
        div.invitation { (content) }
    }
}

/// The QR code, the table's code, and the `site_url` at which to type it.
fn for_network(screen: &Screen, site_url: &str) -> Markup {
    let words = screen.words;
    let without_scheme = site_url.split("://").last().unwrap_or(site_url);
    // The QR code is a file of its own, since it is slow to draw. Its id makes a browser fetch it
    // afresh for another address.
    let id = format!("qr-{}", hex::encode(site_url));
    html! {
        img #(id).qr src=(screen.url("/qr.svg")) alt=(say!(words, "scan-to-join"));
        p {
            span {
                (say!(words, "scan-or-visit"))
                " "
                b { (without_scheme) }
            }
            strong.table-code { (screen.code) }
        }
    }
}

fn for_computer(screen: &Screen, phones: Phones) -> Markup {
    html! {
        p {
            span { (say!(screen.words, "table-code")) }
            strong.table-code { (screen.code) }
            (how_phones_could_join(screen.words, phones))
        }
    }
}

fn how_phones_could_join(words: Words, phones: Phones) -> Markup {
    match phones {
        Phones::OnRequest => html! {
            button.primary data-phones="" { (say!(words, "let-phones-join")) }
        },
        Phones::NeedFlag => html! {
            small { (say!(words, "needs-lan")) }
        },
        Phones::NoNetwork => html! {
            small { (say!(words, "needs-network")) }
        },
    }
}
