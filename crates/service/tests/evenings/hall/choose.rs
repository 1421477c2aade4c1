//! Choosing what a device in the hall sends next. Much of it is wrong on purpose.

use serde_json::json;

use super::{
    GUESTS, Hall, guest,
    order::{DrawBy, Entry, Order, Request},
    paper::Table,
    view::ShownTable,
};
use crate::server::Call;

impl Hall<'_> {
    pub(super) fn choose(&mut self) -> Order {
        loop {
            let order = match self.evening.random.below(20) {
                0 => self.request().map(Order::Guest),
                1..10 => self.request().map(Order::Organiser),
                10..12 => self.scan(),
                _ => self.play(),
            };
            if let Some(order) = order {
                return order;
            }
        }
    }

    fn request(&mut self) -> Option<Request> {
        let last = self.view.rounds.len();
        let random = &mut self.evening.random;
        let [one, other] = [0, 1].map(|_| guest(random.below(GUESTS)));
        Some(match random.below(28) {
            0..3 => Request::Attend(one, !random.one_in(3)),
            3 => Request::Size(1 + random.below(4)),
            4 => Request::RankByPlaces(random.one_in(2)),
            5 | 6 => Request::RollOff(vec![one, other]),
            7..10 => Request::Draw(last + 1, random.pick(&[DrawBy::Lot, DrawBy::Standings])),
            10 => Request::Draw(last + 1, DrawBy::Final),
            11..15 => Request::Swap(last.saturating_sub(random.below(2)), [one, other]),
            15..17 => Request::TakeBack(last),
            17 | 18 => Request::TakeIn(self.copy.clone()),
            _ => Request::Enter(self.entry()?),
        })
    }

    fn table_of_round(&mut self, number: usize) -> Option<(Table, ShownTable)> {
        let round = self.view.rounds.get(number.checked_sub(1)?)?;
        let shown = self.evening.random.pick(&round.tables);
        Some((shown.in_round(number), shown))
    }

    fn entry(&mut self) -> Option<Entry> {
        let number = self.evening.random.below(self.view.rounds.len() + 1);
        let (table, shown) = self.table_of_round(number)?;
        // There are few different scores, so that people are often level.
        let score = |name: &String| (name.clone(), 500 * self.evening.random.below(4) as i64);
        Some(Entry {
            scores: table.people.iter().map(score).collect(),
            seen: shown.scores().zip(shown.edit),
            id: shown.id,
            table,
        })
    }

    fn scan(&mut self) -> Option<Order> {
        let (table, shown) = self.table_of_round(self.view.rounds.len())?;
        let slips = self.ask(Call {
            credentials: self.organiser.clone(),
            ..Call::get(&format!("/t/{}/contest?slips", self.code))
        });
        let page = String::from_utf8_lossy(&slips.body);
        let is_pass = |text: &&str| text.contains(&format!("{}?pass=", shown.id));
        let address = page.split('"').find(is_pass)?;
        Some(Order::Scan(table, address.to_owned()))
    }

    fn play(&mut self) -> Option<Order> {
        let codes: Vec<String> = self.opened.values().cloned().collect();
        let code = self.evening.random.pick_if_any(&codes)?;
        let table = self.table_at(code);
        // A crash can come between a table's opening and the start of its round.
        if table.round.is_none() {
            return Some(Order::Play(format!("/api/tables/{code}/rounds"), json!({})));
        }
        let moves = ["500", "1000", "result", "result", "undo"];
        let body = json!({ "version": table.version, "move": self.evening.random.pick(&moves) });
        Some(Order::Play(format!("/api/tables/{code}/moves"), body))
    }
}
