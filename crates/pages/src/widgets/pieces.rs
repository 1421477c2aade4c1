//! The things that lie on a table: dice, chips and players' badges.

use dicecup_rules::{Bot, Dice, Face, Round, Seat};
use dicecup_table::{PICTURES, Player, Room, Variant};
use maud::{Markup, html};

/// How many colours the styles have for badges.
pub(crate) const HUES: usize = 8;
/// What tells apart those who have the same animal. The first wears nothing.
const OUTFITS: [Option<&str>; 6] = [
    None,
    Some("party-hat"),
    Some("sunglasses"),
    Some("bow-tie"),
    Some("top-hat"),
    Some("blossom"),
];
const CHIPS_PER_STACK: u32 = 5;
const MOST_STACKS: u32 = 3;

/// The drawing in `art.svg` that has this `name`.
pub(crate) fn icon(name: &str) -> Markup {
    html! {
        svg.icon aria-hidden="true" {
            use href={ "#" (name) } {}
        }
    }
}

/// The name of the drawing of `face` on an ordinary die.
pub(crate) fn pips(face: Face) -> &'static str {
    ["pips-1", "pips-2", "pips-3", "pips-4", "pips-5", "pips-6"][face.index()]
}

/// A die that shows `drawing`.
pub(crate) fn die(drawing: &str) -> Markup {
    html! {
        span.die { (icon(drawing)) }
    }
}

/// Small dice in a line of text, read out as their numbers.
pub(crate) fn small_dice(dice: Dice) -> Markup {
    html! {
        span.small-dice role="img" aria-label=(dice) {
            @for face in dice { (die(pips(face))) }
        }
    }
}

/// The faces of `dice` with nothing between them, as the scripts read them.
pub(crate) fn digits(dice: Dice) -> String {
    dice.to_string().replace(' ', "")
}

/// A selection of `dice` as the scripts compare it with the dice that a player has tapped.
pub(crate) fn selection(dice: Dice) -> String {
    digits(dice.rising())
}

/// A heap of `count` chips. Beyond a few stacks, only the number beside it grows.
pub(crate) fn chips(count: u32) -> Markup {
    let shown = count.min(MOST_STACKS * CHIPS_PER_STACK);
    let stacks = shown.div_ceil(CHIPS_PER_STACK);
    let heights = (0..stacks).map(|stack| CHIPS_PER_STACK.min(shown - stack * CHIPS_PER_STACK));
    html! {
        span.chips.many[stacks > 1] aria-hidden="true" {
            @for height in heights {
                span {
                    @for _ in 0..height {
                        i {}
                    }
                }
            }
        }
    }
}

/// The class that gives a table the colour of the home page's card for `variant`. All the presets
/// of a game share a card.
pub(crate) fn cloth(variant: impl Into<Variant>) -> String {
    let variant = variant.into();
    let game = variant.rules.game();
    let is_preset = variant.name != game.name() || variant.known_as() != game.name();
    let preset_card = game.presets().next().filter(|_| is_preset);
    format!("cloth-{}", preset_card.unwrap_or(game.name()))
}

/// A gain or a loss of chips, with a plus or a true minus sign.
pub(crate) fn signed(net: i64) -> String {
    match net {
        0 => "0".to_owned(),
        1.. => format!("+{net}"),
        _ => format!("−{}", net.unsigned_abs()),
    }
}

/// What stands before a figure to show that it is an estimate.
pub(crate) fn estimate_sign(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "≈" }
}

/// The badge by which `player` is known at a glance. It stays the same wherever they sit, and no
/// other person in `room` has it.
pub(crate) fn player_badge(room: &Room, player: &Player) -> Markup {
    let index = player.id.saturating_sub(1) as usize;
    match player.bot {
        Some(bot) if player.is_bot() => bot_badge(index, bot),
        Some(_) => robot_badge(index),
        None => person_badge(player.picture(), room.earlier_with_picture_of(player)),
    }
}

/// The badge of `seat` where only `round` is at hand, which does not record who picked which
/// picture.
pub(crate) fn seat_badge(round: &Round, seat: Seat) -> Markup {
    let index = seat.index();
    match round.notes().bots.get(&seat) {
        Some(&bot) => bot_badge(index, bot),
        None => person_badge(PICTURES[index % PICTURES.len()], index / PICTURES.len()),
    }
}

/// The face of `bot`, which is one of the opponents.
pub(crate) fn opponent_badge(bot: Bot) -> Markup {
    html! {
        span.badge.opponent aria-hidden="true" { (icon(&format!("opponent-{bot}"))) }
    }
}

fn bot_badge(index: usize, bot: Bot) -> Markup {
    if bot.is_opponent() {
        opponent_badge(bot)
    } else {
        robot_badge(index)
    }
}

/// The badge with this `picture`, which as many others as `earlier` had first.
fn person_badge(picture: &str, earlier: usize) -> Markup {
    let outfit = OUTFITS[earlier % OUTFITS.len()];
    let own_hue = PICTURES.iter().position(|&known| known == picture);
    // Each outfit has a colour of its own, and all move on by one once the outfits have run out.
    let hue = own_hue.unwrap_or(0) + earlier / OUTFITS.len() + 3 * (earlier % OUTFITS.len());
    html! {
        span class={ "badge hue-" (hue % HUES) } aria-hidden="true" {
            svg.icon {
                use href={ "#" (picture) } {}
                @if let Some(outfit) = outfit {
                    use href={ "#" (outfit) } {}
                }
            }
        }
    }
}

fn robot_badge(index: usize) -> Markup {
    html! {
        span class={ "badge hue-" (index % HUES) " bot" } aria-hidden="true" { (icon("robot")) }
    }
}

/// The seconds left from `now` until `due`, which the script counts down. Both are in milliseconds.
pub(crate) fn timer(due: u64, now: u64) -> Markup {
    let left = due.saturating_sub(now);
    html! {
        span.timer data-due=(due) data-left=(left) data-keep role="timer" {}
    }
}
