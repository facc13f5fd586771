//! One view of the scene, such as the headset's or a window's, and the passes that draw it.

use std::ops::Range;

use anyhow::Result;
use ash::vk::{BufferUsageFlags as Usage, CompareOp, CullModeFlags as Faces, FrontFace};
use glam::{UVec2, Vec2};

use super::batches::{self, Batch, Joint, MOST_JOINTS, MOST_PLACED, Placed, Purpose};
use super::blanks::{Blank, MOST_BLANKS};
use super::camera::Camera;
use super::halos::{LONGEST_LISTS, MOST_HALOS, ShownHalo};
use super::labels::{MOST_QUADS, Quad};
use super::tiler::Tiler;
use super::view::View;
use super::{DrawLists, Kit, Plates, Rasteriser, Resolution, Sight};
use crate::frame::Pattern;
use crate::vulkan::base::{Attachment, Bound, Buffer, Commands, FRAMES_IN_FLIGHT, Pipeline, Set, Use, Views};
use crate::vulkan::timer::{Mark, Timer};

pub struct Viewer {
    pub plates: Plates,
    slots: Vec<Slot>,
    /// For the next frame.
    pub rasteriser: Rasteriser,
    /// While the plates are for the compute rasteriser.
    tiler: Option<Tiler>,
    lists: DrawLists,
}

/// What the CPU writes for one frame in flight.
struct Slot {
    set: Set,
    view: Buffer,
    joints: Buffer,
    placed: Buffer,
    halos: Buffer,
    halo_lists: Buffer,
    quads: Buffer,
    blanks: Buffer,
}

impl Viewer {
    pub fn new(kit: &Kit) -> Result<Self> {
        Ok(Self {
            plates: Plates::new(kit, UVec2::ONE, 1, Rasteriser::Hardware)?,
            slots: (0..FRAMES_IN_FLIGHT).map(|_| Slot::new(kit)).collect::<Result<_>>()?,
            rasteriser: Rasteriser::Hardware,
            tiler: None,
            lists: DrawLists::default(),
        })
    }

    /// Each eye's triangles, in tangents.
    pub fn hide_area(&mut self, eyes: [&[Vec2]; 2]) {
        self.lists.blanks.hidden_area = eyes.map(<[Vec2]>::to_vec);
    }

    /// Leaves the plates' picture ready to be copied, and their depth ready to be sampled.
    pub fn draw(
        &mut self,
        commands: &Commands,
        kit: &Kit,
        sight: &Sight,
        resolution: Resolution,
        timer: &mut Timer,
    ) -> Result<()> {
        self.prepare(commands, kit, sight, resolution)?;
        timer.mark(commands, Mark::ShadowsCast);
        let (frame, size) = (&self.slots[commands.slot].set, resolution.drawn);
        match &mut self.tiler {
            Some(tiler) => {
                tiler.prepare(commands, kit, &self.lists);
                tiler.rasterise(commands, kit, frame, &self.plates, size);
            }
            None => self.rasterise(commands, kit, size),
        }
        timer.mark(commands, Mark::SceneDrawn);
        self.ink(commands, kit, sight.look.pattern, size);
        timer.mark(commands, Mark::Inked);
        match &self.tiler {
            Some(tiler) => tiler.letter(commands, kit, frame, &self.plates, size),
            None => self.letter(commands, kit, size),
        }
        Ok(())
    }

