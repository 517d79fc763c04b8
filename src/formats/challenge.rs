//! The part of a link that holds a friend's solution, written so that a glance gives nothing away.
//!
//! It is `0`, or `1` if he had help, and then a letter from `a` to `p` for every two moves. An odd move
//! at the end is a letter from `q` to `t`.

use super::LinkError;
use crate::puzzle::{Direction, Solution};

const WAYS: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

/// The moves have not been replayed yet.
pub(crate) struct HiddenMoves {
    pub(crate) directions: Vec<Direction>,
    pub(crate) is_helped: bool,
}

impl HiddenMoves {
    pub(super) fn write(solution: &Solution, is_helped: bool) -> String {
        let number = |way: &Direction| WAYS.iter().take_while(|other| *other != way).count() as u8;
        let letter = |ways: &[Direction]| match ways {
            [first, second] => char::from(b'a' + 4 * number(first) + number(second)),
            _ => char::from(b'q' + number(&ways[0])),
        };
        let mut text = String::from(if is_helped { '1' } else { '0' });
        text.extend(solution.directions().chunks(2).map(letter));
        text
    }

    pub(super) fn read(text: &str) -> Result<Self, LinkError> {
        let (is_helped, letters) = match text.as_bytes() {
            [b'0', letters @ ..] => (false, letters),
            [b'1', letters @ ..] => (true, letters),
            _ => return Err(LinkError::BrokenChallenge),
        };
        let (mut directions, way) = (Vec::new(), |number: u8| WAYS[usize::from(number)]);
        for &letter in letters {
            match letter {
                b'a'..=b'p' => {
                    directions.extend([(letter - b'a') / 4, (letter - b'a') % 4].map(way))
                }
                b'q'..=b't' => directions.push(way(letter - b'q')),
                _ => return Err(LinkError::BrokenChallenge),
            }
        }
        Ok(Self { directions, is_helped })
    }
}
