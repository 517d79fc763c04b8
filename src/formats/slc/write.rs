use std::io::{self, Write};

use quick_xml::escape::escape;

use crate::formats::Pack;
use crate::formats::pack::plain_text;

/// Writes boards, titles, authors and the pack's notes. Levels without a board are left out.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write_slc(pack: &Pack, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<SokobanLevels>")?;
    writeln!(out, "  <Title>{}</Title>", escaped(&pack.title))?;
    let description: Vec<_> = pack.notes.lines().map(escaped).collect();
    writeln!(out, "  <Description>{}</Description>", description.join("\n"))?;
    writeln!(out, r#"  <LevelCollection Copyright="{}">"#, escaped(&pack.author))?;
    for entry in &pack.entries {
        let Some(draft) = entry.draft() else { continue };
        let rows = draft.rows();
        let (id, height) = (escaped(&entry.title), rows.len());
        let width = rows.iter().map(String::len).max().unwrap_or(0);
        write!(out, r#"    <Level Id="{id}" Width="{width}" Height="{height}""#)?;
        if !entry.author.is_empty() {
            write!(out, r#" Copyright="{}""#, escaped(&entry.author))?;
        }
        if let Some(game) = entry.variant() {
            write!(out, r#" Variant="{}""#, escaped(game))?;
        }
        writeln!(out, ">")?;
        rows.iter().try_for_each(|row| writeln!(out, "      <L>{row}</L>"))?;
        writeln!(out, "    </Level>")?;
    }
    writeln!(out, "  </LevelCollection>")?;
    writeln!(out, "</SokobanLevels>")
}

fn escaped(text: &str) -> String {
    escape(plain_text(text)).into_owned()
}
