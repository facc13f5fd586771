//! The `shinar` command.

// A double-click opens no console; `app::main` finds the terminal when there is one.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    shinar::app::main()
}
