//! The compute rasteriser: it fills the plates, and letters the picture, with no raster pass.
//!
//! One pass poses triangles and boxes them in clusters, a second notes which clusters touch each column and row of
//! tiles, and a third finds the nearest triangle at each pixel of each tile. A frame with more clusters than there is
//! room for takes further rounds of the three. See `shaders/tiler/`.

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
use crate::vulkan::base::{Bound, Buffer, Commands, Gpu, Pipeline, Set, SetLayout, Use};

/// These six are as in the shaders.
const CLUSTER: u32 = 32;
const TILE: UVec2 = UVec2::new(16, 32);
const STRIPES_GROUP: UVec2 = UVec2::splat(8);
const TRIANGLE_BYTES: usize = 128;
const BOX_BYTES: usize = 8;
const BLANKS: u32 = 2;
const CLUSTERS_A_ROUND: u32 = 16_384;
/// Each level may be scenery or not, be mirrored or not, and have two runs of indices.
const DRAWS_A_LEVEL: usize = 8;

pub struct TilerPasses {
    layout: SetLayout,
    setup: Pipeline,
    stripes: Pipeline,
    resolve: Pipeline,
    box_quads: Pipeline,
    letter: Pipeline,
}

/// Serves one set of plates.
pub struct Tiler {
    /// For each frame in flight, its set and its draws.
    slots: Vec<(Set, Buffer)>,
    draws: Vec<Draw>,
    clusters: u32,
    quads: u32,
    _between_passes: [Buffer; 3],
    _stripes: Buffer,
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
    eyes: u32,
    first_cluster: u32,
    clusters: u32,
    resumed: u32,
    listed: u32,
}

impl TilerPasses {
    pub fn new(gpu: &Arc<Gpu>, layouts: &Layouts) -> Result<Self> {
        let layout =
            SetLayout::new(gpu, &[&[Kind::STORAGE_BUFFER; 9][..], &[Kind::STORAGE_IMAGE; 2]].concat())?;
        let Layouts { frame, shadow, font, plates } = layouts;
        let of_triangles = |shader| Pipeline::compute(gpu, shader, &[frame, shadow, shadow, &layout]);
        let of_labels = |shader| Pipeline::compute(gpu, shader, &[frame, font, plates, &layout]);
        Ok(Self {
            setup: of_triangles(shader!("tiler/setup", "setup"))?,
            stripes: of_triangles(shader!("tiler/stripes", "note"))?,
            resolve: of_triangles(shader!("tiler/resolve", "resolve"))?,
            box_quads: of_labels(shader!("tiler/labels", "box_quads"))?,
            letter: of_labels(shader!("tiler/labels", "letter"))?,
            layout,
        })
    }
}

