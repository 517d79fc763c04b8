//! Where the bytes of a pack come from.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, Member};
use super::budget::Budget;
use super::limits::{MAX_FILE_BYTES, MAX_NESTING};
use super::pack::plain_text;
use super::signature::{is_gzip, is_zip};
use super::{FileError, Pack, ReadError, encoding, gzip, read_files, read_pack};

const SOLUTION_EXTENSIONS: [&str; 2] = ["sol", "sol.gz"];

/// A place to read a pack from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A file, a zip or a folder.
    Path(PathBuf),
    /// Files that make one pack together.
    Files {
        /// What to call the pack.
        name: String,
        /// The files, in any order.
        paths: Vec<PathBuf>,
    },
    /// Bytes already in hand: a paste, a stream or a bundled pack.
    Memory {
        /// What to call the pack if it has no title.
        name: String,
        /// What a file would hold.
        bytes: Arc<[u8]>,
    },
}

impl Source {
    /// Takes in a stream, as far as the limit on a file's size.
    ///
    /// # Errors
    ///
    /// If the stream fails, or is longer than that.
    pub fn from_stream(name: &str, stream: impl Read) -> Result<Self, FileError> {
        let name = name.to_owned();
        match read_limited(stream) {
            Ok(bytes) => Ok(Self::Memory { name, bytes: bytes.into() }),
            Err(cause) => Err(FileError { file: name, cause }),
        }
    }

    /// Files in hand, with their names, as one pack. `None` if there are none.
    #[cfg(target_family = "wasm")]
    pub(crate) fn of_files(name: &str, files: Vec<(String, Vec<u8>)>) -> Option<Self> {
        let mut members: Vec<_> =
            files.into_iter().map(|(name, bytes)| Member { name, bytes }).collect();
        let bytes =
            if members.len() > 1 { archive::bundle(&members).ok()? } else { members.pop()?.bytes };
        Some(Self::Memory { name: plain_text(name), bytes: bytes.into() })
    }

    /// Reads the pack.
    ///
    /// # Errors
    ///
    /// If the place cannot be read, or [`read_pack`] refuses what it holds.
    pub fn read(&self) -> Result<Pack, FileError> {
        let pack = self.contents().and_then(|contents| match contents {
            Contents::File(bytes) => read_pack(&self.name(), &bytes),
            Contents::Files(mut files) => {
                read_files(&self.name(), files.members, &mut files.budget)
            }
        });
        pack.map_err(|cause| self.error(cause))
    }

    /// What to call the pack if it has no title.
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => {
                let path = if path.file_name().is_some() {
                    path.clone()
                } else {
                    path.canonicalize().unwrap_or_default()
                };
                let unpacked = without_gz(&path);
                let name = if path.is_dir() { path.file_name() } else { unpacked.file_stem() };
                plain_text(&name.unwrap_or_default().to_string_lossy())
            }
            Self::Files { name, .. } | Self::Memory { name, .. } => name.clone(),
        }
    }

    /// How messages name it.
    pub fn describe(&self) -> String {
        match self {
            Self::Path(path) => plain_text(&path.to_string_lossy()),
            _ => self.name(),
        }
    }

    /// Its path, if it is one file with no solution beside it.
    pub(crate) fn lone_file(&self) -> Option<&Path> {
        let Self::Path(path) = self else { return None };
        (path.is_file() && solution_beside(path).is_none()).then_some(path)
    }

    pub(crate) fn error(&self, cause: ReadError) -> FileError {
        FileError { file: self.describe(), cause }
    }

    /// Its bytes as they are, with no limit. Only one file can be opened.
    pub(crate) fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        match self {
            Self::Path(path) => Ok(Box::new(File::open(path)?)),
            Self::Memory { bytes, .. } => Ok(Box::new(&bytes[..])),
            Self::Files { .. } => Err(io::ErrorKind::IsADirectory.into()),
        }
    }

    /// The pack as one file, to be stored. Several files become a zip.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, ReadError> {
        match self.contents()? {
            Contents::File(bytes) => Ok(bytes.into_owned()),
            Contents::Files(files) => archive::bundle(&files.members),
        }
    }

    fn contents(&self) -> Result<Contents<'_>, ReadError> {
        let mut files = Gathered::default();
        match self {
            Self::Memory { bytes, .. } => return Ok(Contents::File(Cow::Borrowed(bytes))),
            Self::Path(path) if path.is_dir() => files.add_folder(path, "", 0)?,
            Self::Path(path) => {
                let bytes = read_file(path)?;
                let Some((beside, moves)) = solution_beside(path) else {
                    return Ok(Contents::File(bytes.into()));
                };
                files.add(file_name(path), bytes)?;
                files.add(file_name(&beside), moves)?;
            }
            Self::Files { paths, .. } => {
                paths.iter().try_for_each(|path| files.add_if_levels(path, file_name(path)))?;
            }
        }
        Ok(Contents::Files(files))
    }
}

