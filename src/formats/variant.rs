//! Files that say they are for another game, whose boards may well look like Sokoban's.

/// Properties that name the game.
const GAME_KEYS: [&str; 5] = ["game", "gametype", "puzzletype", "leveltype", "variant"];
/// Properties that may name the game, but more often say something else.
const LOOSE_KEYS: [&str; 4] = ["type", "mode", "rules", "tiling"];
const KNOWN_VARIANTS: [&str; 8] = [
    "hexoban",
    "hexaban",
    "trioban",
    "octoban",
    "multiban",
    "hexagonal",
    "triangular",
    "octagonal",
];
/// Programs and collections, such as XSokoban, that are named like variants and are none.
const PLAIN_ENDINGS: [&str; 3] = ["sokoban", "microban", "boxoban"];

/// Whether a property says which game a level is for: Sokoban, or a variant.
pub(super) fn names_game(key: &str, value: &str) -> bool {
    let is_among = |keys: &[&str]| {
        let letters = || key.bytes().filter(|byte| !b" -_".contains(byte));
        keys.iter().any(|known| letters().map(|byte| byte.to_ascii_lowercase()).eq(known.bytes()))
    };
    if is_among(&GAME_KEYS) {
        is_sokoban(value) || named(value).is_some()
    } else {
        is_among(&LOOSE_KEYS) && (is_sokoban(value) || is_known(first_word(value)))
    }
}

pub(super) fn is_sokoban(game: &str) -> bool {
    first_word(game).eq_ignore_ascii_case("sokoban")
}

/// The variant that the value of such a property names: a known one, or any one word in "-ban".
pub(super) fn named(game: &str) -> Option<&str> {
    const LONGEST_NAME: usize = 20;
    let word = first_word(game);
    let lower = word.to_ascii_lowercase();
    let is_named_like_one = word == game
        && word.len() <= LONGEST_NAME
        && lower.ends_with("ban")
        && !PLAIN_ENDINGS.iter().any(|ending| lower.ends_with(ending));
    (is_known(word) || is_named_like_one).then_some(word)
}

fn is_known(word: &str) -> bool {
    KNOWN_VARIANTS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn first_word(text: &str) -> &str {
    let mut words = text.split(|symbol: char| !symbol.is_ascii_alphabetic());
    words.find(|word| !word.is_empty()).unwrap_or_default()
}
