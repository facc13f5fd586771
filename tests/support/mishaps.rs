//! Makes the game's GPU and headset fail from outside it, through the layers in `layers/`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::json;
use tempfile::TempDir;

use super::{Process, root};

pub const XR_LAYER: &str = "XR_APILAYER_SHINAR_mishaps";
const VK_LAYER: &str = "VK_LAYER_SHINAR_mishaps";
const LIBRARY: &str = "mishaps.layers";

pub struct Mishaps(TempDir);

impl Mishaps {
    /// The root has no compiler, so call this before entering it.
    pub fn prepare() -> Self {
        static BUILT: LazyLock<PathBuf> =
            LazyLock::new(|| if root::is_here() { Path::new(root::KEPT).join(LIBRARY) } else { build() });
        let folder = TempDir::new().unwrap();
        let (library, description) = (&*BUILT, "Mishaps on request");
        let vulkan = json!({ "file_format_version": "1.1.2", "layer": {
            "name": VK_LAYER, "type": "GLOBAL", "api_version": "1.3.0",
            "library_path": library, "implementation_version": "1", "description": description,
        }});
        let openxr = json!({ "file_format_version": "1.0.0", "api_layer": {
            "name": XR_LAYER, "api_version": "1.0",
            "library_path": library, "implementation_version": "1", "description": description,
        }});
        for (api, manifest) in [("vulkan", vulkan), ("openxr", openxr)] {
            fs::create_dir(folder.path().join(api)).unwrap();
            fs::write(folder.path().join(api).join("layer.json"), manifest.to_string()).unwrap();
        }
        Self(folder)
    }

    /// Turns on the Vulkan layer. The OpenXR one also needs [`XR_LAYER`] in `XR_ENABLE_API_LAYERS`.
    pub fn environment(&self) -> [(&'static str, String); 4] {
        let path = |name| self.0.path().join(name).display().to_string();
        [
            ("MISHAPS", path("")),
            ("VK_ADD_LAYER_PATH", path("vulkan")),
            ("VK_INSTANCE_LAYERS", VK_LAYER.to_owned()),
            ("XR_API_LAYER_PATH", path("openxr")),
        ]
    }

    /// Loses every device at the next `call`, and returns once the game has tried in vain for a new one.
    pub fn lose_gpu_at(&self, call: &str, game: &mut Process) {
        let refusals = |game: &Process| game.stderr().matches("mishaps: no device to be had").count();
        let before = refusals(game);
        self.ask("gpu-lost", Some(call));
        game.wait_for("a try for a new device", |game| (refusals(game) > before).then_some(()));
    }

    pub fn restore_gpu(&self) {
        self.ask("gpu-lost", None);
    }

    /// What timestamps are to say of each frame. lavapipe ticks in nanoseconds.
    pub fn set_gpu_ms(&self, milliseconds: u64) {
        self.ask("gpu-ticks", Some(&(milliseconds * 1_000_000).to_string()));
    }

    pub fn set_headset_worn(&self, worn: bool) {
        self.ask("headset-off", (!worn).then_some(""));
    }

    /// How many Vulkan devices the game has made, and how many of those it has not destroyed.
    pub fn devices_of(game: &Process) -> (usize, usize) {
        let said = game.stderr();
        let [made, destroyed] =
            ["mishaps: device made", "mishaps: device destroyed"].map(|it| said.matches(it).count());
        (made, made - destroyed)
    }

    fn ask(&self, mishap: &str, detail: Option<&str>) {
        let path = self.0.path().join(mishap);
        detail.map_or_else(|| fs::remove_file(&path), |detail| fs::write(&path, detail)).unwrap();
    }
}

fn build() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Renamed into place, as another test's game may have the last one loaded.
    let drafts = TempDir::new_in(folder).unwrap();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--crate-type=cdylib", "--crate-name=mishaps", "-Cstrip=symbols"]);
    rustc.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/layers/mod.rs"));
    assert!(Process::start(rustc.arg("-o").arg(drafts.path().join(LIBRARY))).wait().success());
    fs::rename(drafts.path().join(LIBRARY), folder.join(LIBRARY)).unwrap();
    folder.join(LIBRARY)
}