enum Contents<'a> {
    File(Cow<'a, [u8]>),
    Files(Gathered),
}

#[derive(Default)]
struct Gathered {
    members: Vec<Member>,
    budget: Budget,
}

impl Gathered {
    fn add(&mut self, name: String, bytes: Vec<u8>) -> Result<(), ReadError> {
        self.budget.add_unpacked(bytes.len())?;
        self.members.push(Member { name, bytes });
        Ok(())
    }

    /// A folder may hold pictures and films too, which are passed over after a glance.
    fn add_if_levels(&mut self, path: &Path, name: String) -> Result<(), ReadError> {
        self.budget.add_files(1)?;
        let mut file = File::open(path)?;
        let mut start = Vec::new();
        file.by_ref().take(encoding::SAMPLE_BYTES as u64).read_to_end(&mut start)?;
        let is_packed = is_zip(&start) || is_gzip(&start);
        if is_packed || !encoding::is_binary(&start) {
            self.add(name, read_limited(start.as_slice().chain(file))?)?;
        } else if archive::is_named_as_levels(&name) || archive::shows_board(&start) {
            // Its start is enough for the reader to report it.
            self.add(name, start)?;
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), ReadError> {
        if depth > MAX_NESTING {
            return Err(ReadError::FoldersTooDeep);
        }
        for found in fs::read_dir(folder)? {
            let found = found?;
            let (path, name) = (found.path(), found.file_name().to_string_lossy().into_owned());
            if archive::is_hidden(&name) {
                continue;
            }
            // Links to folders are not followed, because they can form a loop.
            if found.file_type()?.is_dir() {
                self.budget.add_files(1)?;
                self.add_folder(&path, &format!("{prefix}{name}/"), depth + 1)?;
            } else if path.is_file() {
                self.add_if_levels(&path, format!("{prefix}{name}"))?;
            }
        }
        Ok(())
    }
}

/// The file of moves alone that is named like this one, and what it holds.
fn solution_beside(path: &Path) -> Option<(PathBuf, Vec<u8>)> {
    let named = SOLUTION_EXTENSIONS.map(|extension| without_gz(path).with_extension(extension));
    let beside = named.into_iter().find(|beside| beside != path && beside.is_file())?;
    let bytes = read_file(&beside).ok()?;
    archive::bare_moves(&gzip::unpack((&bytes).into(), &mut Budget::default()).ok()?)?;
    Some((beside, bytes))
}

fn without_gz(path: &Path) -> PathBuf {
    let is_gz = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
    if is_gz { path.with_extension("") } else { path.to_owned() }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES as u64 {
        return Err(ReadError::TooLarge);
    }
    read_limited(file)
}

fn read_limited(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    io::copy(&mut stream.take(MAX_FILE_BYTES as u64 + 1), &mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(ReadError::TooLarge) } else { Ok(bytes) }
}
