//! Runs a test inside the Debian root that `cargo xtask test` sets up, where Monado and Wine are.
//!
//! The test gets namespaces of its own. Its network is loopback alone, because Monado's remote driver listens on
//! every interface, and all its processes end when it does.

use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, thread};

use super::{game_binary, skip};

/// The repository's `dist/`, as a test in the root sees it.
pub const DIST: &str = "/run/dist";
/// Cargo's folder for tests' files, as a test in the root sees it. What is left here outlasts the test.
pub const KEPT: &str = "/run/kept";

const INSIDE: &str = "SHINAR_TEST_IN_ROOT";

const ENTER: &str = r#"
root=$1 test=$2 game=$3 kept=$4 dist=$5; shift 5
mount -t proc proc "$root/proc"
for folder in tmp run dev/shm var/lib/xkb; do mount -t tmpfs tmpfs "$root/$folder"; done
cd "$root/run"
touch test shinar; mkdir kept dist
mount --bind "$test" test; mount --bind "$game" shinar; mount --bind "$kept" kept
[ ! -d "$dist" ] || mount --bind "$dist" dist
exec chroot "$root" sh -ec 'ip link set lo up; exec /run/test "$@"' sh "$@"
"#;

/// Runs `body` in the root, by starting the calling test again there.
pub fn inside(body: impl FnOnce()) {
    if is_here() {
        let up = Command::new("ip").args(["-oneline", "link", "show", "up"]).output().unwrap().stdout;
        assert!(
            String::from_utf8_lossy(&up).lines().all(|link| link.contains("LOOPBACK")),
            "the network is open"
        );
        return body();
    }
    let Some(root) = env::var_os("SHINAR_TEST_ROOT") else {
        return skip("it needs the Debian root that `cargo xtask test` sets up");
    };
    let Some(mut command) = in_namespaces() else { return };
    command.args(["sh", "-ec", ENTER, "sh"]).arg(root).arg(env::current_exe().unwrap()).arg(game_binary());
    command.arg(env!("CARGO_TARGET_TMPDIR")).arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("dist"));
    command.args(["--include-ignored", "--nocapture", "--exact", thread::current().name().unwrap()]);

    // A software compositor and a software renderer fill the machine by themselves.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let output = command.output().unwrap();
    let said =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).concat();
    println!("{said}");
    assert!(output.status.success() && said.contains(" 1 passed"), "the test failed in the root");
}

pub fn is_here() -> bool {
    env::var_os(INSIDE).is_some()
}

/// Runs the arguments that are added to it in namespaces of their own. `None` means that the test is skipped.
pub fn in_namespaces() -> Option<Command> {
    // An ordinary user needs a user namespace to make the others.
    let command = [false, true].into_iter().find(|&as_user| can_unshare(as_user)).map(unshare);
    if command.is_none() {
        skip("this machine does not allow new namespaces");
    }
    command
}

fn can_unshare(as_user: bool) -> bool {
    unshare(as_user).arg("true").output().is_ok_and(|output| output.status.success())
}

fn unshare(as_user: bool) -> Command {
    let mut command = Command::new("setpriv");
    command.env_clear().envs([
        (INSIDE, "1"),
        ("PATH", "/usr/sbin:/usr/bin:/sbin:/bin"),
        ("HOME", "/tmp"),
        ("LANG", "C.UTF-8"),
        ("SHINAR_TEST_BINARY", "/run/shinar"),
        ("XDG_RUNTIME_DIR", "/run"),
        ("XDG_CACHE_HOME", KEPT),
        ("VK_DRIVER_FILES", "/usr/share/vulkan/icd.d/lvp_icd.json"),
    ]);
    // Interrupting the tests must end what is inside, too.
    command.args([
        "--pdeathsig",
        "KILL",
        "unshare",
        "--net",
        "--mount",
        "--ipc",
        "--pid",
        "--fork",
        "--kill-child",
    ]);
    command.args(as_user.then_some("--map-root-user"));
    command
}
