//! `shinar balance`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<super::Report> {
    anyhow::bail!("`balance` is not built yet")
}
