//! Recordings: every turn and tick of a [`Play`], which repeats exactly on the build that made it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::play::{Play, Turn};
use crate::frame::{Cues, Input};

const HEADING: &str = concat!("Shinar recording ", env!("CARGO_PKG_VERSION"), "\n");
const LARGEST_TURN: usize = 1 << 20;
/// Together about ten seconds of play, which is how far the disk may fall behind unnoticed.
const BUFFERS: usize = 4;
const BUFFER_BYTES: usize = 64 << 10;

/// Ticks are many, so they are packed. Turns hold free-form progress, so they are JSON.
#[derive(Serialize, Deserialize)]
enum Entry<'a, Tick> {
    Tick(Tick),
    Turn(&'a str),
}

/// Fills one buffer while its thread writes another, so a frame neither waits for the disk nor allocates.
pub struct Recorder {
    file: Arc<File>,
    filling: Vec<u8>,
    writer: Option<Writer>,
    /// Where a black box is copied if the game panics.
    rescue_to: Option<PathBuf>,
}

struct Writer {
    full: SyncSender<Vec<u8>>,
    emptied: Receiver<Vec<u8>>,
    thread: JoinHandle<io::Result<()>>,
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| format!("cannot record to {}", path.display()))?;
        Ok(Self::on(file, None))
    }

    /// Records into a nameless file, which is gone with the game unless a panic leaves it at `rescue_to`.
    pub fn black_box(rescue_to: PathBuf) -> io::Result<Self> {
        Ok(Self::on(tempfile::tempfile_in(rescue_to.with_file_name(""))?, Some(rescue_to)))
    }

    fn on(file: File, rescue_to: Option<PathBuf>) -> Self {
        let file = Arc::new(file);
        let ((full, to_write), (written, emptied)) =
            (sync_channel::<Vec<u8>>(BUFFERS), sync_channel(BUFFERS));
        let mut buffers = (0..BUFFERS).map(|_| Vec::with_capacity(2 * BUFFER_BYTES));
        let mut filling = buffers.next().unwrap_or_default();
        filling.extend(HEADING.as_bytes());
        buffers.for_each(|buffer| drop(written.send(buffer)));
        let (target, is_black_box) = (file.clone(), rescue_to.is_some());
        let thread = thread::spawn(move || {
            let outcome = to_write.iter().try_for_each(|mut buffer| {
                (&*target).write_all(&buffer)?;
                buffer.clear();
                written.send(buffer).ok();
                Ok(())
            });
            // A black box with a gap is of no use, and on a full disk the saves need its room.
            if outcome.is_err() && is_black_box {
                target.set_len(0)?;
            }
            outcome
        });
        Self { file, filling, writer: Some(Writer { full, emptied, thread }), rescue_to }
    }

    pub fn turn(&mut self, turn: &Turn) {
        self.write(&Entry::Turn(&serde_json::json!(turn).to_string()));
    }

    pub fn tick(&mut self, input: &Input) {
        self.write(&Entry::Tick(input));
    }

    fn write(&mut self, entry: &Entry<'_, &Input>) {
        postcard::to_io(entry, &mut self.filling).expect("an entry is plain data");
        if let Some(writer) = self.writer.as_ref().filter(|_| self.filling.len() >= BUFFER_BYTES) {
            // A writer that has failed takes nothing more, and `finish` says why.
            match writer.emptied.recv() {
                Ok(empty) => drop(writer.full.send(std::mem::replace(&mut self.filling, empty))),
                Err(_) => self.filling.clear(),
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        let Some(Writer { full, thread, .. }) = self.writer.take() else { return Ok(()) };
        full.send(std::mem::take(&mut self.filling)).ok();
        drop(full);
        thread.join().unwrap_or_else(|_| Err(io::Error::other("its writer stopped")))
    }

    /// Only a recording that the player asked for is worth an error.
    pub fn finish(mut self) -> Result<()> {
        if self.rescue_to.is_some() { Ok(()) } else { self.flush().context("the recording is not whole") }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let flushed = self.flush();
        let Some(path) = self.rescue_to.as_ref().filter(|_| thread::panicking()) else { return };
        let mut file = &*self.file;
        match flushed
            .and_then(|()| file.rewind())
            .and_then(|()| io::copy(&mut file, &mut File::create(path)?))
        {
            Ok(_) => log::error!("`shinar replay {}` plays the game up to this point.", path.display()),
            Err(cause) => log::error!("The recording of this game could not be kept: {cause}"),
        }
    }
}

pub fn replay(path: &Path, play: &mut Play) -> Result<()> {
    let mut run = || {
        let mut file = BufReader::new(File::open(path)?);
        ensure!(
            file.fill_buf()?.starts_with(HEADING.as_bytes()),
            "it is not a recording by this version of Shinar"
        );
        file.consume(HEADING.len());
        let (mut scratch, mut cues) = (vec![0; LARGEST_TURN], Cues::default());
        while !file.fill_buf()?.is_empty() {
            match postcard::from_io::<Entry<'_, Input>, _>((&mut file, &mut scratch)) {
                Ok((Entry::Tick(input), _)) => play.tick(&input, &mut cues),
                Ok((Entry::Turn(turn), _)) => play.turn(serde_json::from_str(turn)?)?,
                Err(_) => bail!("it is cut short or damaged"),
            }
            cues.clear();
        }
        Ok(())
    };
    run().with_context(|| format!("cannot replay {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Skill;
    use crate::shell::Opening;

    #[test]
    fn only_a_panic_leaves_the_black_box_and_it_replays_to_the_same_state() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("crash.recording");
        let played = || {
            let mut play = Play::new(Default::default(), Some(Skill::Expert), None).unwrap();
            play.black_box = Some(path.clone());
            play.turn(Turn::Open(Opening::Run(Default::default()))).unwrap();
            for _ in 0..2000 {
                let input = play.bot_input().unwrap();
                play.tick(&input, &mut Cues::default());
            }
            play
        };
        let expected = played().report();
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);

        let crash = std::panic::catch_unwind(|| {
            let _play = played();
            panic!("on purpose");
        });
        assert!(crash.is_err());
        let mut again = Play::new(Default::default(), None, None).unwrap();
        replay(&path, &mut again).unwrap();
        assert_eq!(again.report(), expected);
    }
}
