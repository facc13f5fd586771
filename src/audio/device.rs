//! Keeps a stream open on the chosen device, or else the default, as devices and sound servers come and go.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, Host, SampleFormat, StreamConfig, SupportedBufferSize};

use super::desk::Desk;
use super::outlet::Outlet;
use super::{Library, Rig};
use crate::assets::Files;

/// A sound waits for at most one buffer to be asked for, and then for one more to play.
pub const BUFFER_SECONDS: f32 = 0.008;
const SURVEY_EVERY: Duration = Duration::from_secs(1);
/// ALSA prints several lines at each failure, so a device that would not open is seldom tried again.
const RETRY_AFTER: Duration = Duration::from_secs(20);
const ADVICE: &str =
    "no sound device could be opened; plug one in, or pick one in the system's sound settings";

pub enum News {
    Opened(Desk),
    Devices(Vec<String>),
}

/// Describes the default device, or says what to do about its absence.
pub fn probe() -> Result<String> {
    let host = cpal::default_host();
    let device = host.default_output_device().context(ADVICE)?;
    let config = device.default_output_config().context(ADVICE)?;
    Ok(format!("{device} ({}), {} Hz, {} channels", host.id(), config.sample_rate(), config.channels()))
}

/// Runs on its own thread until `choices` is dropped.
pub fn keep_open(
    files: Files,
    chosen: Option<String>,
    choices: Receiver<Option<String>>,
    news: Sender<News>,
) {
    thread::spawn(move || {
        let host = cpal::default_host();
        let mut keeper =
            Keeper { files, library: None, news, host, chosen, names: Vec::new(), attempt: None };
        loop {
            keeper.survey();
            match choices.recv_timeout(SURVEY_EVERY) {
                Ok(choice) => keeper.chosen = choice,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
}

struct Keeper {
    files: Files,
    /// Not decoded until there is a device to hear it on.
    library: Option<Arc<Library>>,
    news: Sender<News>,
    host: Host,
    chosen: Option<String>,
    names: Vec<String>,
    attempt: Option<Attempt>,
}

/// The last try at opening a device.
struct Attempt {
    device: Option<Device>,
    when: Instant,
    stream: Option<Stream>,
}

struct Stream {
    _playing: cpal::Stream,
    broken: Arc<AtomicBool>,
}

impl Keeper {
    fn survey(&mut self) {
        let broken = |stream: &Stream| stream.broken.load(Ordering::Relaxed);
        let lost = self.attempt.take_if(|attempt| attempt.stream.as_ref().is_some_and(broken)).is_some();
        // A host is one connection to a sound server, and does not outlive it.
        let idle = self.attempt.as_ref().is_some_and(|attempt| attempt.stream.is_none());
        let stale = lost || (idle && self.host.devices().is_err());
        if stale || cpal::available_hosts().first() != Some(&self.host.id()) {
            self.host = cpal::default_host();
        }

        let devices: Vec<_> = self.host.output_devices().into_iter().flatten().filter(is_audible).collect();
        let mut names: Vec<_> = devices.iter().map(Device::to_string).collect();
        let chosen = names.iter().position(|name| Some(name) == self.chosen.as_ref());
        let wanted = chosen.map(|index| devices[index].clone()).or_else(|| self.host.default_output_device());
        names.sort();
        names.dedup();
        let replugged = names != self.names;
        if replugged {
            self.names.clone_from(&names);
            let _ = self.news.send(News::Devices(names));
        }

        let id = |device: &Option<Device>| device.as_ref().and_then(|device| device.id().ok());
        let settled = self.attempt.as_ref().is_some_and(|attempt| {
            let waiting = !replugged && attempt.when.elapsed() < RETRY_AFTER;
            id(&attempt.device) == id(&wanted) && (attempt.stream.is_some() || waiting)
        });
        if !settled {
            // Closed first, because the new device may be the same hardware by another name.
            self.attempt = None;
            let stream = self.open(wanted.as_ref()).inspect_err(|error| {
                if !idle {
                    log::warn!("Playing without sound: {error:#}");
                }
            });
            self.attempt = Some(Attempt { device: wanted, when: Instant::now(), stream: stream.ok() });
        }
    }

    fn open(&mut self, device: Option<&Device>) -> Result<Stream> {
        let device = device.context(ADVICE)?;
        let default = device.default_output_config().context(ADVICE)?;
        let frames = (default.sample_rate() as f32 * BUFFER_SECONDS) as u32;
        let buffer_size = match *default.buffer_size() {
            SupportedBufferSize::Range { min, max } => BufferSize::Fixed(frames.max(min).min(max)),
            SupportedBufferSize::Unknown => BufferSize::Default,
        };
        let config = StreamConfig { buffer_size, ..default.config() };
        let library = match &self.library {
            Some(library) => library,
            None => self.library.insert(Arc::new(Library::load(&self.files)?)),
        };
        let Rig { desk, mut band, outlet } = Rig::new(library, config.sample_rate, config.channels.into());
        let stream = match default.sample_format() {
            SampleFormat::F32 => start::<f32>(device, config, outlet),
            SampleFormat::F64 => start::<f64>(device, config, outlet),
            SampleFormat::I32 => start::<i32>(device, config, outlet),
            SampleFormat::I24 => start::<cpal::I24>(device, config, outlet),
            SampleFormat::I16 => start::<i16>(device, config, outlet),
            SampleFormat::U16 => start::<u16>(device, config, outlet),
            SampleFormat::U8 => start::<u8>(device, config, outlet),
            other => bail!("{device} takes {other} samples; pick another device in the settings"),
        };
        let stream = stream.context(ADVICE)?;
        thread::spawn(move || {
            while band.has_listener() {
                band.fill();
                thread::sleep(Duration::from_millis(20));
            }
        });
        log::info!("Sound: {device}");
        let _ = self.news.send(News::Opened(desk));
        Ok(stream)
    }
}

/// ALSA lists a device that discards sound as fast as it can be mixed.
fn is_audible(device: &Device) -> bool {
    device.id().is_ok_and(|id| id.id() != "null")
}

fn start<T>(device: &Device, config: StreamConfig, mut outlet: Outlet) -> Result<Stream>
where
    T: cpal::SizedSample + cpal::FromSample<f32>,
{
    let broken = Arc::new(AtomicBool::new(false));
    let flag = broken.clone();
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            flag.store(true, Ordering::Relaxed);
        }
    };
    let stream =
        device.build_output_stream(config, move |buffer: &mut [T], _| outlet.fill(buffer), on_error, None)?;
    stream.play()?;
    Ok(Stream { _playing: stream, broken })
}
