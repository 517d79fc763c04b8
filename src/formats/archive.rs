//! Packs made of several files: folders and zips.
//!
//! A zip is unpacked in memory only, so no path that it names is ever written to.

use std::collections::HashMap;
use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::budget::Budget;
use super::cause;
use super::lurd::is_lurd_symbol;
use super::pack::plain_text;
use super::text::add_recording;
use super::{FileError, Pack, ReadError, encoding, gzip, natural_order, read_any};

/// A folder, or the zip that it is stored as, may hold zips of zips.
const MAX_DEPTH: usize = 3;

pub(super) struct Member {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Member {
    fn stem(&self) -> &str {
        let name = gzip::unpacked_name(&self.name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
}

/// Packs files without compressing them, so that a folder can be stored as one file.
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
        return Err(ReadError::BrokenZip(cause::ZIPS_TOO_DEEP));
    }
    let mut skipped = Vec::new();
    let members = unzip(bytes, budget, &mut skipped)?;
    read_members(members, skipped, budget, depth)
}

/// Makes one pack of the files, in natural order. `skipped` are those that could not be had.
pub(super) fn read_members(
    packed: Vec<Member>,
    mut skipped: Vec<FileError>,
    budget: &mut Budget,
    depth: usize,
) -> Result<Pack, ReadError> {
    let mut members = Vec::with_capacity(packed.len());
    for Member { name, bytes } in packed {
        match gzip::unpack(bytes.into(), budget) {
            Ok(bytes) => members.push(Member { name, bytes: bytes.into_owned() }),
            Err(cause) => skip(&name, &[], cause, &mut skipped)?,
        }
    }
    members.sort_by(|one, other| natural_order(&one.name, &other.name));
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
            Err(cause) => skip(&member.name, &member.bytes, cause, &mut skipped)?,
        }
    }
    if parts.is_empty() {
        return Err(skipped.into_iter().next().map_or(ReadError::NoLevel, |first| first.cause));
    }

    let mut whole = Pack { skipped, ..Pack::default() };
    let is_alone = parts.len() == 1;
    for (member, part) in parts {
        absorb(&mut whole, member, part, is_alone);
    }
    Ok(whole)
}

/// Goes on without a file that cannot be read, unless the whole pack has passed a limit.
fn skip(
    name: &str,
    bytes: &[u8],
    cause: ReadError,
    skipped: &mut Vec<FileError>,
) -> Result<(), ReadError> {
    if cause.is_pack_limit() {
        return Err(cause);
    }
    if !is_harmless(name, bytes, &cause) {
        skipped.push(FileError { file: plain_text(name), cause });
    }
    Ok(())
}

/// A read-me or a picture is no fault, but a file that seems to hold levels is never dropped unsaid.
fn is_harmless(name: &str, bytes: &[u8], cause: &ReadError) -> bool {
    match cause {
        ReadError::NoLevel | ReadError::Empty => true,
        ReadError::Binary | ReadError::NotSlc => !is_named_as_levels(name) && !shows_board(bytes),
        _ => false,
    }
}

/// Whether a file that cannot be read has a stretch of wall in it, and a row with a crate.
pub(super) fn shows_board(bytes: &[u8]) -> bool {
    const SHORTEST_ROW: usize = "#@$.#".len();
    let mut rows = bytes.split(|byte| !b"#@+$*.-_ ".contains(byte)).map(<[u8]>::trim_ascii);
    let is_walled =
        |row: &[u8]| row.len() >= SHORTEST_ROW && row.starts_with(b"#") && row.ends_with(b"#");
    rows.clone().any(|row| row.starts_with(b"####"))
        && rows.any(|row| is_walled(row) && row.contains(&b'$'))
}

pub(super) fn is_named_as_levels(name: &str) -> bool {
    let name = gzip::unpacked_name(name).to_lowercase();
    [".sok", ".xsb", ".slc"].iter().any(|extension| name.ends_with(extension))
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

fn unzip(
    bytes: &[u8],
    budget: &mut Budget,
    skipped: &mut Vec<FileError>,
) -> Result<Vec<Member>, ReadError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    budget.add_files(zip.len())?;
    let mut members = Vec::new();
    for index in 0..zip.len() {
        let name = member_name(&mut zip, index);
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
            Err(error) => skip(&name, &[], error.into(), skipped)?,
        }
    }
    Ok(members)
}

/// Many programs write UTF-8 without setting the flag for it, and some part folders with `\`.
fn member_name(zip: &mut ZipArchive<Cursor<&[u8]>>, index: usize) -> String {
    let raw = zip.by_index_raw(index).ok().map(|file| file.name_raw().to_vec());
    let utf8 = raw.as_deref().and_then(|raw| str::from_utf8(raw).ok());
    utf8.or(zip.name_for_index(index)).unwrap_or_default().replace('\\', "/")
}

pub(super) fn is_hidden(name: &str) -> bool {
    name == "__MACOSX" || name.starts_with('.')
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        Self::BrokenZip(match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => cause::PASSWORD,
            ZipError::UnsupportedArchive(_) => cause::UNKNOWN_COMPRESSION,
            _ => cause::DAMAGED,
        })
    }
}
