//! Boards with a number before each row, as in a listing. The numbers would pass for repeat counts.

use super::lines::lines;

/// The rows of the board in `text`, without such numbers.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    let margin = margin(text);
    lines(text).map(move |line| match margin {
        None => line.text,
        Some(Margin::Word) => split(line.text).map_or(line.text, |(_, row)| row),
        Some(Margin::Columns(width)) => line.text.get(width..).unwrap_or_default(),
    })
}

#[derive(Clone, Copy)]
enum Margin {
    /// Each row begins straight after its number.
    Word,
    /// Short numbers are followed by more spaces, so that the rows line up.
    Columns(usize),
}

/// A row's number, and what follows the mark or the space that ends it.
pub(super) fn split(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start();
    let (number, rest) = line.split_at(line.find(|symbol: char| !symbol.is_ascii_digit())?);
    let row =
        [". ", "| ", " | ", " ", "\t", "|"].iter().find_map(|mark| rest.strip_prefix(mark))?;
    Some((number.parse().ok()?, row))
}

/// Counts may rise by one from row to row too. But none is 0 or 1, and they never come alone.
fn margin(text: &str) -> Option<Margin> {
    let all: Vec<_> = lines(text).map(|line| split(line.text)).collect::<Option<_>>()?;
    let (&(first, _), &(last, last_row)) = all.first().zip(all.last())?;
    let is_counting =
        all.len() >= 3 && all.windows(2).all(|pair| pair[1].0.checked_sub(pair[0].0) == Some(1));
    let has_counts =
        all.iter().any(|(_, row)| row.contains(|symbol: char| symbol.is_ascii_digit()));
    if !is_counting || (first > 1 && has_counts) {
        return None;
    }
    let digits = |number: usize| number.to_string().len();
    let mut short = all.iter().filter(|&&(number, _)| digits(number) < digits(last)).peekable();
    let is_padded = short.peek().is_some() && short.all(|(_, row)| row.starts_with(' '));
    let width = lines(text).last()?.text.len() - last_row.len();
    Some(if is_padded { Margin::Columns(width) } else { Margin::Word })
}
