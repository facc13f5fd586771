//! glTF models: small files of our own for each rule, and other people's files where the corpus is present.

use std::path::Path;

use base64::Engine;
use glam::{Affine3A, Quat, Vec3};
use proptest::prelude::*;
use serde_json::{Value, json};
use shinar::assets::model::{Model, Motion, Poser};
use shinar::assets::{Files, Source};
use shinar::frame::{Clip, Tweak};
use shinar::name;

/// A triangle that faces +Z; two times; and two translations.
const NUMBERS: [f32; 17] = [0., 0., 0., 1., 0., 0., 0., 1., 0., 0., 2., 0., 0., 0., 0., 0., 4.];

/// One triangle on a node called `wing`, which the clip `rise` moves 4 m along Z. `changes` replace its keys.
fn gltf(changes: Value) -> Value {
    let data = base64::engine::general_purpose::STANDARD.encode(bytemuck::bytes_of(&NUMBERS));
    let mut file = json!({
        "asset": { "version": "2.0" },
        "buffers": [{ "byteLength": 68, "uri": format!("data:application/octet-stream;base64,{data}") }],
        "bufferViews": [{ "buffer": 0, "byteLength": 68 }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0] },
            { "bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR" },
            { "bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3" },
        ],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "nodes": [{ "name": "Wing", "mesh": 0 }],
        "scenes": [{ "nodes": [0] }],
        "animations": [{
            "name": "rise",
            "samplers": [{ "input": 1, "output": 2 }],
            "channels": [{ "sampler": 0, "target": { "node": 0, "path": "translation" } }],
        }],
    });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    file
}

fn parse(file: &Value) -> anyhow::Result<Model> {
    Model::parse(&Source::in_memory("test.gltf", file.to_string()))
}

fn refusal(file: &Value) -> String {
    format!("{:#}", parse(file).unwrap_err())
}

fn rising(progress: f32, weight: f32) -> Motion<'static> {
    Motion { clips: [Some(Clip { name: name!("rise"), progress, weight }), None], ..Motion::default() }
}

#[test]
fn a_clip_moves_its_node_by_its_progress_and_weight() {
    let model = parse(&gltf(json!({}))).unwrap();
    assert_eq!(model.levels[0].positions(&rising(0.5, 1.0))[0], Vec3::Z * 2.0);
    assert_eq!(model.levels[0].positions(&rising(1.0, 0.25))[0], Vec3::Z);
    assert!(model.reach >= 4.0);
}

#[test]
fn a_coarser_level_follows_its_namesakes_clips() {
    let nodes = json!([{ "name": "wing", "mesh": 0 }, { "name": "wing", "mesh": 0 }]);
    let scenes = json!([{ "nodes": [0] }, { "name": "LOD1", "nodes": [1] }]);
    let model = parse(&gltf(json!({ "nodes": nodes, "scenes": scenes }))).unwrap();
    assert_eq!(model.levels[1].positions(&rising(1.0, 1.0))[0], Vec3::Z * 4.0);
}

#[test]
fn a_tweak_acts_after_the_clips_in_the_nodes_own_frame() {
    let tweaks =
        [Tweak { rotation: Quat::from_rotation_y(std::f32::consts::PI), ..Tweak::of(name!("wing")) }];
    let positions =
        parse(&gltf(json!({}))).unwrap().levels[0].positions(&Motion { tweaks: &tweaks, ..rising(1.0, 1.0) });
    assert!(positions[1].abs_diff_eq(Vec3::new(-1.0, 0.0, 4.0), 1e-5));
}

#[test]
fn an_eye_follows_what_is_in_front_of_it_but_never_rolls_back() {
    let model = parse(&gltf(json!({ "nodes": [{ "name": "gaze-left", "mesh": 0 }] }))).unwrap();
    let looking = |point: Vec3| {
        let motion = Motion { gaze: Some(point), ..Motion::default() };
        let joints: Vec<Affine3A> = Poser::default().pose(&model.levels[0].rig, &motion).collect();
        joints[0].transform_vector3(Vec3::NEG_Z)
    };
    assert!(looking(Vec3::new(3.0, 0.0, -4.0)).abs_diff_eq(Vec3::new(0.6, 0.0, -0.8), 1e-5));
    assert!(looking(Vec3::new(3.0, 0.0, 4.0)).z < -0.4);
}

