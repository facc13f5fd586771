//! Builds the game's executable for a target, across from Linux to Windows if need be.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

use crate::{host, packages};

pub const MINGW: &str = "x86_64-pc-windows-gnu";
const ICON: &str = "packaging/windows/icon.res";

pub struct Target {
    pub triple: String,
    is_cross: bool,
    std_source: Option<PathBuf>,
}

impl Target {
    pub fn new(shell: &Shell, triple: Option<String>, std_source: Option<PathBuf>) -> Result<Self> {
        let native = cmd!(shell, "rustc --print host-tuple").read()?;
        let triple = triple.unwrap_or(native.clone());
        Ok(Self { is_cross: triple != native, triple, std_source })
    }

    pub fn is_windows(&self) -> bool {
        self.triple.contains("windows")
    }

    /// Returns the executable, wherever cargo's settings have put it.
    pub fn build(&self, shell: &Shell) -> Result<PathBuf> {
        packages::offer(shell, &[packages::BUILD]);
        let mut cargo = cmd!(
            shell,
            "cargo rustc --release --locked --bin shinar --message-format=json-render-diagnostics"
        );
        if self.is_cross {
            cargo = self.across(shell, cargo)?;
        }
        if self.is_windows() {
            cargo = cargo.arg("--").arg(format!("-Clink-arg={}", self.icon(shell)?.display()));
        }
        let messages = cargo.read()?;
        let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        messages
            .find_map(|message| Some(message["executable"].as_str()?.into()))
            .context("cargo named no executable")
    }

    fn across<'a>(&self, shell: &Shell, mut cargo: Cmd<'a>) -> Result<Cmd<'a>> {
        let triple = &self.triple;
        match &self.std_source {
            Some(source) => {
                cargo = cargo
                    .arg("-Zbuild-std")
                    .env("RUSTC_BOOTSTRAP", "1")
                    .env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
            }
            None => cmd!(shell, "rustup target add {triple}")
                .run()
                .context("without the target, use --std-source")?,
        }
        if triple == MINGW {
            packages::offer(shell, &[packages::MINGW]);
        }
        // Debian has two MinGW compilers. The default lacks `std::mutex`, which the OpenXR loader uses.
        if host::has("x86_64-w64-mingw32-g++-posix") {
            cargo = cargo.envs([
                ("CC_x86_64_pc_windows_gnu", "x86_64-w64-mingw32-gcc-posix"),
                ("CXX_x86_64_pc_windows_gnu", "x86_64-w64-mingw32-g++-posix"),
                ("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER", "x86_64-w64-mingw32-gcc-posix"),
            ]);
        }
        Ok(cargo.args(["--target", triple]))
    }

    /// Microsoft's linker reads a resource file as it is; GNU's wants it as an object.
    fn icon(&self, shell: &Shell) -> Result<PathBuf> {
        if self.triple != MINGW {
            return Ok(shell.current_dir().join(ICON));
        }
        let object = shell.create_dir("target")?.join("icon.o");
        let windres = if self.is_cross { "x86_64-w64-mingw32-windres" } else { "windres" };
        cmd!(shell, "{windres} {ICON} {object}").run()?;
        Ok(object)
    }
}
