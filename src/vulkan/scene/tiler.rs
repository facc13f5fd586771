//! The compute rasteriser: it fills the plates and the near shadow map with no raster pass.
//!
//! One pass poses triangles and boxes them in clusters, and a second finds the nearest at each pixel of each tile.
//! A frame with more clusters than there is room for takes further rounds of the two. See `shaders/tiler/`.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use ash::vk::{BufferUsageFlags as Usage, DescriptorType as Kind};
use bytemuck::{Pod, Zeroable};
use glam::UVec2;

use super::batches::Purpose;
use super::kit::Layouts;
use super::{DrawLists, Kit, Plates};
use crate::shader;
use crate::vulkan::base::{Bound, Buffer, Commands, Gpu, Pipeline, Region, Set, SetLayout, Use};

/// These five are as in the shaders.
const CLUSTER: u32 = 32;
const TILE: UVec2 = UVec2::new(16, 32);
const TRIANGLE_BYTES: usize = 128;
const BOX_BYTES: usize = 8;
const BLANKS: u32 = 2;
const CLUSTERS_A_ROUND: u32 = 8192;
/// Each level may be seen or cast a shadow, be scenery or not, be mirrored or not, and have two runs of indices.
const DRAWS_A_LEVEL: usize = 16;

pub struct TilerPasses {
    layout: SetLayout,
    setup: Pipeline,
    sight: Pipeline,
    shadow: Pipeline,
}

