//! The `sokoban` program: the game, and its subcommands.

fn main() -> std::process::ExitCode {
    sokoban::cli::main()
}
