//! The draw: who sits at which table, so that people meet as many others as they can.
//!
//! It uses only whole numbers and its own generator, so a seed gives the same draw everywhere.

use std::cmp::Reverse;

/// The tables of one round, each with the indices of its people.
pub type Tables = Vec<Vec<usize>>;

/// How many swaps the search for one round weighs at most, and at most for each pair of people.
const MOST_SWAPS_WEIGHED: usize = 3_000_000;
const SWAPS_WEIGHED_PER_PAIR: usize = 1000;

/// One swap in so many is made blindly, which gets the search out of a dead end.
const BLIND_SWAP_EVERY: usize = 25;

/// What a repeated meeting costs, as against one earlier round at a short table. No sharing of
/// short tables makes up for it.
const REPEAT_COST: i64 = 1 << 20;

/// How often a whole schedule with repeats is begun again. A good first round can rule out a good
/// last one.
const MOST_ATTEMPTS: usize = 4;

/// The sizes of the tables for `people`, the largest first. They differ by at most one, and none
/// is over `size`, unless somebody would else sit alone.
pub fn table_sizes(people: usize, size: usize) -> Vec<usize> {
    let count = people.div_ceil(size).min(people / 2);
    let size_of = |table| people / count + usize::from(table < people % count);
    (0..count).map(size_of).collect()
}

/// Seats `people` at tables of `size` in the order in which they are listed.
pub fn seat_in_order(people: &[usize], size: usize) -> Tables {
    let mut unseated = people.iter().copied();
    let sizes = table_sizes(people.len(), size).into_iter();
    sizes
        .map(|size| unseated.by_ref().take(size).collect())
        .collect()
}

/// Who has met whom so far, and who has sat at a short table.
pub struct History {
    people: usize,
    /// How often each pair has met, as a square.
    meetings: Vec<u8>,
    short_tables: Vec<i64>,
    repeats: usize,
}

impl History {
    /// That of so many `people`, who have not played yet.
    pub fn new(people: usize) -> History {
        History {
            people,
            meetings: vec![0; people * people],
            short_tables: vec![0; people],
            repeats: 0,
        }
    }

    /// Goes on by a round at these `tables`.
    pub fn add(&mut self, tables: &Tables) {
        let largest = tables.iter().map(Vec::len).max().unwrap_or(0);
        for table in tables {
            for (seat, &one) in table.iter().enumerate() {
                self.short_tables[one] += i64::from(table.len() < largest);
                for &other in &table[..seat] {
                    self.repeats += usize::from(self.met(one, other) > 0);
                    for index in [one * self.people + other, other * self.people + one] {
                        self.meetings[index] = self.meetings[index].saturating_add(1);
                    }
                }
            }
        }
    }

    /// The meetings so far of pairs who had met before.
    pub fn repeats(&self) -> usize {
        self.repeats
    }

    fn met(&self, one: usize, other: usize) -> i64 {
        self.meetings[one * self.people + other].into()
    }

    /// Draws the next round for those who are `present`, at tables of `size`.
    pub fn draw(&self, present: &[usize], size: usize, seed: u64) -> Tables {
        let mut random = Random(seed);
        let mut people = present.to_vec();
        random.shuffle(&mut people);
        // The short tables come last, so this gives them to those who have had the fewest.
        people.sort_by_key(|&person| Reverse(self.short_tables[person]));

        let mut tables = Search::new(self, seat_in_order(&people, size)).run(&mut random);
        for table in &mut tables {
            // Whoever is listed first may start, so that must be anybody.
            random.shuffle(table);
        }
        tables
    }
}

/// Draws so many `rounds` for `people` who play them all at tables of `size`. Returns each round's
/// tables, and the meetings of pairs who had met before.
pub fn schedule(people: usize, size: usize, rounds: usize, seed: u64) -> (Vec<Tables>, usize) {
    let everybody: Vec<usize> = (0..people).collect();
    let mut random = Random(seed);
    let mut best = (Vec::new(), usize::MAX);
    for _ in 0..MOST_ATTEMPTS {
        let mut history = History::new(people);
        let mut drawn = Vec::new();
        for _ in 0..rounds {
            let tables = history.draw(&everybody, size, random.next());
            history.add(&tables);
            drawn.push(tables);
        }
        if history.repeats() < best.1 {
            best = (drawn, history.repeats());
        }
        if best.1 == 0 {
            break;
        }
    }
    best
}