    /// Writes the frame's buffers and draws its shadow maps.
    pub fn prepare(
        &mut self,
        commands: &Commands,
        kit: &Kit,
        sight: &Sight,
        resolution: Resolution,
    ) -> Result<()> {
        let (scene, camera) = (sight.scene, Camera::new(sight.scene, sight.eyes));
        self.fit_plates(kit, resolution.full, camera.eyes.len() as u32)?;
        let digest = batches::scenery_digest(scene, &camera);
        let stale = self.plates.scenery_drawn.replace(digest) != Some(digest);
        self.lists.gather(sight, &camera, &kit.catalogue, stale);

        let slot = &mut self.slots[commands.slot];
        let shadow_texels = self.plates.shadows.each_ref().map(|map| map.image.spec.size.x);
        slot.view.write(0, &[View::new(sight, &camera, resolution, shadow_texels)]);
        slot.joints.write(0, &self.lists.batches.joints);
        slot.placed.write(0, &self.lists.batches.placed);
        slot.halos.write(0, &self.lists.halos.shown);
        slot.halo_lists.write(0, &self.lists.halos.lists);
        slot.quads.write(0, &self.lists.labels.quads);
        slot.blanks.write(0, &self.lists.blanks.corners);

        self.cast_shadows(commands, kit, false);
        if stale {
            self.cast_shadows(commands, kit, true);
        }
        Ok(())
    }

    fn fit_plates(&mut self, kit: &Kit, size: UVec2, eyes: u32) -> Result<()> {
        if (self.plates.size, self.plates.eyes, self.plates.rasteriser) != (size, eyes, self.rasteriser) {
            kit.gpu.wait_idle();
            let plates = Plates::new(kit, size, eyes, self.rasteriser)?;
            let tiler =
                || Tiler::new(kit, &plates, self.slots.iter().map(|slot| [&slot.blanks, &slot.quads]));
            self.tiler = (self.rasteriser == Rasteriser::Compute).then(tiler).transpose()?;
            self.plates = plates;
        }
        Ok(())
    }

    /// Every shader's group 0 for this frame.
    pub fn frame_set(&self, commands: &Commands) -> &Set {
        &self.slots[commands.slot].set
    }

    /// Only faces turned from the sun are drawn, so that no lit face can shadow itself.
    fn cast_shadows(&self, commands: &Commands, kit: &Kit, scenery: bool) {
        let map = &self.plates.shadows[usize::from(scenery)].image;
        commands.barrier(&[(map.target(), Use::Nothing, Use::Depth)]);
        commands.pass(map.spec.size, None, Some(Attachment::cleared(map, [0.0; 4])), Views::Single, || {
            commands.bind(&kit.shadow, &[self.frame_set(commands)]);
            commands.push(&kit.shadow, &[u32::from(scenery), 0]);
            draw_batches(commands, kit, self.lists.batches.of(Purpose::Shadow, scenery), Faces::FRONT);
        });
        commands.barrier(&[(map.target(), Use::Depth, Use::Sampled)]);
    }

    fn rasterise(&self, commands: &Commands, kit: &Kit, size: UVec2) {
        let Plates { marks, depth, eyes, .. } = &self.plates;

        commands.barrier(&[
            (marks.target(), Use::Nothing, Use::Colour),
            (depth.target(), Use::Nothing, Use::Depth),
        ]);
        // A depth of 0 says that a pixel is sky, so its mark is never read and need not be cleared.
        let (colour, cleared) = (Attachment::overwritten(marks), Attachment::cleared(depth, [0.0; 4]));
        let blanks = &self.lists.blanks;
        for rasters in kit.rasters(*eyes) {
            commands.pass(size, Some(colour), Some(cleared), rasters.views, || {
                self.draw_blanks(commands, &rasters.blank, 0..blanks.depth_tested);
                self.draw_models(commands, kit, &rasters.geometry, 0);
                commands.depth_test(CompareOp::ALWAYS);
                self.draw_blanks(commands, &rasters.blank, blanks.depth_tested..blanks.corners.len());
            });
        }
        commands.barrier(&[
            (marks.target(), Use::Colour, Use::Sampled),
            (depth.target(), Use::Depth, Use::Sampled),
        ]);
    }

    fn draw_blanks(&self, commands: &Commands, pipeline: &Pipeline, corners: Range<usize>) {
        commands.bind(pipeline, &[self.frame_set(commands)]);
        commands.cull_nothing();
        commands.vertices(&self.slots[commands.slot].blanks);
        commands.draw(corners.start as u32..corners.end as u32, 0..1);
    }

