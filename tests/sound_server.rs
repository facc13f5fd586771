//! The running game, heard through a PulseAudio server that the test starts on a socket of its own.

pub mod support;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use support::{Display, Process};
use tempfile::TempDir;

const RATE: usize = 8_000;

struct Room {
    display: Display,
    home: TempDir,
}

impl Room {
    fn new() -> Option<Self> {
        let display = support::have(&["pulseaudio", "pactl", "parec"]).then(|| Display::start(160, 90))??;
        let home = TempDir::new().unwrap();
        // The server checks no cookie, but drops a client whose cookie is not of this length.
        fs::write(home.path().join("cookie"), [0; 256]).unwrap();
        Some(Self { display, home })
    }

    fn socket(&self) -> PathBuf {
        self.home.path().join("server")
    }

    /// Leaves `command` no way to any sound server or card but ours.
    fn confined(&self, mut command: Command) -> Command {
        for name in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"] {
            command.env(name, self.home.path());
        }
        command
            .env("PULSE_SERVER", format!("unix:{}", self.socket().display()))
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command.env("PULSE_COOKIE", self.home.path().join("cookie"));
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        command
    }

    fn tool(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = self.confined(Command::new(words.next().unwrap()));
        command.args(words).env_remove("DISPLAY");
        command
    }

    /// Its one device is `speakers`.
    fn start_server(&self) -> Process {
        let mut command = self.tool("pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm --realtime=no --high-priority=no");
        command.arg(format!(
            "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
            self.socket().display()
        ));
        let mut server = Process::start(&mut command);
        server.wait_for("the server to answer", |_| {
            self.tool("pactl info").output().unwrap().status.success().then_some(())
        });
        self.plug_in("speakers", 44_100);
        server
    }

    fn pactl(&self, line: &str) -> String {
        let output = self.tool(&format!("pactl {line}")).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    /// Returns the number by which to unload it.
    fn plug_in(&self, name: &str, rate: u32) -> String {
        self.pactl(&format!("load-module module-null-sink sink_name={name} rate={rate} norewinds=1 sink_properties=device.description={name}"))
    }

    fn start_game(&self, settings: &str) -> Process {
        fs::write(self.home.path().join("settings.toml"), settings).unwrap();
        let mut game = self.confined(support::shinar(self.home.path()));
        Process::start(
            game.env("DISPLAY", &self.display.name).args("sim --bot expert --size 160x90".split(' ')),
        )
    }

    /// Waits until half a second's worth of samples on `device` have been over -40 dB.
    #[track_caller]
    fn hear(&self, game: &mut Process, device: &str) {
        let capture = tempfile::NamedTempFile::new().unwrap();
        let mut parec = self.tool(&format!(
            "parec -d {device}.monitor --raw --format=s16le --channels=1 --rate={RATE} --latency-msec=50"
        ));
        let _recorder = Process::start(parec.arg(capture.path()));
        game.wait_for(&format!("sound from the {device}"), |_| {
            let bytes = fs::read(&capture).unwrap();
            let loud =
                bytes.as_chunks().0.iter().filter(|&&pair| i16::from_le_bytes(pair).unsigned_abs() > 327);
            (loud.count() > RATE / 2).then_some(())
        });
    }
}

#[test]
fn the_game_plays_on_with_no_server_is_heard_when_one_starts_and_again_after_it_is_killed() {
    let Some(room) = Room::new() else { return };
    let mut game = room.start_game("");
    game.wait_for("word of the missing device", |game| {
        game.stderr().contains("Playing without sound").then_some(())
    });
    for signal in ["TERM", "KILL", "TERM"] {
        let mut server = room.start_server();
        room.hear(&mut game, "speakers");
        server.signal(signal);
        server.wait();
    }
    assert!(!game.stderr().contains("panicked"));
}

#[test]
fn sound_follows_the_default_device_but_prefers_the_chosen_one_whenever_it_is_plugged_in() {
    let Some(room) = Room::new() else { return };
    let _server = room.start_server();
    let mut game = room.start_game("[hearing]\ndevice = \"headset\"\n");
    room.hear(&mut game, "speakers");
    room.plug_in("television", 96_000);
    room.pactl("set-default-sink television");
    room.hear(&mut game, "television");
    let headset = room.plug_in("headset", 48_000);
    room.pactl("set-default-sink television");
    room.hear(&mut game, "headset");
    room.pactl(&format!("unload-module {headset}"));
    room.hear(&mut game, "television");
}
