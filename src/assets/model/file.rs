//! A validated glTF document, and the numbers in its buffers.

use std::borrow::Cow;
use std::cell::Cell;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use gltf::accessor::DataType;
use gltf::json::validation::{Error, Validate};
use gltf::{Accessor, buffer, json};

use crate::assets::Source;

/// Counts every use of an accessor, so that a small file cannot ask for endless work.
const MOST_NUMBERS: usize = 100_000_000;

pub struct File {
    pub document: gltf::Document,
    buffers: Vec<Cow<'static, [u8]>>,
    numbers_read: Cell<usize>,
}

impl File {
    pub fn parse(source: &Source) -> Result<Self> {
        let bytes = source.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source.bytes);
        // The gltf crate subtracts the header's size from this without looking.
        if let [b'g', b'l', b'T', b'F', _, _, _, _, ..12, 0, 0, 0, ..] = bytes {
            bail!("its header gives an impossible length");
        }
        let gltf::Gltf { document, mut blob } = gltf::Gltf::from_slice_without_validation(bytes)?;
        validate(document.as_json())?;
        let buffers = document.buffers().map(|buffer| match buffer.source() {
            buffer::Source::Bin => Ok(blob.take().context("its binary chunk is missing")?.into()),
            buffer::Source::Uri(uri) => fetch(source, uri),
        });
        Ok(Self { buffers: buffers.collect::<Result<_>>()?, document, numbers_read: Cell::new(0) })
    }

    /// An accessor's elements, cut or padded with zeros to `N` numbers each.
    ///
    /// The gltf crate's own readers panic on a mistyped accessor, and skip one that has no buffer view.
    pub fn read<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>> {
        let total = self.numbers_read.get().saturating_add(accessor.count().saturating_mul(N));
        ensure!(total <= MOST_NUMBERS, "it is over the limit of {MOST_NUMBERS} numbers in a model");
        self.numbers_read.set(total);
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
