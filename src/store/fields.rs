//! Reads a RON struct field by field, so that a bad field costs only itself.
//!
//! `ron` splits a text whose syntax is whole. In one that is cut off or broken, each field is
//! looked up by its name, and `ron` reads the value that follows.

use std::collections::BTreeMap;
use std::fmt;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::error::Damage;

/// Gives out each field once, and remembers those that were bad.
pub(super) struct Fields<'a> {
    text: &'a str,
    syntax: Syntax<'a>,
    bad: Vec<String>,
}

enum Syntax<'a> {
    /// The text of each value that has not been taken yet.
    Whole(BTreeMap<String, &'a str>),
    Broken {
        line: usize,
    },
}

impl<'a> Fields<'a> {
    /// `text` is a struct, or a map whose keys are names.
    pub(super) fn new(text: &'a str) -> Self {
        let syntax = match ron::from_str(text) {
            Ok(Values(values)) => Syntax::Whole(values),
            Err(error) => Syntax::Broken { line: error.span.end.line },
        };
        Self { text, syntax, bad: Vec::new() }
    }

    /// `None` if the field is missing or bad.
    pub(super) fn take<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.take_with(name, parse)
    }

    /// Reads the text of a value with `read`. The field is bad if that gives `None`.
    pub(super) fn take_with<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Option<T> {
        let text = match &mut self.syntax {
            Syntax::Whole(values) => Some(values.remove(name)?),
            Syntax::Broken { .. } => leading_value(after_name(self.text, name)?),
        };
        let value = text.and_then(read);
        if value.is_none() {
            self.reject(name);
        }
        value
    }

    /// The structs in a list that `check` accepts. Each is stored on a line of its own, so those of
    /// a broken list are found too.
    pub(super) fn take_items<T: DeserializeOwned, Checked>(
        &mut self,
        name: &str,
        check: impl Fn(T) -> Option<Checked>,
    ) -> Vec<Checked> {
        let read = |text| check(parse(text)?);
        let Some(items) = self.take_with(name, |text| ron::from_str::<Vec<&RawValue>>(text).ok())
        else {
            let lines = self.text.lines().filter(|line| line.trim_start().starts_with('('));
            return lines.filter_map(leading_value).filter_map(read).collect();
        };
        let sound: Vec<_> = items.iter().filter_map(|item| read(item.get_ron())).collect();
        if sound.len() < items.len() {
            self.reject(name);
        }
        sound
    }

    /// Lets `read` take the fields inside a field, as far as they are sound.
    pub(super) fn take_inner<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.take_with(name, |text| {
            Some(Self::new(text)).filter(|inner| matches!(inner.syntax, Syntax::Whole(_)))
        });
        let mut inner = whole.unwrap_or_else(|| self.search());
        let value = read(&mut inner);
        if let Some(Damage::Fields(names)) = inner.damage() {
            self.bad.retain(|bad| bad != name);
            self.bad.extend(names.iter().map(|inner_name| format!("{name}.{inner_name}")));
        }
        value
    }

    /// A view of the same text that finds a name at any depth.
    pub(super) fn search(&self) -> Self {
        Self { text: self.text, syntax: Syntax::Broken { line: 1 }, bad: Vec::new() }
    }

    /// Like [`Self::search`], but only up to that field, whose own parts have the same names.
    pub(super) fn search_before(&self, name: &str) -> Self {
        let rest = after_name(self.text, name).unwrap_or_default();
        Self { text: &self.text[..self.text.len() - rest.len()], ..self.search() }
    }

    pub(super) fn reject(&mut self, name: &str) {
        if !self.bad.iter().any(|bad| bad == name) {
            self.bad.push(name.to_owned());
        }
    }

    /// Stops the fields that are left from counting as unknown.
    pub(super) fn ignore_rest(&mut self) {
        self.syntax = Syntax::Whole(BTreeMap::new());
    }

    /// The text of every value that is left, if the syntax is whole.
    pub(super) fn into_values(self) -> BTreeMap<String, &'a str> {
        match self.syntax {
            Syntax::Whole(values) => values,
            Syntax::Broken { .. } => BTreeMap::new(),
        }
    }

    /// What was wrong. A field that nobody took is unknown, and so counts as bad.
    pub(super) fn damage(mut self) -> Option<Damage> {
        match self.syntax {
            Syntax::Whole(unknown) => self.bad.extend(unknown.into_keys()),
            Syntax::Broken { line } if self.bad.is_empty() => return Some(Damage::Line(line)),
            Syntax::Broken { .. } => {}
        }
        (!self.bad.is_empty()).then_some(Damage::Fields(self.bad))
    }
}

/// Reads one value. A person may leave out the `Some` round it.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text).ok()
}

/// The text after `name:`, outside comments. A name that starts its line comes first, since any
/// other may be part of a title.
fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut within_line = None;
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        let code = line.split_once("//").map_or(line, |(code, _)| code);
        let indent = code.len() - code.trim_start().len();
        for (at, _) in code.match_indices(name) {
            let starts_word = !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let rest = text[line_start + at + name.len()..].trim_start().strip_prefix(':');
            if rest.is_some() && at == indent {
                return rest;
            } else if starts_word {
                within_line = within_line.or(rest);
            }
        }
        line_start += line.len();
    }
    within_line
}

/// The value that `text` starts with, if all of it is there.
fn leading_value(text: &str) -> Option<&str> {
    let mut reader = ron::Deserializer::from_str(text).ok()?;
    IgnoredAny::deserialize(&mut reader).ok()?;
    let (value, rest) = text.split_at(text.len() - reader.remainder().len());
    // Only a number does not show where it ends: this 5 may be what is left of 50.
    let has_end = !value.ends_with(|c: char| c.is_ascii_digit())
        || rest.trim_start_matches([' ', '\t']).starts_with([',', ')', '/', '\r', '\n']);
    has_end.then_some(value)
}

/// The text of each value, by its name.
struct Values<'a>(BTreeMap<String, &'a str>);

impl<'de> Deserialize<'de> for Values<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(BTreeMap::new()))
    }
}

impl<'de> Visitor<'de> for Values<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("named fields")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Name::Any(name), value)) = map.next_entry::<Name, &RawValue>()? {
            self.0.insert(name, value.get_ron());
        }
        Ok(self)
    }
}

/// A bare name, where a `String` would need quotes.
#[derive(Deserialize)]
#[serde(field_identifier)]
enum Name {
    Any(String),
}
