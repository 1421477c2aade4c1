//! A round between one person and one of the opponents: what that says, and who comes next.

use dicecup_rules::{Bot, Ending, Seat};
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Screen,
    widgets::{alone, pieces::opponent_badge},
};

/// The latest round of a table, where this screen's only player has one rival.
pub(super) struct Duel {
    opponent: Bot,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Beginning,
    /// It is under way, or has ended without one winner.
    Undecided,
    PlayerWon,
    OpponentWon,
}

impl Duel {
    pub fn on(screen: &Screen) -> Option<Duel> {
        let round = &screen.latest_round()?.round;
        let own_name = &screen.sole_player()?.player.name;
        let (own_seat, other_seat) = match round.players() {
            [first, _] if first == own_name => (Seat::from_index(0), Seat::from_index(1)),
            [_, second] if second == own_name => (Seat::from_index(1), Seat::from_index(0)),
            _ => return None,
        };
        let rival = screen
            .table
            .player_at(other_seat)
            .filter(|rival| rival.is_bot())?;
        let opponent = rival.bot.filter(|bot| bot.is_opponent())?;

        let has_result = round
            .position()
            .ending()
            .is_some_and(|ending| ending != Ending::Abandoned);
        let winners: Vec<Seat> = round.winners().iter().collect();
        let stage = match winners[..] {
            _ if round.moves().is_empty() => Stage::Beginning,
            [winner] if has_result && winner == own_seat => Stage::PlayerWon,
            [_] if has_result => Stage::OpponentWon,
            _ => Stage::Undecided,
        };
        Some(Duel { opponent, stage })
    }

    /// What the opponent says before the first roll, and at the end.
    pub fn remark(&self, screen: &Screen) -> Markup {
        let words = screen.words;
        let occasion = match self.stage {
            Stage::Beginning => "hello",
            Stage::PlayerWon => "lost",
            Stage::OpponentWon => "won",
            Stage::Undecided => return html! {},
        };
        html! {
            p #remark.speech {
                (opponent_badge(self.opponent))
                span.unseen {
                    (words.opponent(self.opponent).unwrap_or_default())
                    (say!(words, "colon"))
                }
                span { (say!(words, format!("opponent-{}-{occasion}", self.opponent))) }
            }
        }
    }

    /// The button that starts a round against the next opponent, if this one has just been beaten.
    pub fn invitation(&self, screen: &Screen) -> Option<Markup> {
        if self.stage != Stage::PlayerWon || !screen.options().alone || !screen.is_owner() {
            return None;
        }
        let words = screen.words;
        let next = self.opponent.next_opponent()?;
        let label = html! {
            (opponent_badge(next))
            (say!(words, "next-opponent", name = words.opponent(next) ?))
        };
        Some(html! {
            div #invitation data-invites=(next) {
                ({
                    alone::play_button(
                        words,
                        screen.variant(),
                        Some(next),
                        "primary big",
                        label,
                    )
                })
            }
        })
    }
}
