//! Which results that look alike are one game.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    mem,
};

use super::{
    Book, Id, Others, Outcome,
    looks::{Likeness, Looks, by_looks},
};

/// How many games a result is tried against. The first nearly always does, and the limit keeps
/// the work linear whatever a copy holds.
const MAX_TRIES: u32 = 8;

/// Results of which no two are one game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Batch {
    /// All that were really played at a table.
    Played,
    /// Those that came in together.
    Upload(Id),
}

fn batches(outcome: &Outcome) -> impl Iterator<Item = Batch> + use<> {
    let played = outcome.is_played().then_some(Batch::Played);
    played.into_iter().chain(outcome.upload.map(Batch::Upload))
}

/// The results that have been found to be one game.
#[derive(Default)]
struct Game<'a> {
    results: Vec<&'a Outcome>,
    batches: HashSet<Batch>,
}

/// Some results, as games.
#[derive(Default)]
struct Games<'a> {
    all: Vec<Game<'a>>,
    /// The index of each result's game.
    indexes: HashMap<Id, usize>,
}

/// The games that have the same looks, by their turns and their number among those that have these.
type Numbered<'a> = BTreeMap<(Option<Id>, u32), Likeness<'a>>;

/// The results of each game that `book` has more than once.
pub(super) fn repeated_games(book: &Book) -> Vec<Vec<&Outcome>> {
    let outcomes = || book.outcomes.values().map(|outcome| &**outcome);
    if outcomes().all(Outcome::is_played) {
        return Vec::new();
    }
    let mut groups: Vec<_> = by_looks(outcomes(), book).into_values().collect();
    groups.retain(|alike| alike.len() > 1);
    // What a result is now says more than what it was. And every device must go in one order.
    groups.sort_by_cached_key(|alike| {
        let has_correction = alike.iter().any(|one| one.is_by_correction);
        let first = alike[0];
        (!has_correction, first.outcome.id, first.is_by_correction)
    });

    let mut games = Games::default();
    for alike in groups {
        let numbered = games.match_same_turns(&alike);
        games.match_totals_with_turns(&alike, &numbered);
    }
    let results = games.all.into_iter().map(|game| game.results);
    results.filter(|results| results.len() > 1).collect()
}