    /// Draws all that is seen, in a pass. `eye` is for a pipeline that draws one eye of two.
    pub fn draw_models(&self, commands: &Commands, kit: &Kit, pipeline: &Pipeline, eye: u32) {
        for (scenery, shadows) in [false, true].into_iter().zip(&self.plates.shadows) {
            commands.bind(pipeline, &[self.frame_set(commands), &shadows.set]);
            commands.push(pipeline, &[u32::from(scenery), eye]);
            draw_batches(commands, kit, self.lists.batches.of(Purpose::Sight, scenery), Faces::BACK);
        }
    }

    fn ink(&self, commands: &Commands, kit: &Kit, pattern: Pattern, size: UVec2) {
        let Plates { picture, set, eyes, .. } = &self.plates;
        commands.barrier(&[(picture.target(), Use::Nothing, Use::Storage)]);
        let (pipeline, group) = kit.ink(pattern);
        commands.bind(pipeline, &[self.frame_set(commands), set]);
        commands.cover(size, group, *eyes);
    }

    fn letter(&self, commands: &Commands, kit: &Kit, size: UVec2) {
        let Plates { picture, set, eyes, .. } = &self.plates;
        commands.barrier(&[(picture.target(), Use::Storage, Use::Colour)]);
        for rasters in kit.rasters(*eyes) {
            commands.pass(size, Some(Attachment::kept(picture)), None, rasters.views, || {
                commands.bind(&rasters.label, &[self.frame_set(commands), &kit.font, set]);
                commands.vertices(&self.slots[commands.slot].quads);
                commands.draw(0..6, 0..self.lists.labels.quads.len() as u32);
            });
        }
        commands.barrier(&[(picture.target(), Use::Colour, Use::CopyFrom)]);
    }
}

fn draw_batches<'a>(commands: &Commands, kit: &Kit, batches: impl Iterator<Item = &'a Batch>, culled: Faces) {
    commands.vertices(&kit.vertices);
    commands.indices(&kit.indices);
    for batch in batches {
        let level = &kit.catalogue.levels[batch.kind.level as usize];
        let front = if batch.kind.mirrored { FrontFace::CLOCKWISE } else { FrontFace::COUNTER_CLOCKWISE };
        for (indices, faces) in [(&level.one_sided, culled), (&level.two_sided, Faces::NONE)] {
            if !indices.is_empty() {
                commands.cull(faces, front);
                commands.draw_indexed(indices.clone(), batch.placed.clone());
            }
        }
    }
}

impl Slot {
    fn new(kit: &Kit) -> Result<Self> {
        let list = |bytes| Buffer::writable(&kit.gpu, Usage::STORAGE_BUFFER, bytes);
        let view = Buffer::writable(&kit.gpu, Usage::UNIFORM_BUFFER, size_of::<View>())?;
        let (joints, placed) =
            (list(size_of::<[Joint; MOST_JOINTS]>())?, list(size_of::<[Placed; MOST_PLACED]>())?);
        let halos = list(size_of::<[ShownHalo; MOST_HALOS]>())?;
        let halo_lists = list(size_of::<[u32; LONGEST_LISTS]>())?;
        let drawn = |bytes| Buffer::writable(&kit.gpu, Usage::VERTEX_BUFFER | Usage::STORAGE_BUFFER, bytes);
        let (quads, blanks) =
            (drawn(size_of::<[Quad; MOST_QUADS]>())?, drawn(size_of::<[Blank; MOST_BLANKS]>())?);
        let buffers = [&view, &joints, &placed, &halos, &halo_lists].map(Bound::Buffer);
        let textures = [Bound::Sampler(&kit.tiling), Bound::Image(&kit.noise), Bound::Image(&kit.stipple)];
        let set = kit.layouts.frame.set(&[&buffers[..], &textures].concat())?;
        Ok(Self { set, view, joints, placed, halos, halo_lists, quads, blanks })
    }
}
