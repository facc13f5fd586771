//! Marks that point and measure. Each carries both inks, so that it shows against sky and shadow alike.

use super::parts::*;
use super::stuff::*;
use crate::kit::*;

/// One unit long, from the origin along -Z, and one in radius.
pub fn line() -> Mesh {
    cylinder(1.0, 1.0, 6).of(LIGHT).pitch(-FRAC_PI_2)
}

/// A flat ring of radius one, round Z.
pub fn ring() -> Mesh {
    let hoop = |inner: f32, outer: f32| lathe(&[(outer, 0.0), (inner, 0.0)], 32).two_sided().pitch(FRAC_PI_2);
    (hoop(0.85, 0.9) + hoop(0.97, 1.04)).of(VOID) + hoop(0.9, 0.97).of(LIGHT)
}

/// One unit long, with its point at the origin and its tail up +Y.
pub fn arrow() -> Mesh {
    let outline =
        [(0.0, 0.0), (0.5, 0.58), (0.19, 0.52), (0.19, 1.0), (-0.19, 1.0), (-0.19, 0.52), (-0.5, 0.58)];
    let inks = |_, normal: Vec3| f32::from(normal.z.abs() > 0.99);
    bevel(&outline, 0.2, 0.09).of(LIGHT).paint_faces(inks)
}

/// One brick of the integrity gauge, one unit wide and facing +Z; the game shortens `fill` from the right.
pub fn gauge() -> Model {
    let pane = |width: f32, height: f32, lift: f32| decal(&rectangle(width, height)).at([0.0, 0.0, lift]);
    let cell =
        pane(1.5, 1.0, 0.0).of(VOID) + pane(0.84, 0.5, 0.02).of(LIGHT) + pane(0.74, 0.4, 0.04).of(VOID);
    let fill = Node::new("fill", pane(0.8, 0.46, 0.06).of(LIGHT).at([0.4, 0.0, 0.0])).at([-0.4, 0.0, 0.0]);
    Model::new(Node::new("cell", cell).child(fill))
}
