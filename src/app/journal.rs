//! The log. It goes to standard error, and once a game is showing to a file as well, as a double-click
//! has no terminal.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::store::Home;

static FILE: OnceLock<File> = OnceLock::new();

pub fn start() {
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("SHINAR_LOG", "warn,shinar=info"))
        .format(|out, record| {
            FILE.get().map(|mut file| writeln!(file, "{}", record.args()));
            writeln!(out, "{}", record.args())
        })
        .init();
    std::panic::set_hook(Box::new(|panic| {
        let account = format!("Shinar {} {panic}\n{}", env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
        let kept = Home::find().and_then(|home| {
            let path = crash_file(&home, "log");
            fs::create_dir_all(home.join("logs")).and_then(|()| fs::write(&path, &account))?;
            Ok(path)
        });
        match kept {
            Ok(path) => log::error!("{panic}\nThe details are in {}.", path.display()),
            Err(_) => log::error!("{account}"),
        }
    }));
}

/// A folder that cannot be written costs only the file.
pub fn keep_in(home: &Home) {
    if let Ok(file) =
        fs::create_dir_all(home.join("logs")).and_then(|()| File::create(home.join("logs/last.log")))
    {
        FILE.set(file).ok();
    }
}

/// All of one process's crash files share a name.
pub fn crash_file(home: &Home, extension: &str) -> PathBuf {
    static STAMP: OnceLock<u64> = OnceLock::new();
    let stamp =
        STAMP.get_or_init(|| SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs());
    home.join(&format!("logs/crash-{stamp}.{extension}"))
}
