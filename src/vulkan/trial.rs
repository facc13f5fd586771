//! Chooses a rasteriser by timing both on the player's device, with the first scene that it is given.

use anyhow::{Context, Result};
use ash::vk::PhysicalDeviceType;

use super::base::{Frames, Gpu};
use super::scene::{Kit, Rasteriser, Resolution, Sight, Viewer};
use super::timer::{Mark, Timer};

const OVERRIDE: &str = "SHINAR_RASTERISER";
/// The quickest counts: the first also draws the scenery's shadows, and waits on the driver's lazy work.
const FRAMES: u32 = 3;
/// One scene is a small sample, so compute must take under this share of the hardware's time.
const CLEAR_WIN: f32 = 0.8;

/// The rasteriser to use with no trial, if there is one. A software device is always slower by compute.
pub fn foregone(gpu: &Gpu) -> Result<Option<Rasteriser>> {
    let software = gpu.properties.device_type == PhysicalDeviceType::CPU;
    let Some(name) = std::env::var_os(OVERRIDE).filter(|name| !name.is_empty()) else {
        return Ok(software.then_some(Rasteriser::Hardware));
    };
    if name == "timed" {
        return Ok(None);
    }
    let named = name.to_string_lossy().parse();
    named
        .map(Some)
        .ok()
        .with_context(|| format!("{OVERRIDE} is {name:?}: set it to hardware, compute or timed"))
}

/// Leaves the viewer with the winner. No frame may be using it.
pub fn hold(viewer: &mut Viewer, kit: &Kit, sight: &Sight, resolution: Resolution) -> Result<()> {
    let (mut timer, mut frames) = (Timer::new(&kit.gpu)?, Frames::new(&kit.gpu)?);
    let mut time = |rasteriser| -> Result<f32> {
        viewer.rasteriser = rasteriser;
        let mut quickest = f32::INFINITY;
        for _ in 0..FRAMES {
            let commands = frames.begin()?;
            let slot = commands.slot;
            timer.begin(&commands);
            viewer.draw(&commands, kit, sight, resolution, &mut timer)?;
            timer.mark(&commands, Mark::Ended);
            frames.submit(commands, None)?;
            frames.finish()?;
            quickest = timer.read(&kit.gpu, slot).map_or(quickest, |times| times.total.min(quickest));
        }
        Ok(quickest)
    };
    // A card that is still raising its clocks favours the second.
    let (compute_ms, hardware_ms) = (time(Rasteriser::Compute)?, time(Rasteriser::Hardware)?);
    viewer.rasteriser = winner(compute_ms, hardware_ms);
    log::debug!("A frame takes {compute_ms:.2} ms by compute, and {hardware_ms:.2} ms by hardware.");
    Ok(())
}

fn winner(compute_ms: f32, hardware_ms: f32) -> Rasteriser {
    if compute_ms < hardware_ms * CLEAR_WIN { Rasteriser::Compute } else { Rasteriser::Hardware }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compute_is_chosen_only_when_it_is_clearly_quicker() {
        assert_eq!(winner(1.0, 4.0), Rasteriser::Compute);
        for (compute_ms, hardware_ms) in [(3.9, 4.0), (4.0, 1.0), (f32::INFINITY, f32::INFINITY)] {
            assert_eq!(winner(compute_ms, hardware_ms), Rasteriser::Hardware);
        }
    }
}
