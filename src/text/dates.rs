//! Days and months. Weekdays count from Monday as 1, and months from January as 1.

use chrono::Datelike;

use super::{Phrase, ToPhrase, tr};
use crate::generator::Day;

impl ToPhrase for Day {
    fn to_phrase(&self) -> Phrase {
        let Self(date) = self;
        tr!(
            "date",
            weekday = date.weekday().number_from_monday(),
            day = date.day(),
            month = date.month(),
            year = date.year().unsigned_abs()
        )
    }
}

pub(crate) fn month_and_year(Day(date): Day) -> Phrase {
    tr!("month-and-year", month = date.month(), year = date.year().unsigned_abs())
}

pub(crate) fn short_weekdays() -> impl Iterator<Item = Phrase> {
    (1..=7_u32).map(|weekday| tr!("short-weekday", weekday = weekday))
}
