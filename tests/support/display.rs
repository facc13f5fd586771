//! A private X server to open windows on, and to look at.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{Process, have};

pub struct Display {
    /// The value for `DISPLAY`.
    pub name: String,
    pub server: Process,
    folder: TempDir,
}

impl Display {
    /// `None`, and the test is skipped, on a machine without Xvfb.
    pub fn start(width: u32, height: u32) -> Option<Self> {
        have(&["Xvfb"]).then(|| {
            let folder = TempDir::new().unwrap();
            let mut xvfb = Command::new("Xvfb");
            xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
            xvfb.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(folder.path());
            let mut server = Process::start(&mut xvfb);
            let name = server.wait_for("Xvfb to name its display", |server| {
                server.stdout().strip_suffix('\n').map(|number| format!(":{number}"))
            });
            Self { name, server, folder }
        })
    }

    /// What is on the screen now, as rows of sRGB pixels from the top.
    pub fn screenshot(&self) -> Vec<Vec<[u8; 3]>> {
        // Xvfb draws straight into this XWD file: a big-endian header, a colour table, then BGRX pixels.
        let xwd = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(xwd.as_chunks().0[index]) as usize;
        let (header_bytes, width, height, row_bytes, colours) =
            (field(0), field(4), field(5), field(12), field(19));
        let rows = xwd[header_bytes + colours * 12..].chunks(row_bytes).take(height);
        rows.map(|row| row.as_chunks().0[..width].iter().map(|&[b, g, r, _]| [r, g, b]).collect()).collect()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked politely, the server removes its socket.
        self.server.signal("CONT");
        self.server.signal("TERM");
        self.server.wait();
    }
}
