use std::fmt;

use serde::Serialize;

use super::args::Format;
use super::{CliError, Output};
use crate::formats::{Pack, Source, write_slc, write_sok, write_xsb};

#[derive(Serialize)]
struct Converted<'a> {
    format: Format,
    text: &'a str,
}

pub(super) fn run(source: &Source, format: Format, output: &mut Output) -> Result<(), CliError> {
    write(&source.read()?, source, format, output)
}

pub(super) fn write(
    pack: &Pack,
    source: &Source,
    format: Format,
    output: &mut Output,
) -> Result<(), CliError> {
    let mut bytes = Vec::new();
    match format {
        Format::Sok => write_sok(pack, &mut bytes),
        Format::Xsb => write_xsb(pack, &mut bytes),
        Format::Slc => write_slc(pack, &mut bytes),
    }?;
    output.fail_refused(pack, source);
    for (_, number) in pack.entries.iter().zip(1..).filter(|(entry, _)| entry.draft().is_none()) {
        output
            .tell(format_args!("level {number} is left out, because its board could not be read"));
    }
    Ok(output.row(&Converted { format, text: &String::from_utf8_lossy(&bytes) })?)
}

impl fmt::Display for Converted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_matches('\n'))
    }
}
