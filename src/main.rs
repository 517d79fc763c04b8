//! The `sokoban` program: the game, and its subcommands.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    sokoban::cli::main()
}

/// Without the feature `gui`, this is the module for a Web Worker, which waits to be asked.
#[cfg(target_family = "wasm")]
fn main() {
    sokoban::start_in_browser();
}