#[test]
fn a_negative_determinant_reverses_winding_for_that_instance_alone() {
    let nodes = json!([{ "mesh": 0 }, { "mesh": 0 }, { "scale": [-1, 1, 1], "children": [1] }]);
    let model = parse(&gltf(json!({ "nodes": nodes, "scenes": [{ "nodes": [0, 2] }] }))).unwrap();
    let (level, positions) = (&model.levels[0], model.levels[0].positions(&Motion::default()));
    assert_eq!(model.triangles(), 2);
    for triangle in level.mesh.one_sided.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| positions[index as usize]);
        assert!((b - a).cross(c - a).z > 0.0, "both still face +Z");
    }
}

#[test]
fn a_uri_may_be_percent_encoded_or_raw() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("é b.bin"), bytemuck::bytes_of(&NUMBERS)).unwrap();
    for uri in ["é b.bin", "%C3%A9%20b.bin"] {
        let (path, file) =
            (folder.path().join("a.gltf"), gltf(json!({ "buffers": [{ "byteLength": 68, "uri": uri }] })));
        std::fs::write(&path, format!("\u{feff}{file}")).unwrap();
        assert_eq!(Model::parse(&Source::open(&path).unwrap()).unwrap().triangles(), 1);
    }
}

#[test]
fn an_accessor_with_no_buffer_view_is_zeros() {
    let mut file = gltf(json!({}));
    file["accessors"][2] = json!({ "componentType": 5126, "count": 2, "type": "VEC3" });
    assert_eq!(parse(&file).unwrap().levels[0].positions(&rising(1.0, 1.0))[1], Vec3::X);
}

#[test]
fn a_required_extension_is_refused_by_name() {
    let file = gltf(json!({ "extensionsRequired": ["KHR_draco_mesh_compression"] }));
    assert!(refusal(&file).contains("KHR_draco_mesh_compression"));
}

#[test]
fn a_node_that_is_its_own_child_and_an_endless_accessor_are_refused() {
    assert!(refusal(&gltf(json!({ "nodes": [{ "children": [0] }] }))).contains("node 0"));
    let mut file = gltf(json!({}));
    file["accessors"][2] = json!({ "componentType": 5126, "count": 4_000_000_000_u32, "type": "VEC3" });
    assert!(refusal(&file).contains("limit"));
}

#[test]
fn a_model_past_a_limit_is_refused_by_its_name_before_it_is_read() {
    for (count, mode) in [(6_000_003, 4), (2_000_003, 5)] {
        let mut file = gltf(json!({}));
        file["accessors"][0]["count"] = count.into();
        file["meshes"][0]["primitives"][0]["mode"] = mode.into();
        assert!(refusal(&file).contains("2000000 triangles"));
    }
    let scenes = (0..9).map(|level| json!({ "name": format!("lod{level}"), "nodes": [0] }));
    assert!(refusal(&gltf(json!({ "scenes": Vec::from_iter(scenes) }))).contains("8 levels"));
}

proptest! {
    #[test]
    fn a_file_with_a_wrong_digit_is_refused_or_can_be_posed(place: prop::sample::Index, digit in b'0'..=b'9') {
        let mut text = gltf(json!({})).to_string().into_bytes();
        let digits: Vec<_> = (0..text.len()).filter(|&index| text[index].is_ascii_digit()).collect();
        text[*place.get(&digits)] = digit;
        if let Ok(model) = Model::parse(&Source::in_memory("test.gltf", text)) {
            let level = &model.levels[0];
            let positions = level.positions(&rising(0.5, 1.0));
            prop_assert!(level.mesh.one_sided.iter().all(|&index| (index as usize) < positions.len()));
        }
    }
}

#[test]
fn every_built_in_model_has_triangles_and_fewer_at_each_level() {
    for (name, model) in Model::load_all(&Files::default()).unwrap() {
        assert!(model.triangles() > 0, "{name}");
        assert!(
            model.levels.is_sorted_by(|finer, coarser| finer.mesh.triangles() >= coarser.mesh.triangles()),
            "{name}"
        );
    }
}

#[test]
fn other_peoples_models_have_their_known_triangle_counts() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus");
    let Ok(table) = std::fs::read_to_string(corpus.join("expected.tsv")) else { return };
    for row in table.lines().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|row| row[1] == "gltf") {
        match Model::parse(&Source::open(&corpus.join(row[0])).unwrap()) {
            Ok(model) => assert_eq!(model.triangles().to_string(), row[6], "{}", row[0]),
            Err(error) => assert!(
                row[7].contains("draco") && error.to_string().contains("draco"),
                "{}: {error}",
                row[0]
            ),
        }
    }
}
