use std::io::{IsTerminal, stderr};

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error that counts levels. It shows only on a terminal.
pub(super) fn level_bar(levels: usize) -> ProgressBar {
    if !stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}");
    ProgressBar::new(levels as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
