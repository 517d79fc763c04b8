//! Run-length encoding, as boards and solutions share it: `3#2(#-)` is `####-#-`.

use super::LurdError;
use super::limits::{MAX_MOVES, MAX_NESTING};

/// How many symbols `text` stands for, worked out without writing them. Saturates.
pub(super) fn length(text: impl Iterator<Item = char>) -> Result<usize, LurdError> {
    let mut total = 0_usize;
    let mut outer = Vec::new();
    tokens(text, |token| match token {
        Token::Symbol(_, count) => total = total.saturating_add(count),
        Token::Open(count) => outer.push((std::mem::take(&mut total), count)),
        Token::Close => {
            if let Some((before, count)) = outer.pop() {
                total = total.saturating_mul(count).saturating_add(before);
            }
        }
    })?;
    Ok(total)
}

/// Writes the repeats out. The caller has checked [`length`].
pub(super) fn expand(text: impl Iterator<Item = char>) -> Result<String, LurdError> {
    let mut written = String::new();
    let mut open = Vec::new();
    tokens(text, |token| match token {
        Token::Symbol(symbol, 1) => written.push(symbol),
        Token::Symbol(symbol, count) => {
            written.push_str(&symbol.encode_utf8(&mut [0; 4]).repeat(count));
        }
        Token::Open(count) => open.push((written.len(), count)),
        Token::Close => {
            if let Some((start, count @ 2..)) = open.pop() {
                let again = written[start..].repeat(count - 1);
                written.push_str(&again);
            }
        }
    })?;
    Ok(written)
}

enum Token {
    Symbol(char, usize),
    Open(usize),
    Close,
}

fn tokens(text: impl Iterator<Item = char>, mut take: impl FnMut(Token)) -> Result<(), LurdError> {
    let mut count: Option<usize> = None;
    let mut depth = 0;
    for symbol in text {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let times = match (count.take(), symbol) {
            (Some(_), ')') | (Some(0), _) => return Err(LurdError::StrayCount),
            (Some(times), _) if times > MAX_MOVES => return Err(LurdError::CountTooLarge),
            (times, _) => times.unwrap_or(1),
        };
        take(match symbol {
            '(' if depth == MAX_NESTING => return Err(LurdError::TooDeep),
            ')' if depth == 0 => return Err(LurdError::Unbalanced),
            '(' => {
                depth += 1;
                Token::Open(times)
            }
            ')' => {
                depth -= 1;
                Token::Close
            }
            _ => Token::Symbol(symbol, times),
        });
    }
    match (count, depth) {
        (Some(_), _) => Err(LurdError::StrayCount),
        (None, 0) => Ok(()),
        (None, _) => Err(LurdError::Unbalanced),
    }
}

/// Writes each run of three or more as a count and its symbol.
pub(super) fn compress(text: &str) -> String {
    let symbols: Vec<_> = text.chars().collect();
    let write = |run: &[char]| match run.len() {
        ..3 => run.iter().collect(),
        count => format!("{count}{}", run[0]),
    };
    symbols.chunk_by(char::eq).map(write).collect()
}
