//! The mods folder, and files that are cut short, as a modder meets them.

pub mod support;

use std::fs;
use std::path::Path;

use shinar::assets::map::{Map, Reader};
use shinar::assets::model::Model;
use shinar::assets::{Files, Source, image, sound};
use tempfile::TempDir;

fn own(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn home_with(files: &[(&str, &[u8])]) -> TempDir {
    let home = TempDir::with_prefix("mon dossier é ").unwrap();
    for (path, bytes) in files {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    home
}

fn files(home: &TempDir) -> Files {
    Files::with_mods(&home.path().join("mods"))
}

fn read_map(source: &Source) -> anyhow::Result<Map> {
    Reader::default().read(source)
}

fn first_chamber(files: &Files) -> Map {
    files.load("levels/rays/01", &["tmx"], read_map).unwrap()
}

fn log_of_a_game(home: &TempDir) -> String {
    let output =
        support::shinar(home.path()).args(["autoplay", "--minutes", "1", "--bot", "idle"]).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// A second of silence, whose header says that it holds `stated` bytes.
fn wav(stated: u32) -> Vec<u8> {
    let format = [16, 1 << 16 | 1, 8000, 16000, 16 << 16 | 2].map(u32::to_le_bytes).concat();
    let lengths = [stated.saturating_add(36), stated].map(u32::to_le_bytes);
    [b"RIFF".as_slice(), &lengths[0], b"WAVEfmt ", &format, b"data", &lengths[1], &[0; 16000]].concat()
}

#[test]
fn a_model_replaces_its_namesake_in_any_letter_case_unless_it_is_bad() {
    let seraph = own("models/seraph.glb");
    let home = home_with(&[("mods/Models/WATCHER.GLB", &seraph), ("mods/models/ophan.glb", &seraph[..999])]);
    let triangles = |files: &Files, name| Model::load(files, name).unwrap().triangles();
    let [watcher, seraph, ophan] =
        ["watcher", "seraph", "ophan"].map(|name| triangles(&Files::default(), name));
    assert!(watcher != seraph && ophan != seraph);
    assert_eq!(["watcher", "ophan"].map(|name| triangles(&files(&home), name)), [seraph, ophan]);
}

#[test]
fn a_level_needs_no_copy_of_the_game_s_tilesets() {
    let home = home_with(&[("mods/levels/rays/01.tmx", &own("levels/rays/02.tmx"))]);
    assert_eq!(first_chamber(&files(&home)).properties.text("title"), Some("Round the Corner"));
    assert!(files(&home).open(&home.path().join("mods/levels/rays/01.tmx")).unwrap().parse(read_map).is_ok());
}

#[test]
fn a_built_in_level_is_drawn_from_a_mod_s_picture_unless_it_is_bad() {
    let barrel = own("art/fry/barrel.png");
    let pixels = image::decode(&barrel).unwrap().pixels().to_vec();
    for (bytes, used) in [(&barrel[..], true), (&barrel[..99], false)] {
        let map = first_chamber(&files(&home_with(&[("mods/art/rays/mirror.png", bytes)])));
        assert_eq!(map.tiles.iter().any(|tile| *tile.image.pixels() == *pixels), used);
    }
}

#[test]
fn a_mod_cannot_name_a_file_outside_its_folder() {
    let home = home_with(&[("mods/models/watcher.gltf", b""), ("mods/Near.bin", b""), ("far.bin", b"")]);
    let (model, far) =
        (files(&home).open_mod("models/watcher", &["gltf"]).unwrap().unwrap(), home.path().join("far.bin"));
    let is_refused =
        |path: &Path| format!("{:#}", model.named(path).unwrap_err()).contains("outside the mods folder");
    assert!(model.named(Path::new("../near.BIN")).is_ok());
    assert!(is_refused(Path::new("../../far.bin")) && is_refused(&far));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(far, home.path().join("mods/models/link.bin")).unwrap();
        assert!(is_refused(Path::new("link.bin")));
    }
}

#[test]
fn a_bad_mod_and_each_file_that_replaces_nothing_are_named() {
    let strays = ["models/wacher.glb", "models/seraph.fbx", "watcher.glb", "audio/effects/fry-toss.4.wav"];
    let used = [
        "Models/Ophan.gltf",
        "Models/Ophan.bin",
        "audio/effects/fry-toss.mp3",
        "audio/effects/fry-toss.2.wav",
    ];
    let paths: Vec<_> =
        strays.iter().chain(&used).chain(&["tables/waves.toml"]).map(|path| format!("mods/{path}")).collect();
    let log =
        log_of_a_game(&home_with(&Vec::from_iter(paths.iter().map(|path| (path.as_str(), b"?".as_slice())))));
    assert!(log.contains("waves.toml: line 1"), "{log}");
    assert_eq!(log.matches("replaces none").count(), strays.len(), "{log}");
    for stray in strays {
        assert!(log.contains(&format!("{} replaces none", stray.rsplit('/').next().unwrap())), "{log}");
    }
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    let reads = |path: &str, bytes: &[u8]| {
        let source = Source::in_memory(path, bytes);
        match path.rsplit('.').next().unwrap() {
            "tmx" => read_map(&source).is_ok(),
            "glb" => Model::parse(&source).is_ok(),
            "png" => image::decode(bytes).is_ok(),
            _ => sound::seconds(&source).is_ok(),
        }
    };
    let paths =
        ["levels/rays/01.tmx", "models/watcher.glb", "art/rays/prism.png", "audio/effects/fry-over.ogg"];
    for (path, bytes) in paths.map(|path| (path, own(path))).into_iter().chain([("quiet.wav", wav(16000))]) {
        assert!(reads(path, &bytes), "{path}");
        for sixteenths in 0..16 {
            assert!(!reads(path, &bytes[..bytes.len() * sixteenths / 16]), "{sixteenths}/16 of {path}");
        }
    }
}

#[test]
fn a_wav_written_through_a_pipe_is_whole_and_an_overlong_one_is_refused_by_its_header() {
    let seconds = |stated| {
        sound::seconds(&Source::in_memory("quiet.wav", wav(stated))).map_err(|error| error.to_string())
    };
    assert_eq!([seconds(u32::MAX), seconds(0x7fff_f000)], [Ok(1.0), Ok(1.0)]);
    assert!(seconds(16000 * 1801).unwrap_err().contains("length limit"));
}

#[test]
fn a_file_over_the_size_limit_is_refused_unread() {
    let home = home_with(&[("vast.glb", b"")]);
    let path = home.path().join("vast.glb");
    fs::File::options().write(true).open(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(format!("{:#}", Source::open(&path).unwrap_err()).contains("file size limit"));
}
