//! The daily puzzle. A date must give the same level in every release, so nothing here may change.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::difficulty::Difficulty;
use super::recipe::Recipe;
use super::seed::{Dice, Seed};
use super::style::Style;
use super::{Generated, best_of_run};
use crate::solver::Control;

/// From Monday on: the index of the difficulty, and the positions that a search should need.
const WEEK: [(usize, usize); 7] =
    [(0, 70), (1, 220), (1, 600), (2, 1_600), (2, 4_000), (3, 10_000), (3, 25_000)];
/// Apart from those that endless mode uses.
const STREAM: u8 = 100;

/// A date, written as 2026-12-26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Day(pub NaiveDate);

#[derive(Debug, Error)]
#[error("expected a date that exists, as YYYY-MM-DD")]
pub(crate) struct NoSuchDay;

impl Day {
    /// The local date.
    pub(crate) fn today() -> Self {
        Self(chrono::Local::now().date_naive())
    }

    pub(crate) fn difficulty(self) -> Difficulty {
        Difficulty::ALL[self.aim().0]
    }

    /// From 1 on Monday to 7 on Sunday. Each is harder than the one before.
    pub(crate) fn step_in_week(self) -> u32 {
        self.0.weekday().number_from_monday()
    }

    fn aim(self) -> (usize, usize) {
        WEEK[self.0.weekday().num_days_from_monday() as usize]
    }

    /// Of its level in a pack. It is stored, so it stays English.
    pub(crate) fn title(self) -> String {
        format!("Daily {self}")
    }

    pub(crate) fn of_title(title: &str) -> Option<Self> {
        title.strip_prefix("Daily ")?.parse().ok()
    }

    pub(crate) fn provenance(self) -> String {
        format!("Made by sokoban generate --daily {self}")
    }
}

/// `None` only if `control` stops it.
pub(crate) fn generate_daily(day: Day, control: &Control) -> Option<Generated> {
    let seed = Seed::from_noise(u64::from(
        day.0.year().unsigned_abs() * 10_000 + day.0.month() * 100 + day.0.day(),
    ));
    let (mut dice, states) = (Dice::new(seed, STREAM), day.aim().1);
    // These bands do not overlap, so each day of a week is harder than the one before.
    let wanted = states * 13 / 20..states * 31 / 20;
    while !control.is_stopped() {
        let recipe =
            Recipe { states, ..Recipe::new(day.difficulty(), Style::roll(&mut dice), &mut dice) };
        let made = best_of_run(&recipe, seed, &mut dice, control)
            .filter(|made| wanted.contains(&made.measures.states));
        if made.is_some() {
            return made;
        }
    }
    None
}

impl FromStr for Day {
    type Err = NoSuchDay;

    fn from_str(text: &str) -> Result<Self, NoSuchDay> {
        let numbers: Vec<_> = text.trim().split('-').map(str::parse::<u16>).collect();
        let [Ok(year @ 1000..=9999), Ok(month), Ok(day)] = numbers[..] else {
            return Err(NoSuchDay);
        };
        NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()).map(Self).ok_or(NoSuchDay)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Day {
    type Error = NoSuchDay;

    fn try_from(text: String) -> Result<Self, NoSuchDay> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
