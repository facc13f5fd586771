//! The rules of head and hands, the bot that uses them, and the simulator's puppet.

mod bot;
mod comfort;
mod grabbing;
mod puppet;
mod range;
mod throwing;
mod weapons;

use std::sync::{Arc, LazyLock};

use shinar::assets::Files;
use shinar::tower::{Setup, Tables, Tower};

static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| Arc::new(Tables::load(&Files::default()).unwrap()));

fn tower(setup: Setup) -> Tower {
    Tower::new(setup, TABLES.clone())
}
