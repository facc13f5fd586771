//! Writes a model's levels of detail as the scenes of one binary glTF file.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use bytemuck::cast_slice;
use glam::{Affine3A, Quat, Vec3};
use serde_json::{Value, json};

use super::normals::{Primitive, primitives};
use super::occlusion::Occluders;
use super::{Clip, Material, Model, Node, shares};

const UNSIGNED_BYTE: u32 = 5121;
const UNSIGNED_SHORT: u32 = 5123;
const FLOAT: u32 = 5126;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

#[derive(Default)]
struct Document<'a> {
    binary: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    /// Accessors by their description and bytes, so that equal data is stored once.
    stored: HashMap<(String, Vec<u8>), usize>,
    materials: Vec<Value>,
    meshes: Vec<Value>,
    nodes: Vec<(Value, &'a Node)>,
}

pub fn write(levels: &[Model]) -> Result<Vec<u8>> {
    let mut document = Document::default();
    let mut scenes = Vec::new();
    for (level, model) in levels.iter().enumerate() {
        let model_from_root = model.root.parent_from_node();
        let occluders = Occluders::of(&model.root, model_from_root);
        let shade = (model.occlusion_reach.unwrap_or(occluders.span() / 5.0), model.occlusion_strength);
        let root = document.node(&model.root, model_from_root, &occluders, shade)?;
        scenes.push(json!({ "name": format!("lod{level}"), "nodes": [root] }));
    }
    let animations =
        levels[0].clips.iter().map(|clip| document.animation(clip)).collect::<Result<Vec<_>>>()?;
    let nodes: Vec<_> = document.nodes.iter().map(|(node, _)| node).collect();
    let mut root = json!({
        "asset": { "version": "2.0", "generator": "shinar-models" },
        "scene": 0, "scenes": scenes, "nodes": nodes,
        "meshes": document.meshes, "materials": document.materials,
        "accessors": document.accessors, "bufferViews": document.views,
        "buffers": [{ "byteLength": document.binary.len() }],
    });
    if !animations.is_empty() {
        root["animations"] = animations.into();
    }
    let mut text = serde_json::to_vec(&root)?;
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let header =
        [*b"glTF", word(2), word(28 + text.len() + document.binary.len()), word(text.len()), *b"JSON"];
    Ok([header.as_flattened(), &text, &word(document.binary.len()), b"BIN\0", &document.binary].concat())
}

impl<'a> Document<'a> {
    fn node(
        &mut self,
        node: &'a Node,
        model_from_node: Affine3A,
        occluders: &Occluders,
        (reach, strength): (f32, f32),
    ) -> Result<usize> {
        ensure!(node.mesh.points.iter().all(|point| point.is_finite()), "{} has a NaN point", node.name);
        let own = node.apart.then(|| Occluders::of(node, model_from_node));
        let occluders = own.as_ref().unwrap_or(occluders);
        let mut entry = json!({ "name": node.name });
        if node.position != Vec3::ZERO {
            entry["translation"] = json!(node.position);
        }
        if node.rotation != Quat::IDENTITY {
            entry["rotation"] = json!(node.rotation.normalize());
        }
        if node.scale != Vec3::ONE {
            entry["scale"] = json!(node.scale);
        }
        let mut parts = Vec::new();
        for mut primitive in primitives(&node.mesh) {
            ensure!(primitive.positions.len() < 0xffff, "{} has too many vertices: split it", node.name);
            occluders.darken(&mut primitive, model_from_node, reach, strength);
            parts.push(self.primitive(&primitive));
        }
        if !parts.is_empty() {
            entry["mesh"] = index_in(&mut self.meshes, json!({ "primitives": parts })).into();
        }
        if !node.children.is_empty() {
            let children = node.children.iter().map(|child| {
                self.node(child, model_from_node * child.parent_from_node(), occluders, (reach, strength))
            });
            entry["children"] = children.collect::<Result<Vec<_>>>()?.into();
        }
        self.nodes.push((entry, node));
        Ok(self.nodes.len() - 1)
    }

