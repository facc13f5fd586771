//! `shinar bench`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<super::Report> {
    anyhow::bail!("`bench` is not built yet")
}
