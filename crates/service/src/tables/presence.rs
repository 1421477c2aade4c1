//! Which of the players' phones have stopped showing their table.

use dicecup_table::{Device, Room};

/// A device is gone once this many checks in a row have found it without a page. One is too few,
/// since a page that reloads is without its socket for a moment.
const MISSED_CHECKS: u32 = 2;

/// The devices that have had a table's page open since the table came into memory.
#[derive(Default)]
pub(super) struct Presence(Vec<Visitor>);

struct Visitor {
    device: Device,
    pages: usize,
    missed_checks: u32,
}

impl Presence {
    /// Counts one more page of `device`.
    pub fn arrive(&mut self, device: &Device) {
        match self.visitor(device) {
            Some(visitor) => {
                visitor.pages += 1;
                visitor.missed_checks = 0;
            }
            None => self.0.push(Visitor {
                device: device.clone(),
                pages: 1,
                missed_checks: 0,
            }),
        }
    }

    /// Counts one page of `device` fewer.
    pub fn leave(&mut self, device: &Device) {
        if let Some(visitor) = self.visitor(device) {
            visitor.pages -= 1;
        }
    }

    /// Takes note of who has no page open, and forgets those of them who have no part in `room`.
    pub fn check(&mut self, room: &Room) {
        self.0
            .retain(|visitor| visitor.pages > 0 || room.knows(Some(&visitor.device)));
        for visitor in self.0.iter_mut().filter(|visitor| visitor.pages == 0) {
            visitor.missed_checks = visitor.missed_checks.saturating_add(1);
        }
    }

    /// The devices that are gone.
    pub fn gone(&self) -> Vec<Device> {
        let visitors = self.0.iter();
        let gone = visitors.filter(|visitor| visitor.missed_checks >= MISSED_CHECKS);
        gone.map(|visitor| visitor.device.clone()).collect()
    }

    fn visitor(&mut self, device: &Device) -> Option<&mut Visitor> {
        self.0.iter_mut().find(|visitor| visitor.device == *device)
    }
}
