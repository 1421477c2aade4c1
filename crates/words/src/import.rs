//! What is said of a score sheet that is read: notes, questions and refusals, as whole sentences.

use dicecup_rules::{Error, Name};
use dicecup_sheets::{
    Answer, CellId, Game, Limit, Line, Note, Player, Problem, Question, Role, Tab,
};

use crate::{Medium, Words, say};

impl Words {
    /// A row or a column, within a sentence: `row 5`.
    pub fn sheet_line(self, line: Line) -> String {
        self.line_with_prefix("import", line)
    }

    /// A workbook's `tab`, within a sentence.
    pub fn sheet_tab(self, tab: &Tab) -> String {
        say!(self, "import-tab", name = tab.name.as_str()).into()
    }

    /// The label of a field or a flag that gives the cell `id` another text.
    pub fn sheet_correction(self, id: CellId) -> String {
        let cell = format!("{}{}", Line::Column(id.column), id.row);
        say!(self, "import-correct-cell", cell = cell).into()
    }

    /// The label of a row or a column that has this `role`.
    pub fn sheet_role(self, role: Role) -> String {
        let key = match role {
            Role::Heading => "import-role-heading",
            Role::Player => "import-role-player",
            Role::Turn => "import-role-turn",
            Role::Result => "import-role-result",
            Role::Totals => "import-role-totals",
            Role::Numbers => "import-role-numbers",
            Role::Dates => "import-role-dates",
            Role::Winner => "import-role-winner",
            Role::Unsure => "import-role-unsure",
            Role::Other => "import-role-other",
            Role::LeftOut => "import-role-left-out",
        };
        say!(self, key).into()
    }

    /// Who has won `game`, if it has a result.
    pub fn sheet_winners(self, game: &Game) -> Option<String> {
        let name = |player: &Player| player.name.clone();
        let winners: Vec<Name> = game.winners().filter_map(name).collect();
        let count = winners.len();
        let names = self.list(winners);
        (count > 0).then(|| say!(self, "import-winners", count = count, names = names).into())
    }

    /// The label of a button or a flag that gives this `answer`.
    pub fn sheet_answer(self, answer: Answer) -> String {
        let of_word = |word: &str| say!(self, format!("import-answer-{word}"));
        match answer {
            Answer::Holds(holds) => of_word(holds.word()),
            Answer::Names(names) => of_word(names.word()),
            Answer::Dates(order) => of_word(order.word()),
            Answer::Take(line) => say!(self, "import-answer-take", line = self.sheet_line(line)),
            Answer::NewGame(_) => of_word("new-game"),
            Answer::SameGame(_) => of_word("same-game"),
            Answer::LeaveOut(line) => {
                say!(
                    self,
                    "import-answer-leave-out",
                    line = self.sheet_line(line)
                )
            }
        }
        .into()
    }

    /// A `note` on a game, for a reader of `medium`.
    pub fn sheet_note(self, note: &Note, medium: Medium) -> String {
        let at = |line: &Line| self.at(*line);
        let of_turn = |key: &str, line: &Line, player: &Name| {
            say!(self, key, at = at(line), player = player.as_str())
        };
        match note {
            Note::DidNotPlay { player } => say!(self, "import-did-not-play", player = player),
            Note::Left { line, player } => of_turn("import-left", line, player),
            Note::ReadAsTotals { line } => say!(self, "import-read-as-totals", at = at(line)),
            Note::NotAPlayer { line, heading } => {
                say!(
                    self,
                    "import-not-a-player",
                    at = at(line),
                    heading = heading
                )
            }
            Note::PassedOver { line } => say!(self, "import-passed-over", at = at(line)),
            // The rules' reason names the player.
            Note::Refused { line, error, .. } => {
                let reason = self.clause(error, medium);
                say!(self, "import-refused", at = at(line), reason = reason)
            }
            Note::PlayedOn { line, player } => of_turn("import-played-on", line, player),
            Note::OtherScore { line, player } => of_turn("import-other-score", line, player),
            Note::Penalty {
                line,
                player,
                points,
            } => {
                say!(
                    self,
                    "import-penalty",
                    at = at(line),
                    player = player.as_str(),
                    points = points
                )
            }
            Note::OtherResult => say!(self, "import-other-result"),
            Note::OtherWinner { winners } => {
                say!(self, "import-other-winner", names = self.list(winners))
            }
            Note::EndedOnScores => say!(self, "import-ended-on-scores"),
            Note::Unfinished => say!(self, "import-unfinished"),
            Note::NoDate { text } => say!(self, "import-no-date", text = text),
            Note::ReadAsPlaces { line } => say!(self, "import-read-as-places", at = at(line)),
            Note::OnlyPlaces => say!(self, "import-only-places"),
        }
        .into()
    }

