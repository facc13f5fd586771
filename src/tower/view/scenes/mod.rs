//! Staged moments of the tower game, for shots and benchmarks.

mod list;
mod sitter;

use std::sync::Arc;

use anyhow::{Context, Result};
use glam::vec3;

use self::list::{Picture, Subject};
use self::sitter::Sitter;
use super::moment::{Moment, Step};
use super::{Host, View, Viewpoint, defences, heaven};
use crate::assets::Files;
use crate::assets::palette::Palettes;
use crate::frame::{Cues, Handling, Look, Pose, Scene, TICK_SECONDS};
use crate::name;
use crate::tower::arms::layout::on_ring;
use crate::tower::contact::Id;
use crate::tower::defences::{DEFENCE_LEVELS, Defence, DefenceKind};
use crate::tower::motion::{Motion, around};
use crate::tower::{Tables, Tower};

pub fn names() -> impl Iterator<Item = &'static str> {
    list::pictures().map(|picture| picture.name)
}

/// A tower in the midst of play, and a player who holds a pose in it.
pub struct Staged {
    subject: Subject,
    tower: Tower,
    view: View,
    sitter: Sitter,
    cues: Cues,
    pub host: Host,
}

impl Staged {
    pub fn new(name: &str, files: &Files) -> Result<Self> {
        let picture = list::pictures()
            .find(|picture| picture.name == name)
            .with_context(|| format!("no scene is called {name}; `shinar shot --list` names them"))?;
        let mut staged = Self {
            subject: picture.subject,
            tower: Tower::staged(picture.scenario, Arc::new(Tables::load(files)?)),
            view: View { teaches: false, ..View::new(Palettes::load(files)?) },
            sitter: Sitter::new(picture.head),
            cues: Cues::default(),
            host: Host::Headset,
        };
        staged.arrange(&picture);
        Ok(staged)
    }

    fn arrange(&mut self, picture: &Picture) {
        for &(kind, bearing, distance, height) in picture.angels {
            self.tower.place_angel(kind, around(bearing, distance, height));
        }
        if let Some((_, motion)) = self.tower.bosses().iter().next() {
            self.sitter.head = Pose::facing(picture.head.position, motion.position() * vec3(1.0, 0.55, 1.0));
        }
        for (hands, ticks) in sitter::steps(picture, self.sitter.head, &self.tower) {
            self.sitter.hands = hands;
            (0..ticks).for_each(|_| self.tick());
        }
    }

    /// Adds angels until there are `count`.
    pub fn fill_with_angels(&mut self, count: usize) {
        self.tower.fill_with_angels(count);
    }

    pub fn tower(&self) -> &Tower {
        &self.tower
    }

    pub fn angels(&self) -> usize {
        self.tower.angels().iter().count()
    }

    pub fn stage_from_head(&self) -> Pose {
        self.sitter.head
    }

    /// Runs the rules and the view for one tick.
    pub fn tick(&mut self) {
        self.cues.clear();
        self.tower.tick(&self.sitter.input(), &Handling::default());
        self.view.observe(&self.tower, &mut self.cues);
    }

    /// Fills the scene afresh.
    pub fn draw(&mut self, look: &Look, scene: &mut Scene) {
        let viewpoint = &Viewpoint {
            stage_from_head: self.sitter.head,
            stage_from_hands: self.sitter.poses(),
            blend: 1.0,
            seconds: self.sitter.ticks as f32 * TICK_SECONDS,
            look,
            handling: &Handling::default(),
            host: self.host,
            paused: self.subject != Subject::Play,
            captions: false,
        };
        match self.subject {
            Subject::Play | Subject::Still => self.view.draw(&self.tower, viewpoint, scene),
            Subject::Title => self.view.draw_title(viewpoint, scene),
            Subject::Portrait(name) => {
                let step = self.view.begin(viewpoint, scene);
                scene.palette = self.view.inks.ease(None, look, step);
                heaven::draw_portrait(name, viewpoint, scene);
                self.view.run.platform.draw_masonry(self.tower.arms().fit(), scene);
            }
            Subject::Defence(kind) => {
                self.view.draw(&self.tower, viewpoint, scene);
                let moment = Moment::new(&self.tower, viewpoint, Step(0.0), self.view.window_field_of_view);
                draw_every_level(kind, &moment, scene);
            }
        }
    }
}

/// A row of sockets in front, with one kind of defence at each of its levels.
fn draw_every_level(kind: DefenceKind, moment: &Moment, scene: &mut Scene) {
    let showing_its_face =
        if kind == DefenceKind::Ballista { vec3(-0.15, 0.9, -0.45) } else { vec3(-0.4, 0.1, 0.9) };
    for level in 1..=DEFENCE_LEVELS {
        let socket = on_ring(0.31 * (2.0 - level as f32), 2.05, moment.arms.fit().parapet_height());
        let defence = Defence {
            id: Id(0),
            kind,
            level,
            motion: Motion::still(socket),
            carried_by: None,
            for_sale: false,
            aim: socket.orientation * showing_its_face.normalize(),
            beam_end: None,
            seconds_since_acting: 9.0,
        };
        scene.draw(name!("socket"), socket);
        defences::draw_defence(moment, &defence, scene);
    }
}
