//! `cargo xtask test`: format, lints and every test, with a list of what this machine could not host.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{packages, test_root};

pub fn run(shell: &Shell, args: &[String]) -> Result<()> {
    packages::offer(shell, &[packages::BUILD, packages::PLAY, packages::TEST]);
    match test_root::prepare(shell, test_root::MONADO) {
        Ok(root) => shell.set_var("SHINAR_TEST_ROOT", root),
        Err(error) => eprintln!("xtask: Monado cannot be set up here: {error:#}"),
    }
    if !args.is_empty() {
        return cargo_test(shell, args);
    }
    // Each step takes the whole workspace at once, so that every dependency is built with one set of features.
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    // Players build the game alone, without the features that the tools and the tests turn on in its dependencies.
    cmd!(shell, "cargo check --package shinar --locked").run()?;
    cargo_test(shell, &["--workspace", "--locked", "--no-fail-fast"].map(String::from))
}

pub fn cargo_test(shell: &Shell, args: &[String]) -> Result<()> {
    let folder = shell.create_temp_dir()?;
    let skips = folder.path().join("skips");
    shell.write_file(&skips, "")?;
    let outcome = cmd!(shell, "cargo test {args...}").env("SHINAR_TEST_SKIPS", &skips).run();
    let skipped = shell.read_file(&skips)?;
    if !skipped.is_empty() {
        eprint!("\nThis machine could not run these tests:\n{skipped}");
    }
    Ok(outcome?)
}
