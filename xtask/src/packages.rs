//! The system packages that each task needs, and installing those that are missing.

use anyhow::{Context, Result, anyhow};
use xshell::{Shell, cmd};

use crate::host::{self, Administrator};

/// Package names, separated by spaces.
pub struct Needs {
    apt: &'static str,
    dnf: &'static str,
    pacman: &'static str,
}

/// The OpenXR loader is built from source, and will not configure without Xlib's headers.
pub const BUILD: Needs = Needs {
    apt: "cmake g++ libasound2-dev libudev-dev libx11-dev make pkg-config",
    dnf: "alsa-lib-devel cmake gcc-c++ libX11-devel make pkgconf-pkg-config systemd-devel",
    pacman: "alsa-lib cmake gcc libx11 make pkgconf systemd-libs xorgproto",
};

/// What the game loads as it runs: Vulkan, OpenGL and the window system's libraries.
pub const PLAY: Needs = Needs {
    apt: "libegl1 libgl1 libgl1-mesa-dri libvulkan1 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 \
          mesa-vulkan-drivers",
    dnf: "libX11-xcb libXcursor libXi libxkbcommon-x11 mesa-dri-drivers mesa-libEGL mesa-libGL \
          mesa-vulkan-drivers vulkan-loader",
    pacman: "libxcursor libxi libxkbcommon-x11 mesa vulkan-icd-loader",
};

pub const TEST: Needs = Needs {
    apt: "debian-archive-keyring debootstrap libasound2-plugins pulseaudio pulseaudio-utils util-linux \
          vulkan-validationlayers xdotool xvfb",
    dnf: "alsa-plugins-pulseaudio debootstrap pulseaudio-utils util-linux vulkan-validation-layers xdotool \
          xorg-x11-server-Xvfb",
    pacman: "alsa-plugins debian-archive-keyring debootstrap libpulse util-linux vulkan-swrast \
             vulkan-validation-layers xdotool xorg-server-xvfb",
};

/// For making the Windows package on Linux.
pub const MINGW: Needs = Needs {
    apt: "g++-mingw-w64-x86-64-posix zip",
    dnf: "mingw64-gcc-c++ mingw64-winpthreads-static zip",
    pacman: "mingw-w64-gcc zip",
};

/// The measured heads that the binaural filters are made from.
pub const SOUNDS: Needs = Needs { apt: "libmysofa1", dnf: "libmysofa", pacman: "libmysofa" };

#[derive(Clone, Copy)]
enum Manager {
    Apt,
    Dnf,
    Pacman,
    Winget,
}

/// Installs what is missing. Where it cannot, it prints the exact command and lets the task try anyway: a
/// program may have come from elsewhere, and a test that lacks one says so itself.
pub fn offer(shell: &Shell, needs: &[Needs]) {
    if let Err(error) = install_missing(shell, needs) {
        eprintln!("xtask: {error:#}\nGoing on without them.");
    }
}

fn install_missing(shell: &Shell, needs: &[Needs]) -> Result<()> {
    let manager = Manager::find().with_context(|| {
        let names = Manager::Apt.names(needs).join(" ");
        format!("found no package manager that we know. Install what Debian calls: {names}")
    })?;
    let mut missing = manager.names(needs);
    missing.retain(|name| !manager.has_installed(shell, name));
    if missing.is_empty() {
        return Ok(());
    }
    let commands = manager.commands(&missing);
    let install = || {
        let administrator = Administrator::ask(shell, &format!("Install {}?", missing.join(", ")))?;
        let mut outcome = Ok(());
        for words in &commands {
            // One unreachable source fails a refresh of the index, yet the others may serve: the install decides.
            outcome = administrator.run(words);
        }
        outcome
    };
    install().map_err(|error| {
        anyhow!("packages are missing, but {error:#}. {}\n", by_hand(&commands, host::has("sudo")))
    })
}

fn by_hand(commands: &[Vec<&str>], has_sudo: bool) -> String {
    let (how, sudo) =
        if has_sudo && cfg!(unix) { ("Run", "sudo ") } else { ("As an administrator, run", "") };
    let lines: Vec<_> = commands.iter().map(|words| format!("{sudo}{}", words.join(" "))).collect();
    format!("{how}:\n\n    {}", lines.join("; "))
}

impl Manager {
    fn find() -> Option<Self> {
        let known = [("apt-get", Self::Apt), ("dnf", Self::Dnf), ("pacman", Self::Pacman)];
        if cfg!(windows) {
            return Some(Self::Winget);
        }
        known.into_iter().find_map(|(program, manager)| host::has(program).then_some(manager))
    }

    fn names(self, needs: &[Needs]) -> Vec<&'static str> {
        let lists = needs.iter().map(|needs| match self {
            Self::Apt => needs.apt,
            Self::Dnf => needs.dnf,
            Self::Pacman => needs.pacman,
            // Rust's installer has brought the compiler, and Windows has the rest.
            Self::Winget => "Kitware.CMake",
        });
        let mut names: Vec<_> = lists.flat_map(str::split_whitespace).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    fn has_installed(self, shell: &Shell, name: &str) -> bool {
        let answer = |query: xshell::Cmd| query.ignore_stderr().read();
        match self {
            Self::Apt => {
                let format = "${db:Status-Status}\n";
                let status = answer(cmd!(shell, "dpkg-query --show --showformat {format} {name}"));
                status.is_ok_and(|status| status.lines().any(|line| line == "installed"))
            }
            Self::Dnf => answer(cmd!(shell, "rpm --query --whatprovides {name}")).is_ok(),
            Self::Pacman => answer(cmd!(shell, "pacman --deptest {name}")).is_ok(),
            Self::Winget => host::has("cmake"),
        }
    }

    fn commands(self, names: &[&'static str]) -> Vec<Vec<&'static str>> {
        let install = |start: &[&'static str]| [start, names].concat();
        match self {
            Self::Apt => {
                vec![
                    vec!["apt-get", "update"],
                    install(&["apt-get", "install", "-y", "--no-install-recommends"]),
                ]
            }
            Self::Dnf => vec![install(&["dnf", "install", "-y"])],
            Self::Pacman => vec![install(&["pacman", "-S", "--needed", "--noconfirm"])],
            Self::Winget => vec![install(&["winget", "install", "--exact", "--id"])],
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_printed_command_can_be_pasted_as_it_is() {
        assert_eq!(
            by_hand(&Manager::Apt.commands(&["cmake", "g++"]), true),
            "Run:\n\n    sudo apt-get update; sudo apt-get install -y --no-install-recommends cmake g++"
        );
    }

    #[test]
    fn a_package_that_two_tasks_need_is_named_once() {
        assert_eq!(Manager::Dnf.names(&[BUILD, BUILD]), Manager::Dnf.names(&[BUILD]));
    }
}