    fn primitive(&mut self, primitive: &Primitive) -> Value {
        let Primitive { positions, normals, tones, triangles, .. } = primitive;
        let count = positions.len();
        let low = positions.iter().copied().fold(Vec3::MAX, Vec3::min);
        let high = positions.iter().copied().fold(Vec3::MIN, Vec3::max);
        let greys = tones.iter().map(|tone| (tone * 255.0).round() as u8);
        let colours: Vec<_> = greys.flat_map(|grey| [grey, grey, grey, 255]).collect();
        let indices: Vec<_> = triangles.as_flattened().iter().map(|&vertex| vertex as u16).collect();

        let vectors = json!({ "componentType": FLOAT, "type": "VEC3", "count": count });
        let mut bounded = vectors.clone();
        (bounded["min"], bounded["max"]) = (json!(low), json!(high));
        let bytes =
            json!({ "componentType": UNSIGNED_BYTE, "normalized": true, "type": "VEC4", "count": count });
        let shorts = json!({ "componentType": UNSIGNED_SHORT, "type": "SCALAR", "count": indices.len() });
        json!({
            "attributes": {
                "POSITION": self.accessor(bounded, cast_slice(positions), Some(ARRAY_BUFFER)),
                "NORMAL": self.accessor(vectors, cast_slice(normals), Some(ARRAY_BUFFER)),
                "COLOR_0": self.accessor(bytes, &colours, Some(ARRAY_BUFFER)),
            },
            "indices": self.accessor(shorts, cast_slice(&indices), Some(ELEMENT_ARRAY_BUFFER)),
            "material": index_in(&mut self.materials, material(primitive)),
        })
    }

    fn animation(&mut self, clip: &Clip) -> Result<Value> {
        let times: Vec<_> = shares(clip.steps).map(|share| share * clip.seconds).collect();
        let count = times.len();
        let clock = json!({
            "componentType": FLOAT, "type": "SCALAR", "count": count, "min": [0], "max": [clip.seconds],
        });
        let input = self.accessor(clock, cast_slice(&times), None);
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for (name, keys) in &clip.tracks {
            let named = self.nodes.iter().enumerate().filter(|(_, (_, node))| node.name == *name);
            let targets: Vec<_> = named.map(|(index, (_, node))| (index, keys.over(node))).collect();
            ensure!(!targets.is_empty(), "the clip {} moves {name}, which is not a node", clip.name);
            for (node, (path, kind, values)) in targets {
                let description = json!({ "componentType": FLOAT, "type": kind, "count": count });
                let output = self.accessor(description, cast_slice(&values), None);
                let sampler = index_in(&mut samplers, json!({ "input": input, "output": output }));
                channels.push(json!({ "sampler": sampler, "target": { "node": node, "path": path } }));
            }
        }
        Ok(json!({ "name": clip.name, "samplers": samplers, "channels": channels }))
    }

    fn accessor(&mut self, mut description: Value, bytes: &[u8], target: Option<u32>) -> usize {
        *self.stored.entry((format!("{description}{target:?}"), bytes.to_vec())).or_insert_with(|| {
            let mut view = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
            if let Some(target) = target {
                view["target"] = target.into();
            }
            self.binary.extend(bytes);
            self.binary.resize(self.binary.len().next_multiple_of(4), 0);
            description["bufferView"] = self.views.len().into();
            self.views.push(view);
            self.accessors.push(description);
            self.accessors.len() - 1
        })
    }
}

fn material(primitive: &Primitive) -> Value {
    let emitted = f32::from(primitive.material == Material::Unlit);
    json!({
        "name": format!("{:?}", primitive.material).to_lowercase(),
        "doubleSided": primitive.two_sided,
        "emissiveFactor": [emitted, emitted, emitted],
        "pbrMetallicRoughness": { "metallicFactor": 0 },
    })
}

/// Where `entry` is in `list`, once it has been added if need be.
fn index_in(list: &mut Vec<Value>, entry: Value) -> usize {
    list.iter().position(|each| *each == entry).unwrap_or_else(|| {
        list.push(entry);
        list.len() - 1
    })
}
