//! How others come to a table.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Reach, Screen};

/// The QR code, the table's code and where to type it. The QR code is a file of its own, since it is slow to draw.
pub(crate) fn invitation(screen: &Screen) -> Markup {
    let (words, code) = (screen.words, html! { strong.table-code { (screen.code) } });
    html! {
        div.invitation {
            @match &screen.frame.site.reach {
                Reach::Network(site) => {
                    img.qr src=(screen.url("/qr.svg")) alt=(say!(words, "scan-to-join"));
                    p { span { (say!(words, "scan-or-visit")) " " b { (site.split("://").last().unwrap_or(site)) } } (code) }
                }
                Reach::Computer(_) => p { span { (say!(words, "table-code")) } (code) small { (say!(words, "needs-lan")) } },
            }
        }
    }
}
