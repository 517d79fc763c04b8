fn main() -> std::process::ExitCode {
    sokoban::cli::main()
}
