use std::ops::RangeInclusive;

use oorandom::Rand32;

pub struct Dice(Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.rand_range(0..limit.max(1) as u32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<i16>) -> i16 {
        range.start() + self.below(range.len()) as i16
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices = Vec::from_iter(choices);
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }
}
