//! The `shinar` command.

fn main() -> std::process::ExitCode {
    shinar::app::main()
}
