//! How others come to a table.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Phones, Reach, Screen};

/// The QR code, the table's code and where to type it. The QR code is a file of its own, since it is slow to draw,
/// and its id makes a browser fetch it afresh for another address.
pub(crate) fn invitation(screen: &Screen) -> Markup {
    let (words, code) = (
        screen.words,
        html! {
            strong.table-code { (screen.code) }
        },
    );
    html! {
        div.invitation {
            @match &screen.frame.site.reach {
                Reach::Network { url: site, .. } => {
                    img #{ "qr-" (hex::encode(site)) }
                        .qr
                        src=(screen.url("/qr.svg"))
                        alt=(say!(words, "scan-to-join"));
                    p {
                        span {
                            (say!(words, "scan-or-visit"))
                            " "
                            b { (site.split("://").last().unwrap_or(site)) }
                        }
                        (code)
                    }
                }
                Reach::Device(_) => {}
                Reach::Computer { phones, .. } => p {
                    span { (say!(words, "table-code")) }
                    (code)
                    @match phones {
                        Phones::OnRequest => button.primary data-phones="" {
                            (say!(words, "let-phones-join"))
                        },
                        Phones::NeedFlag => small { (say!(words, "needs-lan")) },
                        Phones::NoNetwork => small { (say!(words, "needs-network")) },
                    }
                },
            }
        }
    }
}
