## Places

import-row = row { $number }
import-column = column { $number }
import-at-row = Row { $number }
import-at-column = Column { $number }
import-tab = tab “{ $name }”

## What a row or a column is

import-role-heading = Heading
import-role-player = Player
import-role-turn = Turn
import-role-result = Game
import-role-totals = Totals
import-role-numbers = Numbering
import-role-dates = Dates
import-role-winner = Winner
import-role-unsure = Not clear
import-role-other = Not read
import-role-left-out = Left out

## The summary

import-game = Game { $number }
import-winners = { $count ->
    [one] { $names } wins.
   *[other] { $names } share first place.
  }
import-tab-without-games = No game was found on { $tab }.

## Notes

import-did-not-play = { $player } has no scores, and so did not play.
import-left = { $at }: { $player } has no more entries, and is skipped from here on.
import-read-as-totals = { $at } follows from the others, so it was read as totals or averages.
import-read-as-places = { $at } was read as places, where 1 is the winner.
import-not-a-player = { $at }: the cells of “{ $heading }” are not a player's scores.
import-passed-over = { $at } was not read.
import-kept-as-written = The game is kept as written, without a referee.
import-refused = { $at }: { $reason }. { import-kept-as-written }
import-played-on = { $at }: { $player } plays on after the end. { import-kept-as-written }
import-other-score = { $at }: the rules would give { $player } another score. { import-kept-as-written }
import-penalty = { $at }: the rules take { $points } from { $player }, for the third turn in a row without points.
import-other-result = The rules allow no result with these totals. { import-kept-as-written }
import-other-winner = The sheet's places are not those of the rules, and it has { $names } first. { import-kept-as-written }
import-ended-on-scores = The rules had not ended the game, so it was ended on its scores.
import-unfinished = The game is not over, so it has no result.
import-no-date = “{ $text }” is not one sure day, so the game has no date.
import-only-places = Only the places are kept, and not the chips that were won.

## Questions, and their answers

import-turns-or-running = Are these each turn's points, which make { $turns }, or the scores so far, which end at { $running }?
import-turns-or-games = Are these the final scores of several games, or the turns of one?
import-places-or-scores = Are these small numbers places, where 1 is the winner, or points?
import-did-all-play = { $at } marks only who won. Are these places, in which all the others played and came level?
import-winner-has-no-score = { $at }: { $player } has won, and has no score. Give the score, or keep the places without any scores.
import-new-game = { $at } comes after turns that have their own totals. Does another game start there?
import-counts = { $at } may be something like a total. Does it count?
import-is-player = { $at }: is “{ $heading }” a player?
import-where-are-names = Are the players' names across the top, or down the side?
import-which-day = Is “{ $text }” { $one } or { $other }?
import-answer-turn = Each turn's points
import-answer-running = The scores so far
import-answer-final = The final scores of each game
import-answer-places = The places in each game
import-answer-top = Across the top
import-answer-side = Down the side
import-answer-day-first = The day comes first
import-answer-month-first = The month comes first
import-answer-take = Count { $line }
import-answer-new-game = Another game starts
import-answer-same-game = The same game goes on
import-answer-leave-out = Leave out { $line }
import-correct-cell = Correct cell { $cell }

## Refusals

import-bad-choice = “{ $text }” will not do for { $key }. Write it like { $examples }.
import-in-game = The game at { $id }: { $reason }
import-add-to-query = To go on, add { $pairs } to the query.
import-split-it = Save the games in several smaller files.
import-limit-file = The file is too large: a sheet has at most { $most } MiB. { import-split-it }
import-limit-unpacked = The workbook is too large: it may unpack to at most { $most } MiB. { import-split-it }
import-limit-tabs = The workbook has more than { $most } tabs. { import-split-it }
import-limit-cells = The file has more than { $most } cells. { import-split-it }
import-limit-games = The file has more than { $most } games. { import-split-it }
import-unreadable = The file is damaged, has a password, or is no workbook. Save it as .xlsx, .xls, .ods or CSV, with no password.
import-open-quote = { $at } has a quote that takes in the rows after it. Close the quote, or remove it.
import-no-sheet = There is no score sheet here. It needs names across the top or down the side, and each one's points.
import-needs-points = { $game } keeps no score sheet. Choose Blitz or one of its presets.
import-no-such-player = { $name } has no scores here. Pick the players by the names that the sheet has.
import-no-such-cell = Cell { $cell } cannot be corrected, since its row or its column is empty.
import-rules = { $at }: { $reason }.
import-not-a-score = { $at }, { $player }: “{ $text }” is not a score. Write whole points, or 0 for a turn without any.
import-not-places = { $at } does not have places. They start at 1, and skip a number only after a shared one.
import-no-name = { $at }: “{ $text }” stands under no name. Write one in { $other }.
import-wrong-total = { $at }, { $player }: the total is { $total }, but the turns add up to { $score }. Correct one or the other.
import-wrong-sum = { $at }: the total in { $other } is { $total }, but the players' cells add up to { $sum }. Correct one or the other.
import-after-totals = { $at } has scores, and comes after the totals.
import-side-by-side = { $at } seems to start a second game beside the first. Put one under the other, or pick the players of one.

## The command's own errors

error-games-not-read = games that were not read, and so not written: { $count } of { $all }
error-all-left-out = every game is left out

## The preview

preview-title = Check it first
preview-show = Show it
preview-reading = Reading the file…
preview-file-unreadable = This device could not read the file. Pick it again.
preview-found = { $count ->
    [0] No game is left.
    [one] One game was found.
   *[other] { $count } games were found.
  }
preview-house-rules = This file has house rules for { $game }, and no players yet.
preview-copy = This is a copy. Whatever is new in it is added, and nothing counts twice.
preview-copy-rules = Sets of house rules:
preview-copy-trainer = The trainer's grades and mistakes
preview-ask-all = The cells of { $count } games can be read in two ways. If all were kept alike, what do they hold?
preview-how-read = How the sheet is laid out
preview-names-stand = The names stand
preview-as-found = As found
preview-who-is-who = Who is who
preview-new-person = New in this book
preview-line-left-out = Left out: { $place }
preview-leave-out = Leave out
preview-put-back = Put back
preview-place = Place { $place }
preview-known = This game is in the book already, and is not added again.
preview-is-another = It is another game
preview-another = This looks like a game in the book, and is added as another.
preview-is-same = It is the same game
preview-unfinished = This game has no result, and is not added.
preview-cells = The cells, as they were read
preview-cells-help = Tap the heading of a row or a column to leave it out.
preview-cells-cut = There are more cells than are shown here. All of them were read.
preview-earlier = Previous
preview-later = Next
preview-page = Page { $page } of { $count }
preview-add = { $count ->
    [0] Add
    [one] Add one game
   *[other] Add { $count } games
  }
preview-in-the-way = { $count ->
    [one] One game must be put right or left out.
   *[other] { $count } games must be put right or left out.
  }
preview-nothing-new = There is nothing to add.
preview-not-stored = Nothing is stored until you add it.
