//! A tiny disk that a test can fill: a tmpfs that only one process has mounted, and that goes when it does.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Process, root};

/// A tmpfs gives out room in these.
const PAGE: u64 = 4096;

pub struct SmallDisk {
    path: PathBuf,
    _holder: Process,
    _mount_point: TempDir,
}

impl SmallDisk {
    /// `None`, and the test is skipped, where there are no mount namespaces.
    pub fn new() -> Option<Self> {
        let (mut command, mount_point) = (root::in_namespaces()?, TempDir::new().unwrap());
        let script = r#"mount -t tmpfs -o size=1m tmpfs "$1"; read -r pid _ < /proc/self/stat; echo $pid; exec sleep inf"#;
        let mut holder = Process::start(command.args(["sh", "-ec", script, "sh"]).arg(mount_point.path()));
        let id = holder.wait_for("the disk", |holder| holder.stdout().strip_suffix('\n').map(str::to_owned));
        // This link leads into the holder's view of the file system.
        let path = format!("/proc/{id}/root{}", mount_point.path().display()).into();
        Some(Self { path, _holder: holder, _mount_point: mount_point })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn fill_all_but(&self, pages: u64) {
        let mut ballast = File::options().create(true).append(true).open(self.path.join("ballast")).unwrap();
        assert_eq!(io::copy(&mut io::repeat(0), &mut ballast).unwrap_err().kind(), ErrorKind::StorageFull);
        ballast.set_len(ballast.metadata().unwrap().len() - pages * PAGE).unwrap();
    }

    pub fn make_room(&self) {
        fs::remove_file(self.path.join("ballast")).unwrap();
    }
}
