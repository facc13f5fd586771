//! `shinar doctor`: tries each device that the game uses, and says what to do about each fault.

use anyhow::Result;
use glam::UVec2;
use serde_json::json;

use super::Report;
use crate::desktop::Window;
use crate::vulkan::Gpu;
use crate::xr::{Runtime, Unavailable};
use crate::{audio, gl};

#[derive(clap::Args)]
pub struct Args {}

/// What was found, or the fault and its cure.
type Finding = Result<String, String>;

/// A fault is something found, not a failure of this command.
pub fn run(_: Args) -> Result<Report> {
    let [runtime, headset] = examine_headset();
    let gpu = finding(Gpu::headless().map(|gpu| gpu.name()));
    let opengl = finding(examine_opengl());
    let verdict = verdict(headset.is_ok(), gpu.is_ok(), opengl.is_ok());
    let findings = [
        ("runtime", "Runtime", runtime),
        ("headset", "Headset", headset),
        ("gpu", "GPU", gpu),
        ("opengl", "OpenGL", opengl),
        ("sound", "Sound", finding(audio::probe())),
    ];

    let mut report = Report { json: json!({ "verdict": verdict }), text: String::new() };
    for (key, label, finding) in findings {
        let ok = finding.is_ok();
        let (Ok(detail) | Err(detail)) = finding;
        report.text += &format!("{label:<9}{:<7}{detail}\n", if ok { "ok" } else { "FAULT" });
        report.json[key] = json!({ "ok": ok, "detail": detail });
    }
    report.text += &format!("\n{verdict}\n");
    Ok(report)
}

fn finding(result: Result<String>) -> Finding {
    result.map_err(|fault| format!("{fault:#}"))
}

/// The runtime, and its headset.
fn examine_headset() -> [Finding; 2] {
    match Runtime::connect() {
        Ok(runtime) => {
            let size = runtime.eye_size(1.0);
            let describe =
                |gpu: String| format!("{}, {}x{} an eye, drawn by {gpu}", runtime.headset, size.x, size.y);
            [Ok(runtime.name.clone()), finding(runtime.open_gpu().map(|gpu| describe(gpu.name())))]
        }
        Err(fault) => match fault.downcast_ref() {
            Some(Unavailable::NoHeadset { runtime }) => [Ok(runtime.clone()), finding(Err(fault))],
            _ => [finding(Err(fault)), Err("cannot be looked for until the runtime works".into())],
        },
    }
}

/// Windows gives OpenGL only to a window, so there one flashes up.
fn examine_opengl() -> Result<String> {
    if cfg!(windows) {
        let window = Window::open("Shinar", UVec2::new(160, 90))?;
        return Ok(gl::Window::new(window.shared())?.describe());
    }
    gl::probe()
}

fn verdict(headset: bool, vulkan: bool, opengl: bool) -> &'static str {
    match (headset, vulkan, opengl) {
        (true, ..) => "Ready to play in the headset: shinar vr",
        (_, true, _) => "No headset, but everything can be played in a window: shinar sim",
        (.., true) => "The tower needs Vulkan, but the flat games can be played: shinar flat rays",
        _ => "Nothing can be drawn until the graphics driver works.",
    }
}
