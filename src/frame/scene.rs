//! The 3D picture as a list, rebuilt every frame. It keeps its memory from frame to frame.

use std::fmt::{Display, Write};
use std::ops::Range;

use glam::{Affine3A, Quat, Vec3};

use super::{Name, Pose};

#[derive(Debug, Default)]
pub struct Scene {
    /// Where the player's room stands in the world; hosts give eyes in stage space.
    pub world_from_stage: Pose,
    pub sky: Sky,
    pub palette: Palette,
    /// 1 hides everything in dark ink.
    pub fade: f32,
    /// 1 narrows the view as far as it goes.
    pub vignette: f32,
    pub instances: Vec<Instance>,
    pub tweaks: Vec<Tweak>,
    pub halos: Vec<Halo>,
    pub labels: Vec<Label>,
    text: String,
}

/// The two inks, in sRGB from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub dark: Vec3,
    pub light: Vec3,
}

impl Default for Palette {
    fn default() -> Self {
        Self { dark: Vec3::new(0.13, 0.09, 0.11), light: Vec3::new(0.95, 0.88, 0.72) }
    }
}

/// The sky and the one strong light. Tones run from 0, dark ink, to 1, light ink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    pub towards_sun: Vec3,
    pub horizon_tone: f32,
    pub zenith_tone: f32,
    /// Metres at which things have half faded into the horizon's tone.
    pub haze_distance: f32,
    /// How much there is of each, from 0 to 1.
    pub clouds: f32,
    pub stars: f32,
    pub sun_rays: f32,
    pub firmament: f32,
    /// The tone that the sun adds to white, and the tone of white in shadow.
    pub sunlight: f32,
    pub skylight: f32,
    /// The tone of a cloud's lit side.
    pub cloud_tone: f32,
    /// How far the clouds have moved; 0.002 a second is a breeze, and 100 brings them back.
    pub drift: f32,
    /// Scenery within this many metres casts and takes shadows. Less is sharper.
    pub shadow_reach: f32,
}

impl Default for Sky {
    fn default() -> Self {
        Self {
            towards_sun: Vec3::new(-0.55, 0.65, 0.52).normalize(),
            horizon_tone: 0.95,
            zenith_tone: 0.7,
            haze_distance: 900.0,
            clouds: 0.3,
            stars: 0.0,
            sun_rays: 0.5,
            firmament: 0.0,
            sunlight: 0.78,
            skylight: 0.42,
            cloud_tone: 1.0,
            drift: 0.0,
            shadow_reach: 160.0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub model: Name,
    /// May scale or mirror.
    pub world_from_model: Affine3A,
    /// Applied in order, each over the pose so far.
    pub clips: [Option<Clip>; 2],
    /// Into [`Scene::tweaks`]; applied after the clips.
    pub tweaks: Range<u32>,
    /// -1 is all dark ink, 0 is as lit, 1 is all light ink.
    pub glow: f32,
    /// Nodes whose names start with `gaze` turn their -Z towards this point in the world.
    pub gaze: Option<Vec3>,
    /// Part of the land around the player. Its shadows are drawn once and kept until any of it moves.
    pub scenery: bool,
    pub casts_shadow: bool,
}

/// A moment in one of a model's glTF animations.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    pub name: Name,
    /// 0 is the clip's start and 1 its end. Pass `fract()` to loop.
    pub progress: f32,
    pub weight: f32,
}

/// Moves one named node, in that node's own frame. A scale of zero hides it and its children.
#[derive(Clone, Copy, Debug)]
pub struct Tweak {
    pub node: Name,
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Tweak {
    pub const fn of(node: Name) -> Self {
        Self { node, translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE }
    }
}

/// A glow around a point, hidden by whatever stands in front of it. From a strength of about 0.5 it has rays;
/// a negative one darkens.
#[derive(Clone, Copy, Debug)]
pub struct Halo {
    pub centre: Vec3,
    pub radius: f32,
    pub strength: f32,
}

/// Undithered text standing in the world, centred on its origin and read from its +Z side.
#[derive(Clone, Debug)]
pub struct Label {
    pub world_from_label: Pose,
    /// The height of a line, in metres.
    pub size: f32,
    /// Lines wrap at this many metres.
    pub width: f32,
    /// On a plate of dark ink; otherwise light ink with a dark edge.
    pub plate: bool,
    /// Drawn even where something stands in front.
    pub on_top: bool,
    text: Range<usize>,
}

impl Scene {
    pub fn clear(&mut self) {
        (self.fade, self.vignette) = (0.0, 0.0);
        self.instances.clear();
        self.tweaks.clear();
        self.halos.clear();
        self.labels.clear();
        self.text.clear();
    }

