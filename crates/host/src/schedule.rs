//! What a table does by itself, and when.

use dicecup_rules::{Bot, Event, Next, Rolls};
use dicecup_table::{Context, Mover, Pace, PlayedMove, Table, TableRound};

/// Something that a table will do by itself.
#[derive(Clone, Copy)]
pub(crate) struct Task {
    /// When, in milliseconds since 1970.
    pub due: u64,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// Moves for the seat in turn in the name of `by`, and chooses as `bot` would.
    Move { by: Mover, bot: Bot },
    /// Makes the player who has bid for it the host.
    HandOver,
}

/// The hand-over to a new host, if somebody has bid for it.
pub(crate) fn hand_over(table: &Table) -> Option<Task> {
    let claim = table.room.claim.as_ref()?;
    Some(Task {
        due: claim.due,
        action: Action::HandOver,
    })
}

/// The move that a bot or the turn timer will make for the seat in turn, unless a person is first.
pub(crate) fn next_move(table: &Table, context: &Context) -> Option<Task> {
    let current = table.in_play()?;
    if table.is_deleted() || current.round.moves().len() >= context.max_moves {
        return None;
    }
    if !current.has_referee() {
        // Only people know the rules.
        return None;
    }
    let seat = current.round.position().next().seat()?;
    let after_a_pause = |by, bot| Task {
        due: current.changed_at + pause(table, current, context),
        action: Action::Move { by, bot },
    };

    if let Some(bot) = table.bot_at(seat) {
        return Some(after_a_pause(Mover::Bot, bot));
    }
    let player = table.player_at(seat)?;
    let table_rolls = player.rolls_automatically || table.room.options.roll_for_all;
    if table_rolls && is_roll_due(current) && current.round.notes().rolls == Rolls::Virtual {
        return Some(after_a_pause(Mover::Bot, Bot::Casual));
    }
    let deadline = table.deadline()?;
    // Once the timer has run out, it plays the rest of the turn without waiting again.
    if last_move_of_this_turn(current).is_some_and(|played| played.by == Mover::Timer) {
        return Some(after_a_pause(Mover::Timer, Bot::Casual));
    }
    Some(Task {
        due: deadline,
        action: Action::Move {
            by: Mover::Timer,
            bot: Bot::Casual,
        },
    })
}

/// The milliseconds that people get to follow the last move, before the table makes the next.
fn pause(table: &Table, current: &TableRound, context: &Context) -> u64 {
    let usual = context.pace * pause_percent(table, current) / 100;
    if current.recap.last().is_some_and(ends_bout) {
        // The end of a bout takes longer to read.
        usual * 5 / 2
    } else if last_move_of_this_turn(current).is_some() && is_roll_due(current) {
        // After a choice, no dice are tumbling.
        usual / 2
    } else {
        usual
    }
}

/// The length of this table's pauses, as a percentage of those at the normal pace.
fn pause_percent(table: &Table, current: &TableRound) -> u64 {
    let round = &current.round;
    let options = &table.room.options;
    // An adult who plays a game of choices against bots alone is practising, and will not wait.
    let has_one_person = round.notes().bots.len() + 1 == round.players().len();
    let is_practice = has_one_person && round.setup().rules().has_choices() && !options.children;
    match options.pace {
        Pace::Auto if is_practice => 5,
        Pace::Slow => 160,
        Pace::Auto | Pace::Normal => 100,
        Pace::Quick => 50,
        Pace::Fastest => 20,
    }
}

/// The last move, if the seat in turn made it earlier in the same turn.
fn last_move_of_this_turn(current: &TableRound) -> Option<&PlayedMove> {
    let position = current.round.position();
    let last = current.recap.last()?;
    let is_same_turn = last.seat == position.next().seat() && !position.starts_turn();
    is_same_turn.then_some(last)
}

fn is_roll_due(current: &TableRound) -> bool {
    matches!(current.round.position().next(), Next::Roll { .. })
}

fn ends_bout(played: &PlayedMove) -> bool {
    let mut events = played.events.iter();
    events.any(|event| matches!(event, Event::Loaded { .. } | Event::Gave { .. }))
}
