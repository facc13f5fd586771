//! A player's files outlast kills, and later releases.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use shinar::store::Vault;

const KILLS: usize = 500;
const VICTIM: &str = "SHINAR_TEST_SAVE_FOR_EVER";

/// Large enough that a write can be cut short, and all of one number so that a mixture shows.
fn save_numbered(number: u32) -> Vec<u32> {
    vec![number; 2000]
}

#[test]
fn kills_at_random_moments_while_saving_lose_nothing() {
    // The test starts itself again as the process to be killed.
    if let Some(path) = env::var_os(VICTIM) {
        let mut number = 0;
        loop {
            let next = |last: Option<Vec<u32>>| {
                number = last.map_or(1, |last| last[0] + 1);
                save_numbered(number)
            };
            Vault(path.clone().into()).update(next).unwrap();
            eprintln!("{number}");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let (vault, mut random) = (Vault(folder.path().join("run.json")), fastrand::Rng::with_seed(1));
    for _ in 0..KILLS {
        let mut victim = Command::new(env::current_exe().unwrap());
        victim.args(["kills_at_random", "--nocapture"]).env(VICTIM, &vault.0);
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut told = BufReader::new(victim.stderr.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse::<u32>().unwrap());
        let first = told.next().unwrap();
        thread::sleep(Duration::from_micros(random.u64(..5000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last_saved = told.last().unwrap_or(first);

        let found: Vec<u32> = vault.read(|damage| panic!("{damage}")).unwrap().unwrap();
        assert!(
            found[0] >= last_saved && found == save_numbered(found[0]),
            "{} after {last_saved}",
            found[0]
        );
    }
}