    /// Becomes a copy of `other`, keeping its own memory.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { world_from_stage, sky, palette, fade, vignette, instances, tweaks, halos, labels, text } =
            other;
        (self.world_from_stage, self.sky, self.palette) = (*world_from_stage, *sky, *palette);
        (self.fade, self.vignette) = (*fade, *vignette);
        self.instances.clone_from(instances);
        self.tweaks.clone_from(tweaks);
        self.halos.clone_from(halos);
        self.labels.clone_from(labels);
        self.text.clone_from(text);
    }

    /// Adds a model: `scene.draw(name!("watcher"), pose).clip(name!("fly"), beat).gaze(head);`
    pub fn draw(&mut self, model: Name, world_from_model: impl Into<Affine3A>) -> Drawn<'_> {
        let end = self.tweaks.len() as u32;
        let instance = self.instances.push_mut(Instance {
            model,
            world_from_model: world_from_model.into(),
            clips: [None; 2],
            tweaks: end..end,
            glow: 0.0,
            gaze: None,
            scenery: false,
            casts_shadow: true,
        });
        Drawn { instance, tweaks: &mut self.tweaks }
    }

    pub fn label(&mut self, text: impl Display, world_from_label: Pose, size: f32) -> &mut Label {
        let start = self.text.len();
        write!(self.text, "{text}").expect("writing to a String cannot fail");
        let text = start..self.text.len();
        self.labels.push_mut(Label {
            world_from_label,
            size,
            width: f32::MAX,
            plate: false,
            on_top: false,
            text,
        })
    }

    pub fn tweaks_of(&self, instance: &Instance) -> &[Tweak] {
        &self.tweaks[instance.tweaks.start as usize..instance.tweaks.end as usize]
    }

    pub fn text_of(&self, label: &Label) -> &str {
        &self.text[label.text.clone()]
    }
}

/// The instance that [`Scene::draw`] has just added.
pub struct Drawn<'a> {
    instance: &'a mut Instance,
    tweaks: &'a mut Vec<Tweak>,
}

impl Drawn<'_> {
    pub fn clip(self, name: Name, progress: f32) -> Self {
        self.blend(name, progress, 1.0)
    }

    /// A third clip replaces the second.
    pub fn blend(self, name: Name, progress: f32, weight: f32) -> Self {
        let slot = usize::from(self.instance.clips[0].is_some());
        self.instance.clips[slot] = Some(Clip { name, progress, weight });
        self
    }

    pub fn tweak(self, tweak: Tweak) -> Self {
        self.tweaks.push(tweak);
        self.instance.tweaks.end += 1;
        self
    }

    pub fn turn(self, node: Name, rotation: Quat) -> Self {
        self.tweak(Tweak { rotation, ..Tweak::of(node) })
    }

    pub fn show(self, node: Name, shown: bool) -> Self {
        if shown { self } else { self.tweak(Tweak { scale: Vec3::ZERO, ..Tweak::of(node) }) }
    }

    pub fn glow(self, glow: f32) -> Self {
        self.instance.glow = glow;
        self
    }

    pub fn scenery(self) -> Self {
        self.instance.scenery = true;
        self
    }

    /// For sparks, flames and markers, and for scenery that moves.
    pub fn shadowless(self) -> Self {
        self.instance.casts_shadow = false;
        self
    }

    pub fn gaze(self, point: Vec3) -> Self {
        self.instance.gaze = Some(point);
        self
    }
}
