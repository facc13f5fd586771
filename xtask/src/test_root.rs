//! A small Debian system in a folder, holding what the host's own may be too old for: Monado 25 and Wine 10.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::host::{self, Administrator};

const RELEASE: &str = "trixie";

/// The runtime, a GPU and a screen for its compositor, both validation layers, and what the game loads.
pub const MONADO: &[&str] = &[
    "iproute2",
    "libasound2t64",
    "libopenxr1-monado",
    "libudev1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "mesa-vulkan-drivers",
    "monado-service",
    "openxr-layer-corevalidation",
    "vulkan-validationlayers",
    "xvfb",
];

pub const WINE: &[&str] = &["unzip", "wine", "wine64"];

/// Makes the root, or adds to it whichever of `packages` it lacks.
pub fn prepare(shell: &Shell, packages: &[&str]) -> Result<PathBuf> {
    ensure!(cfg!(target_os = "linux"), "it needs Linux");
    let cache = shell.create_dir(host::cache_folder()?)?;
    let (folder, list) = (cache.join(RELEASE), cache.join(format!("{RELEASE}.packages")));
    // The list is written last, so an interrupted attempt is taken up again.
    let installed = shell.read_file(&list).ok().filter(|_| folder.is_dir());
    let has = |name: &&str| installed.iter().flat_map(|list| list.lines()).any(|line| line == *name);
    let missing: Vec<_> = packages.iter().copied().filter(|name| !has(name)).collect();
    if missing.is_empty() {
        return Ok(folder);
    }

    let root = folder.to_str().context("the cache folder's name is not UTF-8")?;
    let question = format!("Set up Debian {RELEASE} in {root} (about 1 GB) to test against?");
    let administrator = Administrator::ask(shell, &question)?;
    if installed.is_none() {
        administrator.run(&["rm", "-rf", "--one-file-system", root])?;
        // In a mount namespace of its own, debootstrap can leave nothing mounted.
        let debootstrap = ["unshare", "--mount", "debootstrap", "--variant=minbase", RELEASE, root];
        let mirror = hosts_mirror(shell);
        administrator.run(&debootstrap.into_iter().chain(mirror.as_deref()).collect::<Vec<_>>())?;
    }
    let script = "dpkg --configure -a; apt-get update; apt-get install -y --no-install-recommends \"$@\"; apt-get clean";
    administrator.run(&[&["chroot", root, "sh", "-ec", script, "sh"], &missing[..]].concat())?;
    shell.write_file(list, installed.unwrap_or_default() + &missing.join("\n") + "\n")?;
    Ok(folder)
}

/// The Debian mirror that this machine already uses, if it uses one.
fn hosts_mirror(shell: &Shell) -> Option<String> {
    let targets = cmd!(shell, "apt-get indextargets --format '$(REPO_URI)' 'Label: Debian'").read().ok()?;
    targets.lines().next().map(str::to_owned)
}
