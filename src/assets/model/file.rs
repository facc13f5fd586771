//! A validated glTF document, and the numbers in its buffers.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use gltf::accessor::DataType;
use gltf::json::validation::{Error, Validate};
use gltf::{Accessor, buffer, json};

use crate::assets::files::LARGEST_FILE;
use crate::assets::{Allowance, Source};

const MOST_JSON_VALUES: usize = 2_000_000;

pub struct File {
    pub document: gltf::Document,
    pub triangles: Allowance,
    pub vertices: Allowance,
    numbers: Allowance,
    buffers: Vec<Cow<'static, [u8]>>,
}

impl File {
    pub fn parse(source: &Source) -> Result<Self> {
        const DAMAGED: &str = "it is cut short, or is not glTF; export it again";
        let bytes = source.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source.bytes);
        let (text, mut blob) = match bytes {
            // The gltf crate subtracts the header's size from this length without looking.
            [b'g', b'l', b'T', b'F', _, _, _, _, ..12, 0, 0, 0, ..] => bail!(DAMAGED),
            [b'g', b'l', b'T', b'F', ..] => {
                gltf::Glb::from_slice(bytes).map(|glb| (glb.json, glb.bin)).context(DAMAGED)?
            }
            _ => (bytes.into(), None),
        };
        // Parsed, a value takes up to a hundred times the room of its text.
        let values = text.iter().filter(|&&byte| byte == b'{' || byte == b',').count();
        Allowance::new(MOST_JSON_VALUES, "JSON values").spend(values)?;
        let root = json::deserialize::from_slice(&text).context(DAMAGED)?;
        validate(&root)?;
        let document = gltf::Document::from_json_without_validation(root);
        let room = Allowance::new(LARGEST_FILE as usize, "bytes in its buffers");
        let buffers = document.buffers().map(|buffer| {
            let bytes = match buffer.source() {
                buffer::Source::Bin => {
                    blob.take().context("its binary chunk is missing")?.into_owned().into()
                }
                buffer::Source::Uri(uri) => fetch(source, uri)?,
            };
            ensure!(
                bytes.len() >= buffer.length(),
                "buffer {} is cut short; export it again",
                buffer.index()
            );
            room.spend(bytes.len()).map(|()| bytes)
        });
        Ok(Self {
            buffers: buffers.collect::<Result<_>>()?,
            document,
            triangles: Allowance::new(2_000_000, "triangles"),
            vertices: Allowance::new(6_000_000, "vertices"),
            numbers: Allowance::new(64_000_000, "numbers"),
        })
    }

    /// An accessor's elements, cut or padded with zeros to `N` numbers each.
    ///
    /// The gltf crate's own readers panic on a mistyped accessor, and skip one that has no buffer view.
    pub fn read<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>> {
        self.numbers.spend(accessor.count().saturating_mul(N))?;
        self.elements(accessor).with_context(|| format!("accessor {} is damaged", accessor.index()))
    }

    fn elements<const N: usize>(&self, accessor: &Accessor) -> Option<Vec<[f32; N]>> {
        let kind = accessor.data_type();
        let decode = |bytes: &[u8]| {
            let mut element = [0.0; N];
            for (each, bytes) in element.iter_mut().zip(bytes.chunks_exact(kind.size())) {
                *each = number(bytes, kind, accessor.normalized());
            }
            element
        };
        let mut elements = match accessor.view() {
            Some(view) => self
                .slices(&view, accessor.offset(), accessor.size(), accessor.count())?
                .map(decode)
                .collect(),
            None => vec![[0.0; N]; accessor.count()],
        };
        if let Some(sparse) = accessor.sparse() {
            let (indices, values, count) = (sparse.indices(), sparse.values(), sparse.count());
            let indices =
                self.slices(&indices.view(), indices.offset(), indices.index_type().size(), count)?;
            for (index, value) in
                indices.zip(self.slices(&values.view(), values.offset(), accessor.size(), count)?)
            {
                *elements.get_mut(unsigned(index) as usize)? = decode(value);
            }
        }
        elements.as_flattened().iter().all(|each| each.is_finite()).then_some(elements)
    }

    fn slices<'a>(
        &'a self,
        view: &buffer::View,
        offset: usize,
        size: usize,
        count: usize,
    ) -> Option<impl Iterator<Item = &'a [u8]> + use<'a>> {
        let bytes =
            self.buffers[view.buffer().index()].get(view.offset()..)?.get(..view.length())?.get(offset..)?;
        let stride = view.stride().unwrap_or(size);
        let end = count.saturating_sub(1).checked_mul(stride)?.checked_add(size)?;
        (end <= bytes.len()).then(|| (0..count).map(move |index| &bytes[index * stride..][..size]))
    }
}

fn unsigned(little_endian: &[u8]) -> u32 {
    little_endian.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte))
}

fn number(bytes: &[u8], kind: DataType, normalized: bool) -> f32 {
    let bits = unsigned(bytes);
    let (value, largest) = match kind {
        DataType::F32 => return f32::from_bits(bits),
        DataType::I8 => (f32::from(bits as i8), 127.0),
        DataType::U8 => (bits as f32, 255.0),
        DataType::I16 => (f32::from(bits as i16), 32767.0),
        DataType::U16 => (bits as f32, 65535.0),
        DataType::U32 => (bits as f32, 1.0),
    };
    if normalized { (value / largest).max(-1.0) } else { value }
}

fn validate(root: &json::Root) -> Result<()> {
    let needed = &root.extensions_required;
    ensure!(needed.is_empty(), "it needs {}, which Shinar lacks: export it without", needed.join(" and "));
    // The crate's validation follows these before it checks them.
    let attributes =
        root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|each| each.attributes.values());
    ensure!(
        attributes.into_iter().all(|index| root.get(*index).is_some()),
        "a mesh names a missing accessor"
    );
    // And it does not check these at all.
    let mut targets = root.animations.iter().flat_map(|clip| &clip.channels).map(|channel| &channel.target);
    let is_sound = |target: &json::animation::Target| {
        root.get(target.node).is_some() && matches!(target.path, json::validation::Checked::Valid(_))
    };
    ensure!(targets.all(is_sound), "an animation moves a missing node or property");

    let mut fault = None;
    root.validate(root, json::Path::new, &mut |path, error| {
        let path = path();
        let is_zeros = error == Error::Missing && path.as_str().ends_with("].bufferView");
        if !is_zeros {
            fault.get_or_insert((path, error));
        }
    });
    fault.map_or(Ok(()), |(path, error)| bail!("{path}: {error}"))
}

fn fetch(source: &Source, uri: &str) -> Result<Cow<'static, [u8]>> {
    if let Some(data) = uri.strip_prefix("data:") {
        let (_, text) = data.split_once(";base64,").context("a buffer's data URI is not base64")?;
        return Ok(base64::engine::general_purpose::STANDARD.decode(text)?.into());
    }
    let path = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
    Ok(source.named(Path::new(&*path))?.bytes)
}
