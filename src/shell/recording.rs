//! Recordings: every turn and tick of a [`Play`], which repeats exactly on the build that made it.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::play::{Play, Turn};
use crate::frame::{Cues, Input};

const HEADING: &str = concat!("Shinar recording ", env!("CARGO_PKG_VERSION"), "\n");
const LARGEST_TURN: usize = 1 << 20;

/// Ticks are many, so they are packed. Turns hold free-form progress, so they are JSON.
#[derive(Serialize, Deserialize)]
enum Entry<'a, Tick> {
    Tick(Tick),
    Turn(&'a str),
}

pub struct Recorder {
    path: PathBuf,
    file: BufWriter<File>,
    /// The first failure, after which nothing more is written.
    written: Result<()>,
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| format!("cannot record to {}", path.display()))?;
        let mut file = BufWriter::with_capacity(1 << 16, file);
        file.write_all(HEADING.as_bytes())?;
        Ok(Self { path: path.to_owned(), file, written: Ok(()) })
    }

    pub fn turn(&mut self, turn: &Turn) {
        self.write(&Entry::Turn(&serde_json::json!(turn).to_string()));
    }

    pub fn tick(&mut self, input: &Input) {
        self.write(&Entry::Tick(input));
    }

    fn write(&mut self, entry: &Entry<'_, &Input>) {
        if self.written.is_ok() {
            self.written = postcard::to_io(entry, &mut self.file).map(drop).map_err(Into::into);
        }
    }

    pub fn finish(mut self) -> Result<()> {
        let flushed = self.file.flush().map_err(Into::into).and(self.written);
        flushed.with_context(|| format!("the recording {} is not whole", self.path.display()))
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
