//! `shinar autoplay`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<super::Report> {
    anyhow::bail!("`autoplay` is not built yet")
}
