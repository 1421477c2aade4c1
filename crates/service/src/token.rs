//! The secrets that stand for a device at a table.
//!
//! A browser keeps one secret, and its token for each table is a hash of that and the table's code.
//! So it needs one cookie for any number of tables, and a token that is shown to a script or a
//! program opens nothing but its own table.

use dicecup_table::{Code, Device, Room, fair::sha256};

use crate::{Credentials, Grant, Runtime};

const TOKEN_BYTES: usize = 16;

/// The token of the app's only device. Stored tables hold its hash, so it can never change. It is
/// no secret, because nobody else can reach those tables.
const OWNER_TOKEN: &str = "app";

/// A token for one table.
pub(crate) struct Token {
    pub text: String,
    /// What a browser must keep in order to have it again.
    pub grant: Option<Grant>,
}

impl Token {
    fn without_grant(text: &str) -> Token {
        Token {
            text: text.to_owned(),
            grant: None,
        }
    }

    /// Stored tables hold the hashes of these, so how one follows from a secret can never change.
    fn from_secret(secret: String, code: Code) -> Token {
        let mut text = sha256(&format!("dicecup token for {code} from {secret}"));
        text.truncate(2 * TOKEN_BYTES);
        Token {
            text,
            grant: Some(Grant::Secret(secret)),
        }
    }

    pub fn device(&self) -> Device {
        Device::of(&self.text)
    }
}

impl Credentials {
    /// Whether they could stand for a device at any table.
    pub(crate) fn is_anonymous(&self) -> bool {
        *self == Credentials::Anonymous
    }

    /// The token that they give for the table with this `code` and `room`.
    pub(crate) fn token_at(&self, code: Code, room: &Room) -> Option<Token> {
        match self {
            Credentials::Anonymous => None,
            Credentials::Owner => Some(Token::without_grant(OWNER_TOKEN)),
            Credentials::Bearer(token) => Some(Token::without_grant(token)),
            Credentials::Cookies {
                token: Some(token), ..
            } if room.knows(Some(&Device::of(token))) => Some(Token {
                text: token.clone(),
                grant: Some(Grant::Token {
                    code,
                    token: token.clone(),
                }),
            }),
            Credentials::Cookies { .. } => Some(Token::from_secret(self.secret()?.into(), code)),
        }
    }

    /// A token for the table with this `code`, which does not know the sender yet.
    pub(crate) fn new_token(&self, code: Code, runtime: &(dyn Runtime + 'static)) -> Token {
        match self {
            Credentials::Owner => Token::without_grant(OWNER_TOKEN),
            Credentials::Bearer(_) => Token::without_grant(&new_secret(runtime)),
            _ => Token::from_secret(self.secret_or_new(runtime), code),
        }
    }

    /// What renews a browser's secret as it opens a page, or gives it one. It has that before it
    /// sits down anywhere, so that a lost answer cannot cost it a seat.
    pub(crate) fn renewal(&self, runtime: &(dyn Runtime + 'static)) -> Option<Grant> {
        let is_browser = matches!(self, Credentials::Anonymous | Credentials::Cookies { .. });
        is_browser.then(|| Grant::Secret(self.secret_or_new(runtime)))
    }

    fn secret_or_new(&self, runtime: &(dyn Runtime + 'static)) -> String {
        self.secret()
            .map_or_else(|| new_secret(runtime), str::to_owned)
    }

    /// A browser's secret, unless it is not one that [`new_secret`] could have made.
    fn secret(&self) -> Option<&str> {
        let Credentials::Cookies { secret, .. } = self else {
            return None;
        };
        let is_ours = |text: &&str| hex::decode(text).is_ok_and(|bytes| bytes.len() == TOKEN_BYTES);
        secret.as_deref().filter(is_ours)
    }
}

/// A new secret, as hex digits.
pub(crate) fn new_secret(runtime: &(dyn Runtime + 'static)) -> String {
    hex::encode(runtime.random::<TOKEN_BYTES>())
}