/// Serves one set of plates.
pub struct Tiler {
    /// For each frame in flight, its set and its draws.
    slots: Vec<(Set, Buffer)>,
    draws: Vec<Draw>,
    /// The frame's clusters for the sun come first, and end here.
    shadow_clusters: u32,
    clusters: u32,
    shadow_texels: Buffer,
    _between_passes: [Buffer; 3],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Draw {
    first_cluster: u32,
    first_index: u32,
    triangles: u32,
    first_placed: u32,
    winding: f32,
    source: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Round {
    size: UVec2,
    layers: u32,
    from_sun: u32,
    first_cluster: u32,
    clusters: u32,
    resumed: u32,
    draws: u32,
}

impl TilerPasses {
    pub fn new(gpu: &Arc<Gpu>, layouts: &Layouts) -> Result<Self> {
        let layout =
            SetLayout::new(gpu, &[&[Kind::STORAGE_BUFFER; 8][..], &[Kind::STORAGE_IMAGE; 2]].concat())?;
        let pass = |shader| {
            Pipeline::compute(gpu, shader, &[&layouts.frame, &layouts.shadow, &layouts.shadow, &layout])
        };
        Ok(Self {
            setup: pass(shader!("tiler/setup", "setup"))?,
            sight: pass(shader!("tiler/resolve", "sight"))?,
            shadow: pass(shader!("tiler/resolve", "shadow"))?,
            layout,
        })
    }
}

impl Tiler {
    /// `blanks` has a buffer for each frame in flight.
    pub fn new<'a>(kit: &Kit, plates: &Plates, blanks: impl Iterator<Item = &'a Buffer>) -> Result<Self> {
        let room = |bytes| Buffer::scratch(&kit.gpu, bytes);
        let (clusters, triangles) = (CLUSTERS_A_ROUND as usize, (CLUSTERS_A_ROUND * CLUSTER) as usize);
        let between_passes = [
            room(triangles * TRIANGLE_BYTES)?,
            room(2 * triangles * BOX_BYTES)?,
            room(2 * clusters * BOX_BYTES)?,
        ];
        let shadow_texels =
            room(plates.shadows[0].image.spec.size.element_product() as usize * size_of::<u16>())?;
        let most_draws = kit.catalogue.levels.len() * DRAWS_A_LEVEL + 1;
        let slot = |blanks| {
            let draws = Buffer::writable(&kit.gpu, Usage::STORAGE_BUFFER, most_draws * size_of::<Draw>())?;
            let others = [&draws, blanks, &kit.vertices, &kit.indices, &shadow_texels];
            let buffers = between_passes.iter().chain(others).map(Bound::Buffer);
            let contents: Vec<_> = buffers.chain([&plates.marks, &plates.depth].map(Bound::Image)).collect();
            Ok((kit.tiler.layout.set(&contents)?, draws))
        };
        Ok(Self {
            slots: blanks.map(slot).collect::<Result<_>>()?,
            draws: Vec::with_capacity(most_draws),
            shadow_clusters: 0,
            clusters: 0,
            shadow_texels,
            _between_passes: between_passes,
        })
    }

    /// Numbers the frame's clusters.
    pub fn prepare(&mut self, commands: &Commands, kit: &Kit, lists: &DrawLists) {
        self.draws.clear();
        self.clusters = 0;
        self.add_batches(kit, lists, Purpose::Shadow, false);
        self.shadow_clusters = self.clusters;
        self.add_batches(kit, lists, Purpose::Sight, false);
        self.add_batches(kit, lists, Purpose::Sight, true);
        self.add(&(0..lists.blanks.corners.len() as u32), &(0..1), 0.0, BLANKS);
        self.slots[commands.slot].1.write(0, &self.draws);
    }

    fn add_batches(&mut self, kit: &Kit, lists: &DrawLists, purpose: Purpose, scenery: bool) {
        for batch in lists.batches.of(purpose, scenery) {
            let level = &kit.catalogue.levels[batch.kind.level as usize];
            // The sun is given back faces, which run clockwise unless they are mirrored.
            let winding = if (purpose == Purpose::Shadow) != batch.kind.mirrored { 1.0 } else { -1.0 };
            self.add(&level.one_sided, &batch.placed, winding, scenery.into());
            self.add(&level.two_sided, &batch.placed, 0.0, scenery.into());
        }
    }

    fn add(&mut self, indices: &Range<u32>, placed: &Range<u32>, winding: f32, source: u32) {
        let (first_cluster, triangles) = (self.clusters, indices.len() as u32 / 3);
        if triangles > 0 {
            let (first_index, first_placed) = (indices.start, placed.start);
            self.draws.push(Draw { first_cluster, first_index, triangles, first_placed, winding, source });
            self.clusters += triangles.div_ceil(CLUSTER) * placed.len() as u32;
        }
    }

    /// Leaves the near shadow map ready to be sampled. Compute cannot write a depth image, but a copy can.
    pub fn cast_shadows(&self, commands: &Commands, kit: &Kit, frame: &Set, plates: &Plates) {
        let map = plates.shadows[0].image.target();
        let round = Round { size: map.size, layers: 1, from_sun: 1, ..Round::zeroed() };
        let sets = self.sets(commands, frame, plates);
        self.draw(commands, [&kit.tiler.setup, &kit.tiler.shadow], &sets, round, 0..self.shadow_clusters);
        commands.finish_writes();
        commands.barrier(&[(map, Use::Nothing, Use::CopyTo)]);
        commands.unpack(&self.shadow_texels, Region::of(map));
        commands.barrier(&[(map, Use::CopyTo, Use::Sampled)]);
    }

    /// Leaves the marks and the depth ready to be sampled.
    pub fn rasterise(&self, commands: &Commands, kit: &Kit, frame: &Set, plates: &Plates, size: UVec2) {
        let both = |from, to| [&plates.marks, &plates.depth].map(|plate| (plate.target(), from, to));
        let round = Round { size, layers: plates.eyes, ..Round::zeroed() };
        let (sets, clusters) = (self.sets(commands, frame, plates), self.shadow_clusters..self.clusters);
        commands.barrier(&both(Use::Nothing, Use::Storage));
        self.draw(commands, [&kit.tiler.setup, &kit.tiler.sight], &sets, round, clusters);
        commands.barrier(&both(Use::Storage, Use::Sampled));
    }

    fn sets<'a>(&'a self, commands: &Commands, frame: &'a Set, plates: &'a Plates) -> [&'a Set; 4] {
        [frame, &plates.shadows[0].set, &plates.shadows[1].set, &self.slots[commands.slot].0]
    }

    /// There is a round even with no clusters, because it is what empties the image.
    fn draw(
        &self,
        commands: &Commands,
        passes: [&Pipeline; 2],
        sets: &[&Set],
        round: Round,
        all: Range<u32>,
    ) {
        for first_cluster in (all.start..all.end.max(all.start + 1)).step_by(CLUSTERS_A_ROUND as usize) {
            let clusters = (all.end - first_cluster).min(CLUSTERS_A_ROUND);
            let (resumed, draws) = (u32::from(first_cluster > all.start), self.draws.len() as u32);
            let round = Round { first_cluster, clusters, resumed, draws, ..round };
            let work = [(UVec2::new(clusters, 1), UVec2::ONE, 1), (round.size, TILE, round.layers)];
            for (pass, (size, group, layers)) in passes.into_iter().zip(work) {
                commands.finish_writes();
                commands.bind(pass, sets);
                commands.push(pass, &round);
                commands.cover(size, group, layers);
            }
        }
    }
}
