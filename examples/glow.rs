//! Times the beams' glow against a loop over every beam for every pixel: `cargo run --example glow`.

#[path = "../tests/canvas/rig.rs"]
mod rig;

use std::time::Instant;

use anyhow::Result;
use glam::uvec2;

const ROUNDS: usize = 9;

fn main() -> Result<()> {
    let size = uvec2(1920, 1080);
    let (mut rig, canvases) = (rig::Rig::new(size)?, rig::glows(100, size));
    let alike = rig::share_alike(&rig.photograph(&canvases[0])?, &rig.photograph(&canvases[1])?, 3);
    let mut times = [Vec::new(), Vec::new()];
    for which in [0, 1].repeat(ROUNDS) {
        let start = Instant::now();
        rig.draw(&canvases[which])?;
        times[which].push(start.elapsed());
    }
    let [glow, reference] =
        times.map(|mut times| times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() * 1e3);
    println!("{}, 100 beams at {size}, median of {ROUNDS} frames", rig.gpu.name());
    println!("glow {glow:.1} ms, reference {reference:.1} ms: {:.1} times as fast", reference / glow);
    println!("{:.2}% of pixels are within 3 of 255", alike * 100.0);
    Ok(())
}
