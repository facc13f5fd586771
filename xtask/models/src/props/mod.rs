//! What stands on the platform.

#[path = "../../../../src/tower/arms/sizes.rs"]
pub mod arms_sizes;
mod cannon;
mod crossbow;
mod defences;
mod hammer;
mod hand;
mod harp;
mod marks;
mod merchant;
mod ornament;
mod parapet;
mod parts;
mod platform;
#[path = "../../../../src/tower/view/sizes.rs"]
mod sizes;
mod stuff;
mod wares;

use parapet::Harm;

use crate::kit::{Model, Recipe};

pub fn all() -> Vec<Recipe> {
    fn recipe<T: Into<Model> + 'static>(name: &str, build: fn() -> T) -> Recipe {
        Recipe::new(name, move || build().into())
    }
    vec![
        recipe("floor", platform::floor),
        recipe("parapet", || parapet::bay(Harm::None)),
        recipe("parapet-cracked", || parapet::bay(Harm::Cracked)),
        recipe("parapet-ruined", || parapet::bay(Harm::Ruined)),
        recipe("rubble", parapet::rubble),
        recipe("rail", parapet::rail),
        recipe("pile", platform::pile),
        recipe("rack", platform::rack),
        recipe("holster", platform::holster),
        recipe("wave-bell", platform::wave_bell),
        recipe("socket", platform::socket),
        recipe("ladder", platform::ladder),
        recipe("hand", hand::player),
        recipe("brick", platform::brick),
        recipe("hammer", hammer::hammer),
        recipe("thunder-hammer", hammer::thunder_hammer),
        recipe("crossbow", crossbow::crossbow),
        recipe("bolt", crossbow::bolt),
        recipe("harp", harp::harp),
        recipe("note", harp::note),
        recipe("cannon", cannon::barrel),
        recipe("carriage", cannon::carriage),
        recipe("powder", cannon::powder),
        recipe("ball", cannon::ball),
        recipe("ballista", defences::ballista),
        recipe("sun-mirror", defences::sun_mirror),
        recipe("bell", defences::bell),
        recipe("lamp", defences::lamp),
        recipe("merchant", merchant::merchant),
        recipe("merchant-arm", merchant::upper_sleeve),
        recipe("merchant-forearm", merchant::lower_sleeve),
        recipe("merchant-hand", hand::merchant),
        recipe("scale", wares::scale),
        recipe("stall", wares::stall),
        recipe("ware-repair", wares::repair),
        recipe("ware-storey", wares::storey),
        recipe("relic-tablet", wares::tablet),
        recipe("relic-jar", wares::jar),
        recipe("relic-horn", wares::ram_horn),
        recipe("relic-idol", wares::idol),
        recipe("mark-line", marks::line),
        recipe("mark-ring", marks::ring),
        recipe("mark-arrow", marks::arrow),
        recipe("mark-gauge", marks::gauge),
    ]
}
