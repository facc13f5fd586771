//! Decodes a tile layer's cells. The tiled crate would unpack data of any size, and misread the fourth flag.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use base64::Engine;
use glam::{IVec2, ivec2};
use usvg::roxmltree::Node;

use super::prepare::number;

/// Over all tile layers.
const MOST_CELLS: u64 = 1 << 22;
const FARTHEST_CELL: u32 = 1 << 16;

/// A layer's global tile ids, with their flags, row by row.
#[derive(Default)]
pub struct Ids {
    pub min: IVec2,
    pub size: IVec2,
    pub cells: Vec<u32>,
}

/// A finite layer is one chunk.
struct Chunk<'a, 'text> {
    min: IVec2,
    size: IVec2,
    holder: Node<'a, 'text>,
}

impl Ids {
    /// `spent` counts the cells of all layers so far.
    pub fn read(layer: Node, infinite: bool, spent: &mut u64) -> Result<Self> {
        let Some(data) = layer.children().find(|node| node.has_tag_name("data")) else {
            return Ok(Self::default());
        };
        let chunks = if infinite {
            let chunks = data.children().filter(|node| node.has_tag_name("chunk"));
            let placed = |node| Chunk::new(ivec2(number(node, "x")?, number(node, "y")?), node, node);
            chunks.map(placed).collect::<Result<_>>()?
        } else {
            vec![Chunk::new(IVec2::ZERO, layer, data)?]
        };
        let min = chunks.iter().map(|chunk| chunk.min).reduce(IVec2::min).unwrap_or_default();
        let size = chunks.iter().map(|chunk| chunk.min + chunk.size).fold(min, IVec2::max) - min;
        let area = |size: IVec2| size.as_u64vec2().element_product();
        *spent += area(size).max(chunks.iter().map(|chunk| area(chunk.size)).sum());
        ensure!(*spent <= MOST_CELLS, "it is over the limit of {MOST_CELLS} cells");

        let mut cells = vec![0; area(size) as usize];
        for chunk in chunks {
            let ids = decode(data, chunk.holder, area(chunk.size) as usize)?;
            let corner = chunk.min - min;
            for (y, row) in (corner.y..).zip(ids.chunks(chunk.size.x as usize)) {
                cells[(y * size.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
            }
        }
        Ok(Self { min, size, cells })
    }
}

impl<'a, 'text> Chunk<'a, 'text> {
    fn new(min: IVec2, frame: Node, holder: Node<'a, 'text>) -> Result<Self> {
        let size = ivec2(number(frame, "width")?, number(frame, "height")?);
        ensure!(size.min_element() > 0, "a layer has no cells");
        let is_near = [min.x, min.y, size.x, size.y].iter().all(|far| far.unsigned_abs() <= FARTHEST_CELL);
        ensure!(is_near, "it is over the limit of {FARTHEST_CELL} cells a side");
        Ok(Self { min, size, holder })
    }
}

/// Stops one cell past `count`, so that a few packed bytes cannot fill the memory.
fn decode(data: Node, holder: Node, count: usize) -> Result<Vec<u32>> {
    let text = holder.text().unwrap_or_default();
    let id = |digits: &str| digits.trim().parse::<u32>().context("a layer's cells are damaged");
    let ids: Vec<_> = match data.attribute("encoding") {
        None => {
            let tiles = holder.children().filter(|node| node.has_tag_name("tile"));
            tiles.map(|tile| tile.attribute("gid").map_or(Ok(0), id)).collect::<Result<_>>()?
        }
        Some("csv") => text.split(',').take(count + 1).map(id).collect::<Result<_>>()?,
        Some("base64") => {
            let bytes = unpack(text, data.attribute("compression").unwrap_or_default(), 4 * (count + 1))
                .context("a layer's cells are damaged")?;
            bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()
        }
        Some(other) => bail!("`{other}` is not one of Tiled's encodings; save the map with CSV layers"),
    };
    ensure!(ids.len() >= count, "a layer has fewer cells than its size calls for");
    ensure!(ids.len() == count, "a layer's data is over the limit of {count} cells that its size sets");
    Ok(ids)
}

fn unpack(base64: &str, compression: &str, most_bytes: usize) -> Result<Vec<u8>> {
    let packed =
        base64::engine::general_purpose::STANDARD.decode(String::from_iter(base64.split_whitespace()))?;
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..])?),
        other => bail!("`{other}` is not one of Tiled's compressions; save the map with CSV layers"),
    };
    let mut bytes = Vec::new();
    reader.take(most_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
