//! Where the bytes of a pack come from.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, Member};
use super::limits::{Budget, MAX_FILE_BYTES};
use super::pack::plain_text;
use super::{FileError, Pack, ReadError, encoding, read_pack};

const MAX_FOLDER_DEPTH: usize = 8;
const SOLUTION_EXTENSION: &str = "sol";

/// A place to read a pack from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A file, a zip or a folder.
    Path(PathBuf),
    /// Files that make one pack together.
    Files { name: String, paths: Vec<PathBuf> },
    /// Bytes already in hand: a paste, a stream or a bundled pack.
    Memory { name: String, bytes: Arc<[u8]> },
}

impl Source {
    /// Takes in a stream, as far as the limit on a file's size.
    pub fn from_stream(name: &str, stream: impl Read) -> Result<Self, FileError> {
        let name = name.to_owned();
        match read_limited(stream) {
            Ok(bytes) => Ok(Self::Memory { name, bytes: bytes.into() }),
            Err(cause) => Err(FileError { file: name, cause }),
        }
    }

    pub fn read(&self) -> Result<Pack, FileError> {
        self.bytes()
            .and_then(|bytes| read_pack(&self.name(), &bytes))
            .map_err(|cause| self.error(cause))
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
                let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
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

    pub(crate) fn error(&self, cause: ReadError) -> FileError {
        FileError { file: self.describe(), cause }
    }

    /// The bytes for [`read_pack`]. Several files come as one zip.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, ReadError> {
        let mut files = Gathered::default();
        match self {
            Self::Memory { bytes, .. } => return Ok(bytes.to_vec()),
            Self::Path(path) if path.is_dir() => files.add_folder(path, "", 0)?,
            Self::Path(path) => {
                let bytes = read_file(path)?;
                let beside = path.with_extension(SOLUTION_EXTENSION);
                let moves = (beside != *path && beside.is_file())
                    .then(|| read_file(&beside).ok())
                    .flatten();
                let Some(moves) = moves.filter(|moves| archive::bare_moves(moves).is_some()) else {
                    return Ok(bytes);
                };
                files.add(file_name(path), bytes)?;
                files.add(file_name(&beside), moves)?;
            }
            Self::Files { paths, .. } => {
                paths.iter().try_for_each(|path| files.add_if_levels(path, file_name(path)))?;
            }
        }
        archive::bundle(&files.members)
    }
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
        if archive::is_zip(&start) || !encoding::is_binary(&start) {
            self.add(name, read_limited(start.as_slice().chain(file))?)?;
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str, depth: usize) -> Result<(), ReadError> {
        for found in fs::read_dir(folder)? {
            let found = found?;
            let (path, name) = (found.path(), found.file_name().to_string_lossy().into_owned());
            if archive::is_hidden(&name) {
                continue;
            }
            // Links to folders are not followed, because they can form a loop.
            if found.file_type()?.is_dir() && depth < MAX_FOLDER_DEPTH {
                self.budget.add_files(1)?;
                self.add_folder(&path, &format!("{prefix}{name}/"), depth + 1)?;
            } else if path.is_file() {
                self.add_if_levels(&path, format!("{prefix}{name}"))?;
            }
        }
        Ok(())
    }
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