/// A table's index, and a seat's index at it.
type Place = (usize, usize);

/// A seating that is improved one swap at a time.
struct Search<'a> {
    history: &'a History,
    tables: Tables,
    places: Vec<Place>,
}

impl<'a> Search<'a> {
    fn new(history: &'a History, tables: Tables) -> Search<'a> {
        let mut places = Vec::new();
        for (table, people) in tables.iter().enumerate() {
            places.extend((0..people.len()).map(|seat| (table, seat)));
        }
        Search {
            history,
            tables,
            places,
        }
    }

    /// The best seating that it finds. It must begin with the short tables shared out evenly.
    fn run(mut self, random: &mut Random) -> Tables {
        let people = self.places.len();
        let swaps =
            MOST_SWAPS_WEIGHED.min(SWAPS_WEIGHED_PER_PAIR * people * people) / people.max(1);
        let at_places = self.places.iter();
        let least_possible: i64 = at_places
            .map(|&place| self.short_cost(self.at(place), place.0))
            .sum();
        let repeats: i64 = self
            .places
            .iter()
            .map(|&place| self.repeats_at(place))
            .sum();
        // Each repeat has been counted for both of its people.
        let mut cost = least_possible + REPEAT_COST * repeats / 2;
        let mut best = (cost, self.tables.clone());

        for _ in 0..swaps {
            if best.0 == least_possible || self.tables.len() == 1 {
                break;
            }
            let one = self.unhappy_place(random);
            let other = self.partner_for(one, random);
            cost += self.change_by_swap(one, other);
            let (first, second) = (self.at(one), self.at(other));
            self.tables[one.0][one.1] = second;
            self.tables[other.0][other.1] = first;
            if cost < best.0 {
                best = (cost, self.tables.clone());
            }
        }
        best.1
    }

    fn at(&self, (table, seat): Place) -> usize {
        self.tables[table][seat]
    }

    /// How often `person` has met those who sit at the table of `place`, apart from that place.
    fn repeats(&self, person: usize, (table, seat): Place) -> i64 {
        let seats = self.tables[table].iter().enumerate();
        let others = seats.filter(|&(other_seat, _)| other_seat != seat);
        others
            .map(|(_, &other)| self.history.met(person, other))
            .sum()
    }

    fn repeats_at(&self, place: Place) -> i64 {
        self.repeats(self.at(place), place)
    }

    fn short_cost(&self, person: usize, table: usize) -> i64 {
        let is_short = self.tables[table].len() < self.tables[0].len();
        i64::from(is_short) * self.history.short_tables[person]
    }

    fn change_by_swap(&self, one: Place, other: Place) -> i64 {
        let cost = |person, place: Place| {
            REPEAT_COST * self.repeats(person, place) + self.short_cost(person, place.0)
        };
        let (first, second) = (self.at(one), self.at(other));
        cost(first, other) + cost(second, one) - cost(first, one) - cost(second, other)
    }

    /// The place of somebody who meets another again, or else of anybody.
    fn unhappy_place(&self, random: &mut Random) -> Place {
        let mut unhappy = self.places.clone();
        unhappy.retain(|&place| self.repeats_at(place) > 0);
        if unhappy.is_empty() {
            return random.pick(&self.places);
        }
        random.pick(&unhappy)
    }

    /// The place at another table with which to swap `one`.
    fn partner_for(&self, one: Place, random: &mut Random) -> Place {
        let mut others = self.places.clone();
        others.retain(|other| other.0 != one.0);
        if random.below(BLIND_SWAP_EVERY) == 0 {
            return random.pick(&others);
        }
        // Of equally good swaps the first is made, so any must have its chance to be first.
        let start = random.below(others.len());
        others.rotate_left(start);
        let best = others
            .into_iter()
            .min_by_key(|&other| self.change_by_swap(one, other));
        best.expect("there is another table")
    }
}

/// The SplitMix64 generator.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }

    fn pick(&mut self, places: &[Place]) -> Place {
        places[self.below(places.len())]
    }

    fn shuffle(&mut self, people: &mut [usize]) {
        for last in (1..people.len()).rev() {
            people.swap(last, self.below(last + 1));
        }
    }
}
