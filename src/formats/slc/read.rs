use std::mem::take;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::formats::board::{Alphabet, BoardText};
use crate::formats::budget::Budget;
use crate::formats::cause;
use crate::formats::encoding::plain_space;
use crate::formats::limits::MAX_NESTING;
use crate::formats::pack::{add_note, plain_text};
use crate::formats::{Entry, Fault, Pack, ReadError, variant};

const ROOT: &str = "SokobanLevels";

pub(in crate::formats) fn is_xml(text: &str) -> bool {
    let start = body(text);
    start.starts_with("<?xml")
        || start.starts_with("<!DOCTYPE Sokoban")
        || start.starts_with("<SokobanLevels")
        || (start.starts_with("<!--") && start.contains("<SokobanLevels"))
}

/// The document, without the blank lines or the Markdown fence that a paste puts round it.
fn body(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix("```")
        .and_then(|fenced| fenced.split_once('\n'))
        .map_or(text, |(_, rest)| rest.trim_start())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Root,
    Title,
    Description,
    Collection,
    Level,
    Row,
    Other,
}

/// A level whose rows are still being gathered.
#[derive(Default)]
struct Unfinished {
    title: String,
    author: String,
    variant: Option<String>,
    line: usize,
}

#[derive(Default)]
struct Document {
    pack: Pack,
    /// The game that the collection is for, if it says.
    game: Option<String>,
    open: Vec<Element>,
    text: String,
    rows: String,
    level: Unfinished,
    levels: Vec<(Unfinished, BoardText)>,
}

/// Entities that a DOCTYPE declares are never resolved, so a file can neither name others nor swell.
pub(in crate::formats) fn read(text: &str, budget: &mut Budget) -> Result<Pack, ReadError> {
    let xml = body(text);
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut document = Document::default();
    let (mut line, mut counted) = (1, 0);
    loop {
        let event = reader.read_event();
        let position =
            (text.len() - xml.len() + reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let broken = |cause| ReadError::BrokenXml { line, cause };
        match event.map_err(|_| broken(cause::BAD_TAG))? {
            Event::Start(tag) => document.open(&tag, line, budget)?,
            Event::End(_) if document.close(budget)? == Element::Root => {
                // Files are sometimes joined end to end.
                let rest = text.get(position..).unwrap_or_default();
                if !rest.contains("<SokobanLevels") {
                    return Ok(document.finish());
                }
            }
            Event::Text(text) => document.add_text(&String::from_utf8_lossy(&text)),
            Event::CData(text) => document.add_text(&String::from_utf8_lossy(&text)),
            Event::GeneralRef(name) => document.add_text(&resolve(&name)),
            Event::Eof => return Err(broken(cause::CUT_OFF)),
            _ => {}
        }
    }
}

fn resolve(reference: &BytesRef) -> String {
    let name = String::from_utf8_lossy(reference);
    match (reference.resolve_char_ref(), resolve_predefined_entity(&name)) {
        (Ok(Some(symbol)), _) => plain_space(symbol).into_iter().collect(),
        (_, Some(text)) => text.to_owned(),
        _ if name == "nbsp" => " ".to_owned(),
        _ => format!("&{name};"),
    }
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    let found = attributes
        .map_while(Result::ok)
        .find(|found| found.key.as_ref().eq_ignore_ascii_case(name.as_bytes()));
    found.map_or_else(String::new, |found| {
        let value = found.normalized_value(XmlVersion::Explicit1_0);
        plain_text(&value.unwrap_or_else(|_| String::from_utf8_lossy(&found.value)))
    })
}

/// What an attribute such as `Variant="Hexoban"` names. For Sokoban itself, that is empty.
fn declared_game(tag: &BytesStart) -> Option<String> {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    attributes.map_while(Result::ok).find_map(|found| {
        let (key, value) = (str::from_utf8(found.key.0).ok()?, str::from_utf8(&found.value).ok()?);
        variant::names_game(key, value)
            .then(|| variant::named(value).unwrap_or_default().to_owned())
    })
}

impl Document {
    fn open(
        &mut self,
        tag: &BytesStart,
        line: usize,
        budget: &mut Budget,
    ) -> Result<(), ReadError> {
        if self.open.len() == MAX_NESTING {
            return Err(ReadError::XmlTooDeep);
        }
        let element = match (self.open.last(), tag.local_name().as_ref()) {
            (None, name) if name == ROOT.as_bytes() => Element::Root,
            (None, _) => return Err(ReadError::NotSlc),
            (Some(Element::Root), b"Title") => Element::Title,
            (Some(Element::Root), b"Description") => Element::Description,
            (Some(Element::Root), b"LevelCollection") => Element::Collection,
            (_, b"Level") if !self.open.contains(&Element::Level) => Element::Level,
            (Some(Element::Level), b"L") => Element::Row,
            _ => Element::Other,
        };
        match element {
            Element::Root => self.game = declared_game(tag),
            Element::Collection => self.game = declared_game(tag).or(self.game.take()),
            _ => {}
        }
        match element {
            Element::Collection if self.pack.author.is_empty() => {
                self.pack.author = attribute(tag, "Copyright")
            }
            Element::Level => {
                budget.add_level()?;
                let game = declared_game(tag).or_else(|| self.game.clone());
                self.level = Unfinished {
                    title: attribute(tag, "Id"),
                    author: attribute(tag, "Copyright"),
                    variant: game.filter(|name| !name.is_empty()),
                    line,
                };
            }
            _ => {}
        }
        self.open.push(element);
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        if self
            .open
            .iter()
            .any(|open| matches!(open, Element::Title | Element::Description | Element::Row))
        {
            self.text.push_str(text);
        }
    }

    fn close(&mut self, budget: &mut Budget) -> Result<Element, ReadError> {
        let element = self.open.pop().unwrap_or(Element::Root);
        match element {
            Element::Title if !self.pack.title.is_empty() => self.text.clear(),
            Element::Title => self.pack.title = plain_text(&take(&mut self.text)),
            Element::Description => {
                take(&mut self.text)
                    .trim()
                    .lines()
                    .for_each(|line| add_note(&mut self.pack.notes, line));
            }
            Element::Row => {
                self.rows.push_str(take(&mut self.text).trim_end().trim_start_matches('\n'));
                self.rows.push('\n');
            }
            Element::Level => {
                let board = BoardText::new(take(&mut self.rows).lines(), budget)?;
                self.levels.push((take(&mut self.level), board));
            }
            Element::Root | Element::Collection | Element::Other => {}
        }
        Ok(element)
    }

    fn finish(self) -> Pack {
        let entry = |(Unfinished { title, author, variant, line }, board): (_, BoardText)| {
            let mut entry =
                Entry { title, author, line, ..Entry::new(board.into_level(Alphabet::Standard)) };
            if let Some(name) = variant {
                entry.refuse(Fault::Variant(name));
            }
            entry
        };
        Pack { entries: self.levels.into_iter().map(entry).collect(), ..self.pack }
    }
}
