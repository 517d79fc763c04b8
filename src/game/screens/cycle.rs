//! A setting that Left and Right turn through its choices.

/// Steps through `None` and then each of the options, wrapping round.
pub(super) fn cycle<T: Clone + PartialEq>(chosen: &mut Option<T>, options: &[T], steps: i16) {
    let place =
        options.iter().position(|option| Some(option) == chosen.as_ref()).map_or(0, |at| at + 1);
    let next =
        (place.cast_signed() + isize::from(steps)).rem_euclid(options.len().cast_signed() + 1);
    *chosen = next.cast_unsigned().checked_sub(1).map(|at| options[at].clone());
}
