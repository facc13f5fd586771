//! Copies between images, and between images and buffers.

use ash::vk::{self, ImageLayout as Layout};
use glam::UVec2;

use super::{Buffer, Commands, Target, extent, record};

/// A rectangle in some of an image's layers.
#[derive(Clone, Copy)]
pub struct Region {
    pub target: Target,
    pub corner: UVec2,
    pub size: UVec2,
    pub first_layer: u32,
    pub layers: u32,
}

impl Region {
    /// All of the first layer.
    pub fn of(target: Target) -> Self {
        Self { target, corner: UVec2::ZERO, size: target.size, first_layer: 0, layers: 1 }
    }

    fn subresource(&self) -> vk::ImageSubresourceLayers {
        self.target.layers(self.first_layer, self.layers)
    }

    fn packed(&self) -> vk::BufferImageCopy {
        let copy = vk::BufferImageCopy::default().image_subresource(self.subresource());
        copy.image_offset(self.corners()[0]).image_extent(extent(self.size).into())
    }

    fn corners(&self) -> [vk::Offset3D; 2] {
        [(self.corner, 0), (self.corner + self.size, 1)].map(|(at, z)| vk::Offset3D {
            x: at.x as i32,
            y: at.y as i32,
            z,
        })
    }
}

impl Commands {
    /// Copies bytes as they are, between regions of one size.
    pub fn copy(&self, from: Region, to: Region) {
        let region = vk::ImageCopy {
            src_subresource: from.subresource(),
            src_offset: from.corners()[0],
            dst_subresource: to.subresource(),
            dst_offset: to.corners()[0],
            extent: extent(from.size).into(),
        };
        let (source, destination) = (Layout::TRANSFER_SRC_OPTIMAL, Layout::TRANSFER_DST_OPTIMAL);
        record!(self.cmd_copy_image(from.target.image, source, to.target.image, destination, &[region]));
    }

    /// Copies texels to the start of a buffer, with no gaps. They must fit.
    pub fn pack(&self, from: Region, to: &Buffer) {
        let layout = Layout::TRANSFER_SRC_OPTIMAL;
        record!(self.cmd_copy_image_to_buffer(from.target.image, layout, to.raw(), &[from.packed()]));
    }

    /// Fills a region from the start of a buffer, which must be long enough.
    pub fn unpack(&self, from: &Buffer, to: Region) {
        let layout = Layout::TRANSFER_DST_OPTIMAL;
        record!(self.cmd_copy_buffer_to_image(from.raw(), to.target.image, layout, &[to.packed()]));
    }

    /// Copies colours, stretching them and converting their format as needed.
    pub fn blit(&self, from: Region, to: Region) {
        let region = vk::ImageBlit {
            src_subresource: from.subresource(),
            src_offsets: from.corners(),
            dst_subresource: to.subresource(),
            dst_offsets: to.corners(),
        };
        let filter = if from.size == to.size { vk::Filter::NEAREST } else { vk::Filter::LINEAR };
        let (source, destination) = (Layout::TRANSFER_SRC_OPTIMAL, Layout::TRANSFER_DST_OPTIMAL);
        record!(self.cmd_blit_image(
            from.target.image,
            source,
            to.target.image,
            destination,
            &[region],
            filter
        ));
    }
}
