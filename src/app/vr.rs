//! `shinar vr`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<super::Report> {
    anyhow::bail!("`vr` is not built yet")
}