impl<'a> Games<'a> {
    /// Takes the first of these results that came in one way for the first that came in another,
    /// and so on, among those with the same turns or with none.
    fn match_same_turns(&mut self, alike: &[Likeness<'a>]) -> Numbered<'a> {
        let mut numbered = Numbered::new();
        let mut next_numbers: HashMap<(Option<Id>, Batch), u32> = HashMap::new();
        for &one in alike {
            let mut number = one.others.same_turns;
            for batch in batches(one.outcome) {
                number = number.max(*next_numbers.entry((one.turns, batch)).or_default());
            }
            for _ in 0..MAX_TRIES {
                let first = numbered.entry((one.turns, number)).or_insert(one);
                if self.unite(first.outcome, one.outcome) {
                    break;
                }
                number += 1;
            }
            for batch in batches(one.outcome) {
                next_numbers.insert((one.turns, batch), number + 1);
            }
        }
        numbered
    }

    /// Takes games without turns for games with them, one for one, but leaves as many games as any
    /// book knew of. It gives one result of each game that is left.
    fn match_totals_with_turns(
        &mut self,
        alike: &[Likeness<'a>],
        numbered: &Numbered<'a>,
    ) -> Vec<Likeness<'a>> {
        let mixed = self.in_mixed_batches(alike);
        let is_mixed = |one: &Likeness| mixed.contains(&one.outcome.id);
        let mut games: Vec<Likeness> = numbered.values().copied().collect();
        games.sort_by_key(|one| (is_mixed(one), one.others.alike, one.outcome.rank()));
        let (mut left, mut without): (Vec<Likeness>, Vec<Likeness>) =
            games.into_iter().partition(|one| one.turns.is_some());

        let mut spare = numbered.len().saturating_sub(least_games(alike) as usize);
        // Of those likeliest to find a partner, the ones that cannot have just any go first.
        let likeliest = spare.min(without.len());
        without[..likeliest].sort_by_key(|one| !is_mixed(one));
        let mut partners = VecDeque::from(left.clone());
        for one in without {
            let mut tried = partners.iter().take(MAX_TRIES as usize);
            if spare > 0
                && let Some(index) = tried.position(|other| self.unite(other.outcome, one.outcome))
            {
                partners.remove(index);
                spare -= 1;
            } else {
                left.push(one);
            }
        }
        left
    }

    /// Those of the results that are `alike` whose games are in a batch that has some of them with
    /// turns and some without.
    fn in_mixed_batches(&self, alike: &[Likeness]) -> HashSet<Id> {
        let mut kinds = HashSet::new();
        for one in alike {
            kinds.extend(batches(one.outcome).map(|batch| (batch, one.turns.is_some())));
        }
        let game_of = |one: &Likeness| self.indexes.get(&one.outcome.id);
        let mut games = HashSet::new();
        for one in alike {
            if batches(one.outcome).any(|batch| kinds.contains(&(batch, one.turns.is_none()))) {
                games.insert(game_of(one));
            }
        }
        let mixed = alike.iter().filter(|one| games.contains(&game_of(one)));
        mixed.map(|one| one.outcome.id).collect()
    }

    /// Makes one game of those of two results, unless they are known to be two.
    fn unite(&mut self, one: &'a Outcome, other: &'a Outcome) -> bool {
        let mut larger = self.index_of(one);
        let mut smaller = self.index_of(other);
        if larger == smaller {
            return true;
        }
        if self.all[larger].results.len() < self.all[smaller].results.len() {
            mem::swap(&mut larger, &mut smaller);
        }
        let batches = |index: usize| &self.all[index].batches;
        if !batches(smaller).is_disjoint(batches(larger)) {
            return false;
        }
        let moved = mem::take(&mut self.all[smaller]);
        for outcome in &moved.results {
            self.indexes.insert(outcome.id, larger);
        }
        self.all[larger].results.extend(moved.results);
        self.all[larger].batches.extend(moved.batches);
        true
    }

    fn index_of(&mut self, outcome: &'a Outcome) -> usize {
        *self.indexes.entry(outcome.id).or_insert_with(|| {
            self.all.push(Game {
                results: vec![outcome],
                batches: batches(outcome).collect(),
            });
            self.all.len() - 1
        })
    }
}

/// The most games that any book knew of, when one of these results came into it.
fn least_games(alike: &[Likeness]) -> u32 {
    let counts = alike.iter().map(|one| one.others.alike + 1);
    counts.max().unwrap_or(0)
}

/// The games of a book, as a result that comes into it sees them.
pub(crate) struct LookAlikes<'a> {
    book: &'a Book,
    groups: HashMap<Looks, Vec<Likeness<'a>>>,
    /// What is known of the groups that have been asked about.
    counts: HashMap<Looks, Count>,
    /// The games that a result has been taken for. Each answers for only one, since a file may hold
    /// two games that are alike.
    taken: HashSet<Id>,
}

/// The games that have the same looks.
#[derive(Default)]
struct Count {
    /// Their ids, by their turns. The last is the first to be taken.
    ids: BTreeMap<Option<Id>, Vec<Id>>,
    all: u32,
    by_turns: HashMap<Option<Id>, u32>,
}

impl Count {
    fn of(alike: &[Likeness], book: &Book) -> Count {
        let mut games = Games::default();
        let numbered = games.match_same_turns(alike);
        let mut left = games.match_totals_with_turns(alike, &numbered);

        let mut count = Count {
            all: least_games(alike).max(left.len() as u32),
            ..Count::default()
        };
        for &(turns, number) in numbered.keys() {
            count.by_turns.insert(turns, number + 1);
        }
        // A corrected game may yet be wanted for its other looks.
        left.sort_by_key(|one| (one.is_by_correction, one.outcome.is_corrected()));
        for one in left.iter().rev() {
            let id = book.doubles().kept(one.outcome.id);
            count.ids.entry(one.turns).or_default().push(id);
        }
        count
    }

