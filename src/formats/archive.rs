//! Zips. They are unpacked in memory only, so no path that they name is ever written to.

use std::collections::HashMap;
use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::limits::Budget;
use super::lurd::is_lurd_symbol;
use super::pack::plain_text;
use super::text::add_recording;
use super::{FileError, Pack, ReadError, encoding, natural_order, read_any};

/// A folder travels as a zip, and may hold zips of zips.
const MAX_DEPTH: usize = 3;

pub(super) struct Member {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Member {
    fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Packs files without compressing them, so that a folder reaches the reader as one run of bytes.
pub(super) fn bundle(members: &[Member]) -> Result<Vec<u8>, ReadError> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for member in members {
        zip.start_file(member.name.as_str(), options)?;
        zip.write_all(&member.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub(super) fn read(bytes: &[u8], budget: &mut Budget, depth: usize) -> Result<Pack, ReadError> {
    if depth == MAX_DEPTH {
        return Err(ReadError::BrokenZip("zips are nested too deeply"));
    }
    let mut whole = Pack::default();
    let members = unpack(bytes, budget, &mut whole.skipped)?;
    let solutions: HashMap<_, _> = members
        .iter()
        .filter_map(|member| Some((member.stem(), bare_moves(&member.bytes)?)))
        .collect();

    let mut parts = Vec::new();
    for member in &members {
        match read_any(&member.bytes, budget, depth + 1) {
            Ok(mut part) => {
                if let ([entry], Some(moves)) =
                    (&mut part.entries[..], solutions.get(member.stem()))
                {
                    add_recording(entry, "Solution", moves, budget)?;
                }
                parts.push((member, part));
            }
            Err(cause) if cause.is_pack_limit() => return Err(cause),
            // A read-me or a picture is no fault.
            Err(ReadError::NoLevel | ReadError::Binary | ReadError::Empty | ReadError::NotSlc) => {}
            Err(cause) => whole.skipped.push(FileError { file: plain_text(&member.name), cause }),
        }
    }
    if let ([], [first, ..]) = (&parts[..], &whole.skipped[..]) {
        return Err(first.cause.clone());
    }

    let is_alone = parts.len() == 1;
    for (member, part) in parts {
        absorb(&mut whole, member, part, is_alone);
    }
    Ok(whole)
}

fn absorb(whole: &mut Pack, member: &Member, part: Pack, is_alone: bool) {
    let name: Arc<str> = plain_text(&member.name).into();
    let is_single = part.entries.len() == 1;
    for mut entry in part.entries {
        entry.file =
            Some(entry.file.map_or_else(|| name.clone(), |inner| format!("{name}/{inner}").into()));
        if !is_alone && entry.author.is_empty() {
            entry.author.clone_from(&part.author);
        }
        if !is_alone && is_single && entry.title.is_empty() {
            let stem = member.stem().rsplit('/').next().unwrap_or_default();
            entry.title = if part.title.is_empty() { plain_text(stem) } else { part.title.clone() };
        }
        whole.entries.push(entry);
    }
    whole.skipped.extend(part.skipped);
    if is_alone {
        (whole.title, whole.author, whole.notes) = (part.title, part.author, part.notes);
    }
}

/// Some collections keep each solution in a file of its own, named like the level's.
pub(super) fn bare_moves(bytes: &[u8]) -> Option<String> {
    let text = encoding::decode(bytes).ok()?;
    text.chars().all(is_lurd_symbol).then(|| text.into_owned())
}

/// The files in natural order.
fn unpack(
    bytes: &[u8],
    budget: &mut Budget,
    skipped: &mut Vec<FileError>,
) -> Result<Vec<Member>, ReadError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    budget.add_files(zip.len())?;
    let mut members = Vec::new();
    for index in 0..zip.len() {
        let name = zip.name_for_index(index).unwrap_or_default().to_owned();
        if name.ends_with('/')
            || name.contains("__MACOSX/")
            || name.rsplit('/').take(1).any(is_hidden)
        {
            continue;
        }
        // The size that a zip declares may be a lie, so count what really comes out.
        let mut bytes = Vec::new();
        let room = budget.unpacked_left() as u64 + 1;
        let unpacked =
            zip.by_index(index).and_then(|file| Ok(file.take(room).read_to_end(&mut bytes)?));
        budget.add_unpacked(bytes.len())?;
        match unpacked {
            Ok(_) => members.push(Member { name, bytes }),
            Err(error) => skipped.push(FileError { file: plain_text(&name), cause: error.into() }),
        }
    }
    members.sort_by(|one, other| natural_order(&one.name, &other.name));
    Ok(members)
}

pub(super) fn is_hidden(name: &str) -> bool {
    name == "__MACOSX" || name.starts_with('.')
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        Self::BrokenZip(match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it needs a password",
            ZipError::UnsupportedArchive(_) => "its compression is not supported; unpack it first",
            _ => "it is damaged or cut short",
        })
    }
}
