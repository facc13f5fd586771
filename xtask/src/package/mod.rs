//! `cargo xtask package`: one archive that a player unpacks and plays.

mod build;
mod notices;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::{packages, test, test_root};
use build::{MINGW, Target};

const LARGEST_ARCHIVE_BYTES: usize = 60_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A Rust target, such as x86_64-pc-windows-gnu [default: this machine's]
    #[arg(long)]
    target: Option<String>,
    /// Build the standard library from its `library` folder, where rustup cannot fetch the target
    #[arg(long, value_name = "FOLDER", requires = "target")]
    std_source: Option<PathBuf>,
    /// Then unpack the archive and play it: against Monado for Linux, under Wine for Windows
    #[arg(long)]
    verify: bool,
}

pub fn run(shell: &Shell, args: Args) -> Result<()> {
    let target = Target::new(shell, args.target, args.std_source)?;
    let executable = target.build(shell)?;

    let name = format!("shinar-{}-{}", env!("CARGO_PKG_VERSION"), target.triple);
    let dist = shell.create_dir("dist")?;
    let staging = shell.create_temp_dir()?;
    let folder = shell.create_dir(staging.path().join(&name))?;
    fill(shell, &folder, &executable, &target)?;

    let archive = dist.join(format!("{name}.{}", if target.is_windows() { "zip" } else { "tar.gz" }));
    compress(shell, &folder, &archive)?;
    let bytes = shell.read_binary_file(&archive)?;
    ensure!(bytes.len() < LARGEST_ARCHIVE_BYTES, "{} has outgrown 60 MB", archive.display());
    shell.write_file(
        archive.with_added_extension("sha256"),
        checksum_line(archive.strip_prefix(&dist)?, &bytes),
    )?;
    eprintln!("Wrote {} ({:.1} MB)", archive.display(), bytes.len() as f64 / 1e6);

    if args.verify { verify(shell, &target) } else { Ok(()) }
}

pub fn verify_both(shell: &Shell, std_source: Option<PathBuf>) -> Result<()> {
    run(shell, Args { target: None, std_source: None, verify: true })?;
    run(shell, Args { target: Some(MINGW.to_owned()), std_source, verify: true })
}

fn fill(shell: &Shell, folder: &Path, executable: &Path, target: &Target) -> Result<()> {
    let everywhere = [
        "LICENSE-APACHE",
        "LICENSE-MIT",
        "packaging/README.txt",
        "packaging/shinar.png",
        "packaging/shinar.vrmanifest",
    ];
    let desktop_entry = (!target.is_windows()).then_some("packaging/linux/shinar.desktop");
    for file in everywhere.into_iter().chain(desktop_entry).map(Path::new).chain([executable]) {
        shell.copy_file(file, folder)?;
    }
    shell.write_file(folder.join("NOTICES.txt"), notices::gather(shell, &target.triple)?)?;
    // The game has these built in. The copies are for players to start their own levels and mods from.
    for source in ["art", "levels", "tables"] {
        for file in files_under(shell, &shell.current_dir().join(source))? {
            let copy = folder.join("examples").join(file.strip_prefix(shell.current_dir())?);
            shell.write_file(copy, shell.read_binary_file(&file)?)?;
        }
    }
    let mut checksums = String::new();
    for file in files_under(shell, folder)? {
        checksums += &checksum_line(file.strip_prefix(folder)?, &shell.read_binary_file(&file)?);
    }
    Ok(shell.write_file(folder.join("SHA256SUMS"), checksums)?)
}

fn files_under(shell: &Shell, path: &Path) -> Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let inner = shell.read_dir(path)?.into_iter().map(|entry| files_under(shell, &entry));
    Ok(inner.collect::<Result<Vec<_>>>()?.concat())
}

/// As `sha256sum --check` reads it.
fn checksum_line(file: &Path, bytes: &[u8]) -> String {
    format!("{:x}  {}\n", Sha256::digest(bytes), file.display().to_string().replace('\\', "/"))
}

fn compress(shell: &Shell, folder: &Path, archive: &Path) -> Result<()> {
    let name = folder.file_name().unwrap_or_default();
    let _beside = shell.push_dir(folder.with_file_name(""));
    shell.remove_path(archive)?;
    match archive.extension().is_some_and(|extension| extension == "zip") {
        // Windows' own tar writes zip files too.
        _ if cfg!(windows) => cmd!(shell, "tar -caf {archive} {name}"),
        true => cmd!(shell, "zip -9qr {archive} {name}"),
        false => cmd!(shell, "tar --owner=0 --group=0 -czf {archive} {name}"),
    }
    .run()?;
    Ok(())
}

/// These tests are too slow for every run of the others, so they are marked `#[ignore]`.
fn verify(shell: &Shell, target: &Target) -> Result<()> {
    packages::offer(shell, &[packages::BUILD, packages::TEST]);
    let (needs, tests) = match target.is_windows() {
        true => ([test_root::MONADO, test_root::WINE].concat(), "packaged::the_windows"),
        false => (test_root::MONADO.to_vec(), "packaged::the_linux"),
    };
    shell.set_var("SHINAR_TEST_ROOT", test_root::prepare(shell, &needs)?);
    // Checking was the whole point, so a skip fails here as it does in CI.
    shell.set_var("CI", "true");
    test::cargo_test(shell, &["--test", "headset", "--", "--ignored", tests].map(String::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checksum_line_is_what_sha256sum_writes() {
        assert_eq!(
            checksum_line(Path::new("abc.txt"), b"abc"),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  abc.txt\n"
        );
    }
}
