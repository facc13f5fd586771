//! All that the CPU works out from a scene before any command is recorded. It needs no GPU.

use super::batches::Batches;
use super::blanks::Blanks;
use super::camera::Camera;
use super::halos::Halos;
use super::labels::Labels;
use super::{Catalogue, Sight};

#[derive(Default)]
pub struct DrawLists {
    pub(super) batches: Batches,
    pub(super) halos: Halos,
    pub(super) labels: Labels,
    pub(super) blanks: Blanks,
}

impl DrawLists {
    /// Gives the number of triangles in view. The scenery's shadows are left out.
    pub fn rehearse(&mut self, sight: &Sight, catalogue: &Catalogue) -> usize {
        self.gather(sight, &Camera::new(sight.scene, sight.eyes), catalogue, false);
        self.batches.triangles(catalogue)
    }

    pub(super) fn gather(
        &mut self,
        sight: &Sight,
        camera: &Camera,
        catalogue: &Catalogue,
        stale_shadows: bool,
    ) {
        self.batches.gather(sight.scene, camera, catalogue, stale_shadows);
        self.halos.gather(&sight.scene.halos, camera);
        self.labels.gather(sight.scene, camera.head);
        self.blanks.gather(&self.labels, camera);
    }
}
