//! What things are made of. In two inks a stuff is mostly its tone, so neighbouring parts take distant ones.

use crate::kit::*;

#[derive(Clone, Copy)]
pub struct Stuff(Material, f32);

pub const BITUMEN: Stuff = Stuff(Material::Plain, 0.1);
pub const IRON: Stuff = Stuff(Material::Plain, 0.2);
pub const EBONY: Stuff = Stuff(Material::Wood, 0.22);
pub const LEATHER: Stuff = Stuff(Material::Plain, 0.3);
pub const FELT: Stuff = Stuff(Material::Cloth, 0.3);
pub const GLAZE: Stuff = Stuff(Material::Plain, 0.32);
pub const CEDAR: Stuff = Stuff(Material::Wood, 0.44);
pub const STEEL: Stuff = Stuff(Material::Plain, 0.62);
pub const WOOL: Stuff = Stuff(Material::Cloth, 0.6);
pub const CLAY: Stuff = Stuff(Material::Plain, 0.6);
pub const BRONZE: Stuff = Stuff(Material::Metal, 0.5);
pub const SKIN: Stuff = Stuff(Material::Plain, 0.95);
pub const LINEN: Stuff = Stuff(Material::Cloth, 0.92);
pub const GOLD: Stuff = Stuff(Material::Metal, 0.88);
pub const IVORY: Stuff = Stuff(Material::Plain, 1.0);
/// The two inks themselves, whatever the light.
pub const LIGHT: Stuff = Stuff(Material::Unlit, 1.0);
pub const VOID: Stuff = Stuff(Material::Unlit, 0.0);

pub trait MadeOf {
    fn of(self, stuff: Stuff) -> Self;
    /// Multiplies the tone.
    fn shaded(self, factor: f32) -> Self;
}

impl MadeOf for Mesh {
    fn of(self, Stuff(material, tone): Stuff) -> Self {
        self.material(material).tone(tone)
    }

    fn shaded(self, factor: f32) -> Self {
        self.paint(|_| factor)
    }
}

/// A repeatable number from -1 to 1 for each pair, so that no two bricks are alike.
pub fn chance(first: usize, second: usize) -> f32 {
    noise(vec3(first as f32, second as f32, 7.0))
}
