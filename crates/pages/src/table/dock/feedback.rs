//! What the coach has to say to this screen's own players.

use dicecup_host::{feedback::Feedback, grades::Grade};
use dicecup_rules::Seat;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Screen,
    round::{Scene, coach},
    site::query::{Link, encode},
    widgets::pieces::opponent_badge,
};

pub(super) fn feedback(screen: &Screen, scene: &Scene) -> Markup {
    html! {
        @if let Some(feedback) = scene.feedback {
            (last_verdict(screen, scene, feedback))
            (grade_in_words(screen, feedback))
        }
        (hidden_grade(screen, "earlier-grade", screen.view.earlier_feedback()))
        (hidden_grade(screen, "grade", scene.feedback))
        (hidden_revisions(screen))
    }
}

/// Whether this screen moves for the seat with this `index` in the round.
fn is_own(screen: &Screen, index: usize) -> bool {
    let player = screen.table.player_at(Seat::from_index(index));
    player.is_some_and(|player| screen.holds(player))
}

/// The coach's word on the last choice, if this screen made it.
fn last_verdict(screen: &Screen, scene: &Scene, feedback: &Feedback) -> Markup {
    let Some((seat_index, verdict)) = feedback.verdict(screen.table) else {
        return html! {};
    };
    if !screen.options().verdicts || !is_own(screen, *seat_index) {
        return html! {};
    }
    html! {
        div #verdict aria-live="polite" {
            small.note { (say!(screen.words, "last-choice")) }
            (coach::verdict(scene, verdict))
        }
    }
}

/// The grade that `feedback` gives this screen's player.
fn own_grade<'a>(screen: &Screen, feedback: &'a Feedback) -> Option<&'a Grade> {
    // A device keeps one history of grades, which would mean nothing if several players shared it.
    let own = screen.sole_player()?;
    let mut grades = feedback.grades.iter();
    grades.find(|grade| grade.player == own.player.id)
}

/// Whom this screen's player has played like, and the way to their worst mistake.
fn grade_in_words(screen: &Screen, feedback: &Feedback) -> Markup {
    let words = screen.words;
    let Some(grade) = own_grade(screen, feedback) else {
        return html! {};
    };
    let Some(like) = grade.like else {
        return html! {};
    };
    let key = if grade.exact {
        "played-like"
    } else {
        "played-about-like"
    };
    let name = words.opponent(like).unwrap_or_default();
    html! {
        p #played-like.played-like {
            (opponent_badge(like))
            b { (say!(words, key, name = name)) }
            @if let (Some(drill), Some(played)) = (grade.mistakes.first(), &grade.worst_move) {
                @let link = Link::to("/train").pairs(drill).pair("played", played);
                a #worst-mistake href=(screen.frame.url(&link.finish())) {
                    (say!(words, "worst-mistake"))
                }
            }
        }
    }
}

/// That grade as the script keeps it, for the trainer and the profile.
fn hidden_grade(screen: &Screen, id: &str, feedback: Option<&Feedback>) -> Markup {
    let Some(feedback) = feedback else {
        return html! {};
    };
    let Some(grade) = own_grade(screen, feedback) else {
        return html! {};
    };
    let drills: Vec<_> = grade.mistakes.iter().map(|drill| encode(drill)).collect();
    html! {
        i   #(id)
            hidden
            data-of-round=(feedback.round_number())
            data-revisions=(feedback.revisions())
            data-game=(grade.game)
            data-cost=(grade.cost)
            data-unit=(grade.unit.name())
            data-like=[grade.like]
            data-estimated[!grade.exact]
            data-mistakes=(drills.join(" ")) {}
    }
}

/// Tells the script how often the latest round has been revised, which outdates an earlier grade.
fn hidden_revisions(screen: &Screen) -> Markup {
    html! {
        @if let Some(latest) = &screen.table.latest_round {
            @if latest.revisions > 0 {
                i #revised hidden data-of-round=(latest.number) data-revisions=(latest.revisions) {}
            }
        }
    }
}