    /// Takes out a game that can have these `turns`. They are compared only where both have them.
    fn pop(&mut self, turns: Option<Id>) -> Option<Id> {
        let key = match turns {
            Some(_) if self.ids.contains_key(&turns) => turns,
            Some(_) => None,
            // The first key is `None` if there is one, which leaves those with turns for others.
            None => *self.ids.keys().next()?,
        };
        let ids = self.ids.get_mut(&key)?;
        let id = ids.pop();
        if ids.is_empty() {
            self.ids.remove(&key);
        }
        id
    }
}

impl<'a> LookAlikes<'a> {
    /// All the games of `book`.
    pub fn in_book(book: &'a Book) -> LookAlikes<'a> {
        LookAlikes::among(book, |_| true)
    }

    fn among(book: &'a Book, is_wanted: impl Fn(&Outcome) -> bool) -> LookAlikes<'a> {
        let outcomes = book.outcomes.values().map(|outcome| &**outcome);
        LookAlikes {
            book,
            groups: by_looks(outcomes.filter(|outcome| is_wanted(outcome)), book),
            counts: HashMap::new(),
            taken: HashSet::new(),
        }
    }

    fn count(&mut self, looks: Looks) -> &mut Count {
        self.counts.entry(looks).or_insert_with_key(|looks| {
            let alike = self.groups.remove(looks).unwrap_or_default();
            Count::of(&alike, self.book)
        })
    }

    /// Keeps any result from being taken for the game of the one with this `id`.
    pub fn reserve(&mut self, id: Id) {
        self.taken.insert(self.book.doubles().kept(id));
    }

    /// The game that a new `outcome` is taken for, if there is one.
    pub fn take(&mut self, outcome: &Outcome) -> Option<Id> {
        let looks = Looks::of(outcome, self.book);
        loop {
            let id = self.count(looks.clone()).pop(outcome.digest())?;
            if self.taken.insert(id) {
                return Some(id);
            }
        }
    }

    /// Makes `outcome` another game than any that looks like it, as it was entered or as it is.
    pub fn tell_apart(&mut self, outcome: &mut Outcome) {
        outcome.others = self.add(Looks::as_entered(outcome, self.book), outcome.digest());
        if outcome.is_corrected() {
            let others = self.add(Looks::of(outcome, self.book), outcome.present_digest());
            if let Some(correction) = &mut outcome.correction {
                correction.others = others;
            }
        }
    }

    /// Counts one more game with these `looks` and `turns`, and gives those before it.
    fn add(&mut self, looks: Looks, turns: Option<Id>) -> Others {
        let count = self.count(looks);
        let same_turns = count.by_turns.entry(turns).or_default();
        let others = Others {
            alike: count.all,
            same_turns: *same_turns,
        };
        count.all += 1;
        *same_turns += 1;
        others
    }
}

impl Book {
    /// Its other games that look like `outcome`, which has just been played.
    pub(crate) fn others_like(&self, outcome: &Outcome) -> Others {
        self.others_among(outcome, |_| true)
    }

    /// Those that look like `outcome`, which has just been corrected, and are known to be other
    /// games. Places are often alike by chance. Scores are not, so a correction that gives it those
    /// of another game has shown it to be a double, unless the two were alike and apart before.
    pub(super) fn others_like_corrected(&self, outcome: &Outcome) -> Others {
        let has_scores = outcome.lines.iter().any(|line| line.score.is_some());
        let entered = Looks::as_entered(outcome, self);
        self.others_among(outcome, |other| {
            !has_scores || Looks::as_entered(other, self) == entered
        })
    }

    fn others_among(&self, outcome: &Outcome, is_apart: impl Fn(&Outcome) -> bool) -> Others {
        let doubles = self.doubles();
        let own_game = doubles.kept(outcome.id);
        let is_candidate = |other: &Outcome| {
            [other.date, other.entered_date()].contains(&outcome.date)
                && doubles.kept(other.id) != own_game
                && is_apart(other)
        };
        let mut look_alikes = LookAlikes::among(self, is_candidate);
        look_alikes.add(Looks::of(outcome, self), outcome.present_digest())
    }
}
