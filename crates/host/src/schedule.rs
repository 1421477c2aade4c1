//! What a table does by itself, and when.

use dicecup_rules::{Bot, Event, Next, Rolls};
use dicecup_table::{Context, Mover, Pace, Table, TableRound};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Task {
    /// Move for the seat in turn, choosing as this bot would.
    Move(Mover, Bot),
    /// Make the bidder the host.
    HandOver,
}

/// The tasks that are waiting, each with its time.
pub(crate) fn tasks(table: &Table, context: &Context) -> impl Iterator<Item = (u64, Task)> {
    let hand_over = table
        .room
        .claim
        .as_ref()
        .map(|claim| (claim.due, Task::HandOver));
    next_move(table, context).into_iter().chain(hand_over)
}

/// The milliseconds between moves at this table, where they are `usual` at a normal pace.
fn pace(table: &Table, play: &TableRound, usual: u64) -> u64 {
    let (round, options) = (&play.round, &table.room.options);
    let training = round.setup().rules().has_choices()
        && round.notes().bots.len() + 1 == round.players().len();
    let percent = match options.pace {
        Pace::Auto if training && !options.children => 5,
        Pace::Slow => 160,
        Pace::Auto | Pace::Normal => 100,
        Pace::Quick => 50,
        Pace::Fastest => 20,
    };
    usual * percent / 100
}

fn next_move(table: &Table, context: &Context) -> Option<(u64, Task)> {
    let play = table
        .in_play()
        .filter(|play| play.round.moves().len() < context.max_moves)?;
    let position = play.round.position();
    let (seat, rolling) = (
        position.next().seat()?,
        matches!(position.next(), Next::Roll { .. }),
    );
    let (sitter, last) = (table.player_at(seat)?, play.recap.last());
    let mid_turn = last.is_some_and(|beat| beat.seat == Some(seat)) && !position.starts_turn();
    let ends_bout = |event: &Event| matches!(event, Event::Loaded { .. } | Event::Gave { .. });
    let pace = pace(table, play, context.pace);
    let pause = match last {
        // The end of a bout takes longer to read.
        Some(beat) if beat.events.iter().any(ends_bout) => pace * 5 / 2,
        // After a choice, no dice are tumbling.
        _ if mid_turn && rolling => pace / 2,
        _ => pace,
    };
    let soon = |by, bot| Some((play.since + pause, Task::Move(by, bot)));
    match sitter.bot {
        Some(bot) => soon(
            Mover::Bot,
            bot.check(position.rules().game()).unwrap_or(Bot::Casual),
        ),
        None if (sitter.auto || table.room.options.roll_for_all)
            && rolling
            && play.round.notes().rolls == Rolls::Virtual =>
        {
            soon(Mover::Bot, Bot::Casual)
        }
        // Once the timer has run out, it plays the rest of the turn without waiting again.
        None if mid_turn && last.is_some_and(|beat| beat.by == Mover::Timer) => {
            soon(Mover::Timer, Bot::Casual)
        }
        None => Some((table.deadline()?, Task::Move(Mover::Timer, Bot::Casual))),
    }
}
