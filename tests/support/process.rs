//! A child process that never outlives its test.

use std::fs;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;

use tempfile::NamedTempFile;

use super::wait_for;

/// Its output goes to files, so it never blocks on a full pipe, and is shown if the test fails.
pub struct Process {
    name: String,
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let name = command.get_program().display().to_string();
        let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        command.stdin(Stdio::null()).stdout(stdout.reopen().unwrap()).stderr(stderr.reopen().unwrap());
        let child = command.spawn().unwrap_or_else(|error| panic!("cannot start {name}: {error}"));
        Self { name, child, stdout, stderr }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn stdout(&self) -> String {
        text_of(&self.stdout)
    }

    pub fn stderr(&self) -> String {
        text_of(&self.stderr)
    }

    /// Polls until `found` has an answer, and fails at once if the process ends first.
    #[track_caller]
    pub fn wait_for<T>(&mut self, what: &str, mut found: impl FnMut(&Self) -> Option<T>) -> T {
        wait_for(what, || {
            let ended = self.child.try_wait().unwrap();
            let answer = found(self);
            assert!(answer.is_some() || ended.is_none(), "{} ended before {what}", self.name);
            answer
        })
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        wait_for(&format!("{} to end", self.name), || self.child.try_wait().unwrap())
    }

    /// Sends a signal, such as `TERM` or `STOP`, unless the process has ended.
    pub fn signal(&mut self, signal: &str) {
        if self.child.try_wait().unwrap().is_none() {
            Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", self.id())).status().unwrap();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This fails only if it has already ended.
        let _ = self.child.kill();
        let status = self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        if thread::panicking() {
            eprintln!("---- {} ({status}) wrote ----\n{}{}", self.name, self.stdout(), self.stderr());
        }
    }
}

fn text_of(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned()
}
