//! Remembers which images a back end holds.

use std::sync::{Arc, Weak};

use super::{Canvas, Image};

/// `T` is the back end's copy of an image.
pub struct Uploads<T> {
    held: Vec<(Weak<[[u8; 4]]>, T)>,
    /// Where in `held` each of the canvas's images is.
    places: Vec<usize>,
}

impl<T> Default for Uploads<T> {
    fn default() -> Self {
        Self { held: Vec::new(), places: Vec::new() }
    }
}

impl<T> Uploads<T> {
    /// Retires the copies of images that have been dropped, and uploads those that are new to `canvas`.
    pub fn update<E>(
        &mut self,
        canvas: &Canvas,
        retire: impl FnMut(T),
        mut upload: impl FnMut(&Image) -> Result<T, E>,
    ) -> Result<(), E> {
        self.held
            .extract_if(.., |(pixels, _)| pixels.strong_count() == 0)
            .map(|(_, copy)| copy)
            .for_each(retire);
        self.places.clear();
        for image in &canvas.images {
            let pixels = Arc::downgrade(&image.pixels);
            let place = self.held.iter().position(|(held, _)| held.ptr_eq(&pixels));
            self.places.push(place.unwrap_or(self.held.len()));
            if place.is_none() {
                self.held.push((pixels, upload(image)?));
            }
        }
        Ok(())
    }

    /// The copy of [`super::Texture::Image`] number `index`.
    pub fn get(&self, index: usize) -> &T {
        &self.held[self.places[index]].1
    }
}
