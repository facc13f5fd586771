//! Reading SVG drawings, and comparing them with Inkscape: `cargo test --test drawings -- --ignored --nocapture`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use glam::{Affine2, vec2};
use serde_json::Value;
use shinar::assets::drawing::Drawing;
use shinar::assets::{Files, Source, image};
use shinar::flat::{self, Mode, Opening, Outcome, kit};
use shinar::frame::Skill;
use shinar::frame::canvas::{Canvas, Colour, Rect};
use shinar::gl::Offscreen;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const CANVAS: &str = r#"width="1920" height="1080""#;

fn svg(size: &str, body: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
             xmlns:i="http://www.inkscape.org/namespaces/inkscape" {size}>{body}</svg>"#
    )
}

fn read(text: &str) -> anyhow::Result<Drawing> {
    Drawing::parse(&Source::in_memory("drawing.svg", text), None)
}

fn drawings_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn assert_near(found: Rect, wanted: Rect) {
    assert!(found.min.distance(wanted.min) + found.max.distance(wanted.max) < 0.1, "{found:?}");
}

#[test]
fn hidden_layers_stay_hidden_whether_by_style_or_by_attribute() {
    let hidings = [r#"style="display:none""#, r#"display="none""#, r#"visibility="hidden""#, ""];
    let layers =
        hidings.map(|how| format!(r#"<g i:groupmode="layer" {how}><rect width="9" height="9"/></g>"#));
    assert_eq!(read(&svg(CANVAS, &layers.concat())).unwrap().shapes.len(), 1);
}

#[test]
fn units_and_the_view_box_are_applied_once() {
    let size = r#"width="254mm" height="5in" viewBox="10 10 200 100""#;
    let drawing = read(&svg(size, r#"<rect x="10" y="10" width="100" height="50"/>"#)).unwrap();
    assert!(drawing.size.distance(vec2(960.0, 480.0)) < 0.01);
    assert_near(drawing.shapes[0].bounds(), Rect::new(0.0, 60.0, 960.0, 480.0));
}

#[test]
fn a_clone_takes_every_ancestor_s_transform_and_its_original_s_label() {
    let body = r##"<defs><rect id="brick" i:label="LOOSE" width="10" height="20" transform="translate(1 0)"/></defs>
        <g transform="translate(100 0)"><g transform="scale(2)"><use xlink:href="#brick" y="5"/></g></g>"##;
    let shapes = read(&svg(CANVAS, body)).unwrap().shapes;
    assert_near(shapes[0].bounds(), Rect::new(102.0, 10.0, 20.0, 40.0));
    assert_eq!(shapes[0].names[0].label, "loose");
}

#[test]
fn a_layer_names_each_object_apart_and_a_group_names_one_whole() {
    let two = r#"<rect width="9" height="9"/><rect width="5" height="5"/>"#;
    let body = format!(r#"<g i:groupmode="layer" i:label="A">{two}</g><g i:label="B">{two}</g>"#);
    let shapes = read(&svg(CANVAS, &body)).unwrap().shapes;
    let together = |first: usize| shapes[first].names[0].object == shapes[first + 1].names[0].object;
    assert!(!together(0) && together(2));
}

#[test]
fn a_hole_is_left_open_by_the_even_odd_rule_alone() {
    for (rule, area) in [("evenodd", 7500.0), ("nonzero", 10_000.0)] {
        let body = format!(r#"<path fill-rule="{rule}" d="M0 0h100v100H0zM25 25h50v50H25z"/>"#);
        let shapes = read(&svg(CANVAS, &body)).unwrap().shapes;
        assert_eq!(shapes[0].fill.as_ref().unwrap().0.signed_area().abs(), area);
    }
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_read_the_same() {
    let clean = svg(CANVAS, "<title>Žába\nskáče</title>\n<circle i:label='Sun' r='9'/>");
    let windows = format!("\u{feff}\r\n{}", clean.replace('\n', "\r\n"));
    assert_eq!(
        format!("{:?}", read(&windows).unwrap().shapes[0].names),
        r#"[Name { label: "sun", object: 1 }]"#
    );
    assert_eq!(read(&windows).unwrap().title, read(&clean).unwrap().title);
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let body = r##"<text>Hi</text><image href="a.png"/><filter id="f"><feGaussianBlur stdDeviation="2"/></filter>
        <linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient>
        <rect width="9" height="9" fill="url(#g)" filter="url(#f)"/>"##;
    let left_out = read(&svg(CANVAS, body)).unwrap().left_out;
    let kinds: Vec<_> = left_out.iter().map(|what| what.split(' ').next().unwrap()).collect();
    assert_eq!(kinds, ["filters", "gradients", "pictures", "text"]);
}

#[test]
fn a_drawing_past_a_limit_is_refused_by_name() {
    let mut rng = fastrand::Rng::with_seed(1);
    let scribble: String = (0..1500).map(|_| format!(" {} {}", rng.u32(..1920), rng.u32(..1080))).collect();
    let cases = [
        (" ".repeat(9 << 20), "size limit"),
        ("<g>".repeat(5000) + &"</g>".repeat(5000), "nesting limit"),
        (r#"<path d="M0 0h9v9"/>"#.repeat(20_001), "20000 shapes"),
        (format!(r#"<path d="M0 0{}"/>"#, "h9h-9".repeat(1_250_001)), "2500000 points"),
        (format!(r#"<path d="M0 0{scribble}"/>"#), "65535 corners"),
        (format!(r#"<path id="a" d="M0 0{scribble}"/>"#) + &r##"<use href="#a"/>"##.repeat(4000), "clones"),
        (r#"<path d="M0 0h999" stroke="red" stroke-dasharray="0 .002"/>"#.repeat(99), "2500000 points"),
        (format!(r#"<path d="M0 0{}"/>"#, "l.01 999l.01-998.99".repeat(20_000)), "side by side"),
        (
            format!("<g {}/>", String::from_iter((0..65).map(|at| format!("xmlns:n{at}='n' ")))),
            "64 namespaces",
        ),
        (r#"<circle r="1e9"/>"#.to_owned(), "100 pages"),
    ];
    for (body, limit) in cases {
        let error = read(&svg(CANVAS, &body)).map(drop).unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
    }
}

/// Twenty elements, with ids from `e0`, in each of which `NEXT` stands for a link to the one after it.
fn chain(tag: &str, content: &str) -> String {
    let link = |at| {
        format!(r#"<{tag} id="e{at}" {}</{tag}>"#, content.replace("NEXT", &format!("url(#e{})", at + 1)))
    };
    (0..20).map(link).collect()
}

#[test]
fn markers_and_styles_are_weighed_before_they_are_copied_out() {
    let (zigzag, dot) = (format!(r#"d="M0 0{}""#, "h9v9".repeat(50)), r#"<circle r="1"/>"#);
    let crowd = format!(r#"<marker id="m">{}</marker>"#, dot.repeat(2000));
    let shape = format!("<path {zigzag}/>").repeat(20);
    for body in [
        chain("marker", &format!(r#"><path {zigzag} marker-mid="NEXT"/>"#)),
        chain("marker", r#"><path d="M0 0h9" style="marker-start: NEXT; marker-end: NEXT"/>"#),
        format!(r#"{crowd}<g style="marker:url( '#m' )">{shape}</g>"#),
        format!("{crowd}<style>path {{ marker-mid: url(#m) }}</style>{shape}"),
        format!("<style>{}a{{{}}}</style>{dot}", "a,".repeat(20_000), "x:y;".repeat(20_000)),
        format!("<style>a {}{{x:y}}</style>{}{}", "g ".repeat(20), "<g>".repeat(60), "</g>".repeat(60)),
        format!(r#"<g stroke-dasharray="{}">{}</g>"#, "1 ".repeat(50_000), dot.repeat(1000)),
        format!("<linearGradient>{}</linearGradient>", "<stop/>".repeat(5000)),
    ] {
        let error = read(&svg(CANVAS, &body)).map(drop).unwrap_err();
        assert!(error.to_string().contains("markers and styles copied out"), "{error}");
    }
    let arrow =
        format!(r#"<marker id="m" overflow="visible">{dot}</marker><path {zigzag} marker-mid="url(#m)"/>"#);
    assert_eq!(read(&svg(CANVAS, &arrow)).unwrap().shapes.len(), 1 + 99);
}

#[test]
fn patterns_masks_clips_and_filters_are_named_but_never_unfolded() {
    for (tag, units, property, named) in [
        ("pattern", r#"width="1" height="1" patternContentUnits="objectBoundingBox""#, "fill", "patterns"),
        ("mask", "", "mask", "masks"),
        ("clipPath", r#"clipPathUnits="objectBoundingBox""#, "clip-path", "clips"),
        ("filter", "", "filter", "filters and blurs"),
    ] {
        let square = format!(r#"<rect width="1" height="1" {property}="NEXT"/>"#);
        let body = chain(tag, &format!("{units}>{}", square.repeat(9))) + &square.replace("NEXT", "url(#e0)");
        let drawing = read(&svg(CANVAS, &body)).unwrap();
        assert_eq!(Vec::from_iter(drawing.left_out), [named]);
        assert!(matches!(&drawing.shapes[..], [shape] if shape.fill.is_some()));
    }
}

#[test]
fn ten_thousand_curved_and_outlined_paths_are_read() {
    let path =
        r#"<path style="fill:#c84;stroke:#000;stroke-width:2" d="M99 99c20-30 40 0 30 20s-40 9-30-20z"/>"#;
    assert_eq!(read(&svg(CANVAS, &path.repeat(10_000))).unwrap().shapes.len(), 10_000);
}

#[test]
fn every_drawing_in_the_corpus_has_its_expected_size() {
    let corpus = Path::new(ROOT).join("../shared/corpus");
    let Ok(expected) = fs::read_to_string(corpus.join("expected.tsv")) else { return };
    for row in expected.lines().map(|line| line.split('\t').collect::<Vec<_>>()).filter(|row| row[1] == "svg")
    {
        let (size, _) =
            flat::check_drawing(&Source::open(&corpus.join(row[0])).unwrap(), &Files::default()).unwrap();
        assert!(size.distance(vec2(row[2].parse().unwrap(), row[3].parse().unwrap())) < 0.01, "{}", row[0]);
    }
}

fn inkscape(drawing: &Path, to: &Path, options: &[String]) {
    let output = Command::new("inkscape").arg(drawing).arg("-o").arg(to).args(options).output();
    assert!(output.expect("Inkscape is installed").status.success());
}

#[test]
#[ignore = "needs Inkscape"]
fn drawings_match_inkscape_s_export_on_95_percent_of_the_pixels_that_either_inks() {
    let (folder, mut gl) = (tempfile::tempdir().unwrap(), Offscreen::new().unwrap());
    let mut unlike = Vec::new();
    for path in [drawings_in("levels/sketch"), drawings_in("../shared/corpus/svg")].concat() {
        let drawing = Drawing::parse(&Source::open(&path).unwrap(), None).unwrap();
        let (size, png) = (drawing.page.size().round(), folder.path().join("export.png"));
        inkscape(
            &path,
            &png,
            &[
                format!("--export-width={}", size.x),
                format!("--export-height={}", size.y),
                "--export-background=white".into(),
                "--export-background-opacity=1".into(),
            ],
        );
        let theirs = image::decode(&fs::read(&png).unwrap()).unwrap();

        let mut canvas = Canvas::default();
        canvas.fill(Colour::WHITE);
        let to_corner =
            Affine2::from_scale(size / drawing.page.size()) * Affine2::from_translation(-drawing.page.min);
        canvas.transformed(to_corner, |canvas| drawing.shapes.iter().for_each(|shape| shape.draw(canvas)));
        let ours = gl.photograph(&canvas).unwrap();

        let rows = ours.as_chunks::<4>().0.chunks(1920).zip(theirs.pixels().chunks(size.x as usize));
        let gap =
            |a: &[u8; 4], b: &[u8; 4]| (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap();
        let pairs = rows.flat_map(|(ours, theirs)| ours.iter().zip(theirs));
        let inked: Vec<_> = pairs.filter(|(a, b)| gap(a, &[255; 4]).max(gap(b, &[255; 4])) > 8).collect();
        let share = inked.iter().filter(|(a, b)| gap(a, b) <= 32).count() as f32 / inked.len() as f32;
        println!("{:.2}% {} {:?}", 100.0 * share, path.file_name().unwrap().display(), drawing.left_out);
        unlike.extend((drawing.left_out.is_empty() && share < 0.95).then_some(path));
    }
    assert_eq!(unlike, [] as [PathBuf; 0]);
}

#[test]
#[ignore = "needs Inkscape"]
fn a_level_saved_again_by_inkscape_plays_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for path in drawings_in("levels/sketch") {
        let again = folder.path().join("again.svg");
        inkscape(&path, &again, &[]);
        let [before, after] = [&path, &again].map(|path| {
            let level = Source::open(path).unwrap();
            let opening =
                Opening { files: &Files::default(), progress: &Value::Null, level: Some(&level), seed: 0 };
            let mut game = Mode::Sketch.open(opening).unwrap();
            assert!(kit::play(&mut *game, Skill::Expert, 60, |game| game.outcome() == Outcome::Won));
            let drawing = Drawing::parse(&level, None).unwrap();
            (game.report(), drawing.title, drawing.description)
        });
        assert_eq!(before, after, "{}", path.display());
    }
}