impl Tiler {
    /// `lists` has the blanks and the labels' quads of each frame in flight.
    pub fn new<'a>(kit: &Kit, plates: &Plates, lists: impl Iterator<Item = [&'a Buffer; 2]>) -> Result<Self> {
        let room = |bytes| Buffer::scratch(&kit.gpu, bytes);
        let (clusters, triangles) = (CLUSTERS_A_ROUND as usize, (CLUSTERS_A_ROUND * CLUSTER) as usize);
        let between_passes = [
            room(triangles * TRIANGLE_BYTES)?,
            room(2 * triangles * BOX_BYTES)?,
            room(2 * clusters * BOX_BYTES)?,
        ];
        let words = stripes(CLUSTERS_A_ROUND, plates.size).element_product() * plates.eyes;
        let stripes = room(words as usize * size_of::<u32>())?;
        let most_draws = kit.catalogue.levels.len() * DRAWS_A_LEVEL + 1;
        let slot = |[blanks, quads]: [&Buffer; 2]| {
            let draws = Buffer::writable(&kit.gpu, Usage::STORAGE_BUFFER, most_draws * size_of::<Draw>())?;
            let others = [&draws, blanks, &kit.vertices, &kit.indices, quads, &stripes];
            let buffers = between_passes.iter().chain(others).map(Bound::Buffer);
            let contents: Vec<_> = buffers.chain([&plates.marks, &plates.depth].map(Bound::Image)).collect();
            Ok((kit.tiler.layout.set(&contents)?, draws))
        };
        Ok(Self {
            slots: lists.map(slot).collect::<Result<_>>()?,
            draws: Vec::with_capacity(most_draws),
            quads: 0,
            clusters: 0,
            _between_passes: between_passes,
            _stripes: stripes,
        })
    }

    /// Numbers the frame's clusters.
    pub fn prepare(&mut self, commands: &Commands, kit: &Kit, lists: &DrawLists) {
        self.draws.clear();
        self.clusters = 0;
        self.quads = lists.labels.quads.len() as u32;
        for batch in [false, true].into_iter().flat_map(|scenery| lists.batches.of(Purpose::Sight, scenery)) {
            let (level, source) =
                (&kit.catalogue.levels[batch.kind.level as usize], batch.kind.scenery.into());
            self.add(&level.one_sided, &batch.placed, if batch.kind.mirrored { 1.0 } else { -1.0 }, source);
            self.add(&level.two_sided, &batch.placed, 0.0, source);
        }
        self.add(&(0..lists.blanks.corners.len() as u32), &(0..1), 0.0, BLANKS);
        self.slots[commands.slot].1.write(0, &self.draws);
    }

    fn add(&mut self, indices: &Range<u32>, placed: &Range<u32>, winding: f32, source: u32) {
        let (first_cluster, triangles) = (self.clusters, indices.len() as u32 / 3);
        if triangles > 0 {
            let (first_index, first_placed) = (indices.start, placed.start);
            self.draws.push(Draw { first_cluster, first_index, triangles, first_placed, winding, source });
            self.clusters += triangles.div_ceil(CLUSTER) * placed.len() as u32;
        }
    }

    /// Leaves the marks and the depth ready to be sampled.
    pub fn rasterise(&self, commands: &Commands, kit: &Kit, frame: &Set, plates: &Plates, size: UVec2) {
        let both = |from, to| [&plates.marks, &plates.depth].map(|plate| (plate.target(), from, to));
        let sets = [frame, &plates.shadows[0].set, &plates.shadows[1].set, &self.slots[commands.slot].0];
        commands.barrier(&both(Use::Nothing, Use::Storage));
        // There is a round even with no clusters, because it is what empties the plates.
        for first_cluster in (0..self.clusters.max(1)).step_by(CLUSTERS_A_ROUND as usize) {
            let round = Round {
                eyes: plates.eyes,
                first_cluster,
                clusters: (self.clusters - first_cluster).min(CLUSTERS_A_ROUND),
                resumed: u32::from(first_cluster > 0),
                listed: self.draws.len() as u32,
            };
            round.run(commands, &kit.tiler.setup, &sets, round.each_cluster(), 1);
            let words = [stripes(round.clusters, size), STRIPES_GROUP];
            round.run(commands, &kit.tiler.stripes, &sets, words, plates.eyes);
            round.run(commands, &kit.tiler.resolve, &sets, [size, TILE], plates.eyes);
        }
        commands.barrier(&both(Use::Storage, Use::Sampled));
    }

    /// Takes the inked picture, and leaves it ready to be copied.
    pub fn letter(&self, commands: &Commands, kit: &Kit, frame: &Set, plates: &Plates, size: UVec2) {
        let sets = [frame, &kit.font, &plates.set, &self.slots[commands.slot].0];
        let round = Round {
            eyes: plates.eyes,
            clusters: self.quads.div_ceil(CLUSTER),
            listed: self.quads,
            ..Round::zeroed()
        };
        round.run(commands, &kit.tiler.box_quads, &sets, round.each_cluster(), 1);
        round.run(commands, &kit.tiler.letter, &sets, [size, TILE], plates.eyes);
        commands.barrier(&[(plates.picture.target(), Use::Storage, Use::CopyFrom)]);
    }
}

impl Round {
    /// Covers `size` in each layer with workgroups of `group`, once the pass before has finished.
    fn run(
        &self,
        commands: &Commands,
        pass: &Pipeline,
        sets: &[&Set],
        [size, group]: [UVec2; 2],
        layers: u32,
    ) {
        commands.finish_writes();
        commands.bind(pass, sets);
        commands.push(pass, self);
        commands.cover(size, group, layers);
    }

    fn each_cluster(&self) -> [UVec2; 2] {
        [UVec2::new(self.clusters, 1), UVec2::ONE]
    }
}

/// The words in each stripe of bits, and the stripes that one eye has.
fn stripes(clusters: u32, size: UVec2) -> UVec2 {
    UVec2::new(clusters.div_ceil(u32::BITS), size.x.div_ceil(TILE.x) + size.y.div_ceil(TILE.y))
}
