//! Finds a tomb's solutions, for its par, its hints and the bot. Only dials that light reaches are ever tried.

use super::tomb::Tomb;
use super::trace::Lightfall;

/// The search gives up after following this many rays past this many surfaces, which takes about a second.
const MOST_WORK: usize = 200_000_000;
const MOST_SOLUTIONS: usize = 4096;

#[derive(Debug, Default)]
pub struct Solutions {
    /// A stop for each dial that matters.
    pub found: Vec<Vec<Option<u8>>>,
    /// Dials in the order that light first reached them.
    pub order: Vec<usize>,
    work: usize,
}

impl Solutions {
    pub fn of(tomb: &Tomb) -> Self {
        let mut solutions = Self::default();
        solutions.search(tomb, &mut vec![f32::NAN; tomb.dials.len()], &mut Lightfall::default());
        solutions
    }

    /// Whether every arrangement was accounted for.
    pub fn are_complete(&self) -> bool {
        self.work < MOST_WORK && self.found.len() < MOST_SOLUTIONS
    }

    /// The dials to move, and where to, for the solution that is fewest moves from `stops`.
    pub fn moves_from<'a>(
        &'a self,
        stops: &'a [u8],
    ) -> Option<impl Iterator<Item = (usize, u8)> + Clone + 'a> {
        let moves = self.found.iter().map(move |solution| {
            let wanted = solution.iter().enumerate().filter_map(|(dial, stop)| Some((dial, (*stop)?)));
            wanted.filter(move |&(dial, stop)| stops[dial] != stop)
        });
        moves.min_by_key(|moves| moves.clone().count())
    }

    fn search(&mut self, tomb: &Tomb, settings: &mut [f32], light: &mut Lightfall) {
        if !self.are_complete() {
            return;
        }
        light.trace(tomb, settings);
        self.work += (light.rays.len() + 1) * (tomb.walls.len() + tomb.bronzes.len() + tomb.pieces.len());
        if let Some(dial) = light.undecided {
            if !self.order.contains(&dial) {
                self.order.push(dial);
            }
            for stop in 0..tomb.dials[dial].stops {
                settings[dial] = stop.into();
                self.search(tomb, settings, light);
            }
            settings[dial] = f32::NAN;
        } else if light.solves(tomb) {
            self.found
                .push(settings.iter().map(|setting| (!setting.is_nan()).then_some(*setting as u8)).collect());
        }
    }
}
