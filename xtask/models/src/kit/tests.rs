//! Shapes are closed and face outwards, creases split normals, corners are shaded, and files repeat.

use proptest::prelude::*;

use super::normals::primitives;
use super::occlusion::Occluders;
use super::*;

/// Positive for a solid that faces outwards. Measured from an odd point, so that a hole changes it.
fn volume(mesh: &Mesh) -> f32 {
    let corners =
        mesh.faces.iter().map(|face| face.positions(&mesh.points).map(|at| at - vec3(1.0, 2.0, 3.0)));
    corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

fn near(measured: f32, expected: f32) -> bool {
    (measured / expected - 1.0).abs() < 0.02
}

proptest! {
    #[test]
    fn any_star_extrudes_to_its_area_times_its_depth(
        radii in prop::collection::vec(0.3_f32..2.0, 4..24),
        clockwise: bool,
    ) {
        let mut outline: Vec<_> = circle(1.0, radii.len()).iter().zip(&radii).map(|(at, radius)| at * radius).collect();
        let area: f32 = outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b) / 2.0).sum();
        if clockwise {
            outline.reverse();
        }
        let slab = extrude(&outline, 0.5);
        prop_assert!(near(volume(&slab), area * 0.5));
        // An ear cut outside the outline would be a face turned the wrong way.
        prop_assert_eq!(plate(&outline).keep(|_, normal| normal.z > 0.5).triangles(), 0);
    }

    #[test]
    fn a_rod_is_solid_whichever_way_it_points(end in prop::array::uniform3(-2_i8..=2)) {
        let end = Vec3::from_array(end.map(f32::from));
        prop_assume!(end != Vec3::ZERO);
        prop_assert!(near(volume(&rod(Vec3::ZERO, end, 0.5, 48)), PI * 0.25 * end.length()));
    }
}

#[test]
fn lathed_bevelled_and_mirrored_solids_face_outwards() {
    assert!(near(volume(&sphere(1.0, 48)), PI * 4.0 / 3.0));
    assert!(near(volume(&torus(2.0, 0.5, 48, 48)), PI * PI));
    assert!(near(volume(&bevelled_block([1.0, 2.0, 3.0], 0.02)), 6.0));
    assert!(near(volume(&block([1.0; 3]).at([2.0, 0.0, 0.0]).mirror()), 2.0));
}

#[test]
fn a_crease_splits_the_corners_that_smoothing_joins() {
    let vertices = |mesh: Mesh| primitives(&mesh)[0].positions.len();
    let pyramid = lathe(&[(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)], 4);
    assert_eq!(vertices(pyramid.clone().smooth()), 6);
    assert_eq!(vertices(pyramid.flat()), 5 + 4 * 3);
}

#[test]
fn a_floor_darkens_towards_a_wall_unless_the_wall_stands_apart() {
    let floor = surface(8, 2, |u, v| vec3(u * 4.0, 0.0, 1.0 - 2.0 * v));
    let wall = Node::new("wall", block([0.2, 4.0, 8.0]).at([-0.1, 2.0, 0.0]));
    let tone_at = |wall: Node, x: f32| {
        let mut primitive = primitives(&floor).remove(0);
        let occluders = Occluders::of(&Node::new("floor", floor.clone()).child(wall), Affine3A::IDENTITY);
        occluders.darken(&mut primitive, Affine3A::IDENTITY, 1.0, 1.0);
        primitive.tones[primitive.positions.iter().position(|at| *at == Vec3::X * x).unwrap()]
    };
    assert!(tone_at(wall.clone(), 0.0) < 0.7);
    assert_eq!(tone_at(wall.clone(), 3.0), 1.0);
    assert_eq!(tone_at(wall.apart(), 0.0), 1.0);
}

#[test]
fn a_clip_for_a_missing_node_is_refused_by_name() {
    let clip = || Clip::new("wave", 1.0, 2).shift("hand", |_| Vec3::X);
    let refusal =
        Recipe::new("stump", move || Model::from(sphere(1.0, 4)).clip(clip())).make().err().unwrap();
    assert_eq!(refusal.to_string(), "the clip wave moves hand, which is not a node");
}
