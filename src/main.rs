//! The `spoils` program.

fn main() -> std::process::ExitCode {
    spoils::run()
}