    /// The question or the refusal that `problem` is, for a reader of `medium`.
    pub fn sheet_problem(self, problem: &Problem, medium: Medium) -> String {
        let at = |line: &Line| self.at(*line);
        match problem {
            Problem::Question(question) => self.sheet_question(question).into(),
            Problem::BadChoice {
                key,
                text,
                examples,
            } => {
                let examples = self.either(examples);
                say!(
                    self,
                    "import-bad-choice",
                    key = key,
                    text = text,
                    examples = examples
                )
            }
            Problem::TooLarge(limit) => self.past_limit(*limit).into(),
            Problem::Unreadable => say!(self, "import-unreadable"),
            Problem::OpenQuote { line } => say!(self, "import-open-quote", at = at(line)),
            Problem::NoSheet => say!(self, "import-no-sheet"),
            Problem::NeedsPoints { game } => {
                let title = say!(self, format!("game-{game}"));
                say!(self, "import-needs-points", game = title)
            }
            Problem::NoSuchPlayer { name } => {
                say!(self, "import-no-such-player", name = name.as_str())
            }
            Problem::NoSuchCell { id } => say!(self, "import-no-such-cell", cell = id.to_string()),
            Problem::NotPlaces { line } => say!(self, "import-not-places", at = at(line)),
            Problem::Rules { line: None, error } => self.error(error, medium).into(),
            Problem::Rules {
                line: Some(line),
                error,
            } => {
                let reason = self.clause(error, medium);
                say!(self, "import-rules", at = at(line), reason = reason)
            }
            Problem::NotAScore {
                line, player, text, ..
            } => {
                say!(
                    self,
                    "import-not-a-score",
                    at = at(line),
                    player = player,
                    text = text
                )
            }
            Problem::NoName { line, other, text } => {
                let other = self.sheet_line(*other);
                say!(
                    self,
                    "import-no-name",
                    at = at(line),
                    other = other,
                    text = text
                )
            }
            Problem::WrongTotal {
                line,
                player,
                total,
                score,
            } => {
                say!(
                    self,
                    "import-wrong-total",
                    at = at(line),
                    player = player,
                    total = total,
                    score = score
                )
            }
            Problem::WrongSum {
                line,
                other,
                total,
                sum,
            } => {
                let other = self.sheet_line(*other);
                say!(
                    self,
                    "import-wrong-sum",
                    at = at(line),
                    other = other,
                    total = total,
                    sum = sum
                )
            }
            Problem::AfterTotals { line } => say!(self, "import-after-totals", at = at(line)),
            Problem::SideBySide { line } => say!(self, "import-side-by-side", at = at(line)),
        }
        .into()
    }

    fn sheet_question(self, question: &Question) -> String {
        match question {
            Question::TurnsOrRunning {
                as_turns,
                as_running,
            } => {
                let turns = self.list(as_turns);
                let running = self.list(as_running);
                say!(
                    self,
                    "import-turns-or-running",
                    turns = turns,
                    running = running
                )
            }
            Question::TurnsOrGames => say!(self, "import-turns-or-games"),
            Question::PlacesOrScores => say!(self, "import-places-or-scores"),
            Question::DidAllPlay { line } => say!(self, "import-did-all-play", at = self.at(*line)),
            Question::WinnerHasNoScore { line, player, .. } => {
                let at = self.at(*line);
                say!(self, "import-winner-has-no-score", at = at, player = player)
            }
            Question::NewGame { line } => say!(self, "import-new-game", at = self.at(*line)),
            Question::Counts { line } => say!(self, "import-counts", at = self.at(*line)),
            Question::IsPlayer { line, heading } => {
                say!(
                    self,
                    "import-is-player",
                    at = self.at(*line),
                    heading = heading
                )
            }
            Question::WhereAreNames => say!(self, "import-where-are-names"),
            Question::WhichDay {
                text,
                day_first,
                month_first,
            } => {
                let one = self.date(*day_first);
                let other = self.date(*month_first);
                say!(
                    self,
                    "import-which-day",
                    text = text,
                    one = one,
                    other = other
                )
            }
        }
        .into()
    }

    fn past_limit(self, limit: Limit) -> String {
        let key = match limit {
            Limit::File => "import-limit-file",
            Limit::Unpacked => "import-limit-unpacked",
            Limit::Tabs => "import-limit-tabs",
            Limit::Cells => "import-limit-cells",
            Limit::Games => "import-limit-games",
        };
        say!(self, key, most = self.count(limit.stated() as u64)).into()
    }

    /// A row or a column, at the start of a sentence.
    fn at(self, line: Line) -> String {
        self.line_with_prefix("import-at", line)
    }

    fn line_with_prefix(self, prefix: &str, line: Line) -> String {
        let kind = match line {
            Line::Row(_) => "row",
            Line::Column(_) => "column",
        };
        say!(self, format!("{prefix}-{kind}"), number = line.to_string()).into()
    }

    /// The reason for `error`, to stand within a sentence.
    fn clause(self, error: &Error, medium: Medium) -> String {
        self.phrase(&error.reason().phrase(), medium)
    }
}
