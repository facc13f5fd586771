//! `shinar sim`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<super::Report> {
    anyhow::bail!("`sim` is not built yet")
}
