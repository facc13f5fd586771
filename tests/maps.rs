//! Tiled maps: small files of our own for each rule, and other people's files where the corpus is present.

pub mod support;

use std::fs;
use std::io::Read;
use std::path::Path;

use base64::prelude::*;
use glam::{ivec2, vec2};
use serde_json::Value;
use shinar::assets::Source;
use shinar::assets::map::{Content, Map, Reader, Shape};
use shinar::frame::canvas::Rect;
use tempfile::TempDir;

/// Its image is 160 pixels square: room for three tiles a side, but not for spacing after the third.
const SHEET: &str = r#"<tileset firstgid="1" name="sheet" tilewidth="50" tileheight="50" margin="2" spacing="4">
    <tileoffset x="3" y="-7"/><image source="tiles/one.png"/></tileset>"#;

fn tmx(attributes: &str, body: &str) -> String {
    let orientation = if attributes.contains("orientation") { "" } else { r#"orientation="orthogonal""# };
    format!(
        r#"<map version="1.10" {orientation} {attributes} width="2" height="2" tilewidth="50" tileheight="50">{body}</map>"#
    )
}

fn layer(cells: &str) -> String {
    format!(r#"<layer name="ground" width="2" height="2"><data encoding="csv">{cells}</data></layer>"#)
}

/// A folder with one picture in `tiles/`, and these files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::with_prefix("cartes é ").unwrap();
    fs::create_dir(folder.path().join("tiles")).unwrap();
    fs::write(folder.path().join("tiles/one.png"), include_bytes!("../art/rays/prism.png")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn read(text: &str, others: &[(&str, &str)]) -> anyhow::Result<Map> {
    let folder = folder(&[&[("level.tmx", text)], others].concat());
    Source::open(&folder.path().join("level.tmx"))?.parse(|source| Reader::default().read(source))
}

/// The exit status and JSON of `shinar check`.
fn check(path: &Path) -> (i32, Value) {
    let output =
        support::shinar(TempDir::new().unwrap().path()).args(["check", "--json"]).arg(path).output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn all_four_flag_bits_are_masked_on_cells_and_on_objects() {
    let second =
        SHEET.replace(r#"firstgid="1""#, r#"firstgid="10" class="other""#).replace("x=\"3\"", "x=\"9\"");
    let objects = format!(r#"<objectgroup><object id="1" gid="{}"/></objectgroup>"#, 0x9000_0002u32);
    let cells = layer(&format!("2,{},{},0", 0xf000_0002u32, 0x1000_0000));
    let map = read(&tmx("", &format!("{SHEET}{second}{cells}{objects}")), &[]).unwrap();
    let [plain, flipped] = [0, 1].map(|x| map.grids().next().unwrap().get(ivec2(x, 0)).unwrap());
    assert_eq!((map.tile_count(), map.tiles.len()), (2, 1));
    assert!(flipped.flip_x && flipped.flip_y && flipped.flip_diagonal && !plain.flip_x);
    assert!(
        matches!(map.objects().next().unwrap().shape, Shape::Tile(cell) if cell.tile == plain.tile && cell.flip_x)
    );
}

#[test]
fn margin_spacing_and_offset_are_honoured_with_no_spacing_after_the_last_column() {
    let map = read(&tmx("", &format!("{SHEET}{}", layer("3,4,9,0"))), &[]).unwrap();
    let corners: Vec<_> = map.tiles.iter().map(|tile| tile.part.min).collect();
    assert_eq!(corners, [vec2(110.0, 2.0), vec2(2.0, 56.0), vec2(110.0, 110.0)]);
    assert_eq!(map.tiles[0].offset, vec2(3.0, -7.0));
}

#[test]
fn ids_in_a_collection_may_have_gaps_and_exceed_its_count() {
    let tiles = r#"<tileset firstgid="1" name="few" tilewidth="9" tileheight="9" tilecount="1" columns="0">
        <tile id="40" x="10" y="20" width="30" height="40"><image source="tiles/one.png"/></tile></tileset>"#;
    let map = read(&tmx("", &format!("{tiles}{}", layer("41,0,0,0"))), &[]).unwrap();
    assert_eq!(map.tiles[0].part, Rect::new(10.0, 20.0, 30.0, 40.0));
}

#[test]
fn tile_objects_stand_on_their_anchor_and_other_objects_hang_from_it() {
    let corner = |attributes: &str, alignment: &str, object: &str| {
        let sheet = SHEET
            .replace("name=", &format!("{alignment} name="))
            .replace(r#"x="3" y="-7""#, r#"x="0" y="0""#);
        let objects = format!(
            r#"<objectgroup><object id="1" {object} x="100" y="100" width="20" height="40"/></objectgroup>"#
        );
        read(&tmx(attributes, &(sheet + &objects)), &[]).unwrap().objects().next().unwrap().bounds().min
    };
    assert_eq!(corner("", "", ""), vec2(100.0, 100.0));
    assert_eq!(corner("", "", r#"gid="1""#), vec2(100.0, 60.0));
    assert_eq!(corner("", r#"objectalignment="center""#, r#"gid="1""#), vec2(90.0, 80.0));
    assert_eq!(corner(r#"orientation="isometric""#, "", r#"gid="1""#), vec2(40.0, 60.0));
}

#[test]
fn each_path_is_relative_to_the_file_that_names_it_and_file_properties_are_never_opened() {
    let tileset = SHEET.replace("tiles/one.png", "one.png");
    let template =
        r#"<template><tileset firstgid="1" source="set.tsx"/><object gid="2" type="Door"/></template>"#;
    let body = r#"<properties><property name="Next" type="file" value="gone.tmx"/></properties>
        <objectgroup><object id="1" template="tiles/door.tx"/></objectgroup>"#;
    let windows = format!("\u{feff}{}", tmx("", body).replace('\n', "\r\n"));
    let map = read(&windows, &[("tiles/set.tsx", &tileset), ("tiles/door.tx", template)]).unwrap();
    assert_eq!(
        (map.properties.text("next"), &*map.objects().next().unwrap().class),
        (Some("gone.tmx"), "door")
    );
    assert_eq!(map.tiles[0].part.min, vec2(56.0, 2.0));
}

#[test]
fn an_infinite_map_s_bounds_come_from_its_chunks() {
    let chunk = format!(r#"<chunk x="-32" y="-16" width="16" height="16">{}</chunk>"#, ["1"; 256].join(","));
    let map = read(&tmx(r#"infinite="1""#, &format!("{SHEET}{}", layer(&chunk))), &[]).unwrap();
    assert_eq!((map.cells(), map.tile_count()), ([ivec2(-32, -16), ivec2(-16, 0)], 256));
}

#[test]
fn layers_saved_as_xml_are_read() {
    let cells = layer(r#"<tile gid="1"/><tile/><tile/><tile gid="2"/>"#).replace(r#" encoding="csv""#, "");
    assert_eq!(read(&tmx("", &format!("{SHEET}{cells}")), &[]).unwrap().tile_count(), 2);
}

#[test]
fn packed_cells_are_read_but_never_unpacked_past_their_layer_s_size() {
    for (cells, fits) in [(4, true), (1 << 20, false)] {
        let bytes = 1u32.to_le_bytes().repeat(cells);
        let level = flate2::Compression::fast();
        let packers: [(_, Box<dyn Read>); 3] = [
            ("zlib", Box::new(flate2::read::ZlibEncoder::new(&bytes[..], level))),
            ("gzip", Box::new(flate2::read::GzEncoder::new(&bytes[..], level))),
            ("zstd", Box::new(zstd::stream::read::Encoder::new(&bytes[..], 1).unwrap())),
        ];
        for (way, mut packer) in packers {
            let mut packed = Vec::new();
            packer.read_to_end(&mut packed).unwrap();
            let cells = layer(&BASE64_STANDARD.encode(packed))
                .replace("csv", &format!(r#"base64" compression="{way}"#));
            match read(&tmx("", &format!("{SHEET}{cells}")), &[]) {
                Ok(map) => assert!(fits && map.tile_count() == 4),
                Err(error) => {
                    assert!(!fits && format!("{error:#}").contains("limit of 4 cells"), "{error:#}")
                }
            }
        }
    }
}

#[test]
fn a_template_counts_towards_the_size_limit_at_each_use() {
    let template = format!(r#"<template><object name="{}"/></template>"#, "x".repeat(20_000));
    let uses = |count| {
        let objects = r#"<object template="long.tx"/>"#.repeat(count);
        read(&tmx("", &format!("<objectgroup>{objects}</objectgroup>")), &[("long.tx", &template)])
    };
    assert_eq!(uses(20).unwrap().objects().count(), 20);
    assert!(format!("{:#}", uses(2000).unwrap_err()).contains("map size limit"));
}

#[test]
fn a_map_s_images_are_all_measured_before_any_is_decoded() {
    // It says that it is 4096 pixels square, but decoding would find it damaged.
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 4096, 4096).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, b"no pixels").unwrap();
    drop(writer);
    let error = |count: usize, last: &[u8]| {
        let layers = (0..count).map(|at| format!(r#"<imagelayer><image source="{at}.png"/></imagelayer>"#));
        let folder = folder(&[("level.tmx", &tmx("", &layers.collect::<String>()))]);
        for at in 0..count {
            fs::write(folder.path().join(format!("{at}.png")), if at + 1 < count { &png } else { last })
                .unwrap();
        }
        let map = Reader::default().read(&Source::open(&folder.path().join("level.tmx")).unwrap());
        format!("{:#}", map.unwrap_err())
    };
    assert!(error(1, &png).contains("damaged"));
    assert!(error(5, &png).contains("limit of 67108864 pixels"));
    assert!(error(4, &png[..png.len() - 12]).contains("3.png: it is cut short"));
}

#[test]
fn an_image_layer_has_its_own_picture_with_its_colour_made_clear() {
    let picture = |key| format!(r#"<imagelayer><image source="tiles/one.png" {key}/></imagelayer>"#);
    let pixels = |key| {
        let map = read(&tmx("", &format!("{SHEET}{}{}", layer("1,0,0,0"), picture(key))), &[]).unwrap();
        let Content::Image(Some(image)) = &map.layers[1].content else { panic!("it has no picture") };
        image.pixels().to_vec()
    };
    let plain = pixels(String::new());
    let solid = plain.iter().position(|pixel| pixel[3] == 255).unwrap();
    let key = format!(r#"trans="{:06x}""#, u32::from_be_bytes(plain[solid]) >> 8);
    assert_eq!((plain.len(), pixels(key)[solid]), (160 * 160, [0; 4]));
}

#[test]
fn an_overlong_map_is_refused_before_its_text_is_decoded() {
    // Each of these bytes would become three.
    let error = |count| Reader::default().read(&Source::in_memory("a.tmx", vec![0xff; count])).unwrap_err();
    assert!(error(11 << 20).to_string().contains("not XML"));
    assert!(error(33 << 20).to_string().contains("map size limit"));
}

#[test]
fn a_picture_is_found_in_another_letter_case() {
    let sheet = SHEET.replace("tiles/one.png", "Tiles/ONE.png");
    assert_eq!(read(&tmx("", &(sheet + &layer("1,\r\n\r\n2,0,0"))), &[]).unwrap().tile_count(), 2);
}

#[test]
fn a_broken_map_gives_its_file_and_cause() {
    let looped = r#"<template><object template="loop.tx"/></template>"#;
    for (body, cause) in [
        (format!("{SHEET}{}", layer("1,1,1")), "fewer cells"),
        (format!("{SHEET}{}", layer("1,1,1,77")), "no tile 76"),
        (format!("{}{}", SHEET.replace("one.png", "gone.png"), layer("1,1,1,1")), "gone.png"),
        (r#"<tileset firstgid="1" source="gone.tsx"/>"#.into(), "gone.tsx"),
        (layer("0").replace("width=\"2\"", "width=\"4000000\""), "limit"),
        (r#"<objectgroup><object template="loop.tx"/></objectgroup>"#.into(), "loop.tx"),
        (r#"<objectgroup><object x="NaN"/></objectgroup>"#.into(), "not a number"),
        (r#"<group name="/>">"#.repeat(100) + &"</group>".repeat(100), "nesting limit"),
        ("<objectgroup/>".repeat(257), "256 layers"),
        (format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(20_001)), "20000 objects"),
        (r#"<!ENTITY a "b">"#.into(), "entities"),
        ("<layer".into(), "not XML"),
    ] {
        let error = format!("{:#}", read(&tmx("", &body), &[("loop.tx", looped)]).unwrap_err());
        assert!(error.contains("level.tmx") && error.contains(cause), "{error}");
    }
}

#[test]
fn check_says_what_keeps_a_tomb_from_being_played() {
    let sun = r#"<object id="1" type="Sun" x="25" y="25"/>"#;
    for (objects, problem) in [
        (sun.to_owned(), "no scarab"),
        (format!(r#"{sun}<object id="2" type="scarab" x="75" y="25"/>"#), "starts solved"),
        (format!(r#"{sun}<object id="2" type="scarab" x="25" y="75"/>"#), "no arrangement"),
        (format!(r#"{sun}<object id="2" type="scrab"/>"#), "object 2 (scrab)"),
    ] {
        let folder = folder(&[("LEVEL.TMX", &tmx("", &format!("<objectgroup>{objects}</objectgroup>")))]);
        let (status, report) = check(&folder.path().join("LEVEL.TMX"));
        assert!(status == 0 && report["problems"][0].as_str().unwrap().contains(problem), "{report}");
    }
}

#[test]
fn check_reads_each_kind_of_the_game_s_own_files_and_refuses_others() {
    let own = |path| check(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    for (path, key) in [
        ("models/watcher.glb", "triangles"),
        ("audio/effects/fry-cooked.ogg", "seconds"),
        ("tables/fry.toml", "table"),
        ("tables/sketch.toml", "table"),
        ("tables/palettes.toml", "table"),
        ("tables/weapons.toml", "table"),
    ] {
        let (status, report) = own(path);
        assert!(status == 0 && !report[key].is_null(), "{path}: {report}");
    }
    assert_eq!([own("LICENSE-MIT").0, own("gone.tmx").0], [1, 1]);
}

#[test]
fn every_map_in_the_corpus_gives_its_counts() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus");
    let Ok(table) = fs::read_to_string(corpus.join("expected.tsv")) else { return };
    for row in table.lines().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|row| row[1] == "tiled")
    {
        let (_, report) = check(&corpus.join(row[0]));
        assert_eq!(
            ["width", "height", "tiles", "objects"].map(|key| report[key].to_string()),
            row[2..6],
            "{report}"
        );
    }
}
