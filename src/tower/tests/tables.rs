//! The built-in tables, and faults in a player's.

use super::*;
use crate::assets::Source;

/// Checks a built-in table with one passage changed, and gives the fault and the line that was changed.
fn fault(name: &str, passage: &str, changed: &str) -> (String, usize) {
    let text =
        Files::default().load(&format!("tables/{name}"), &["toml"], |source| Ok(source.text().into_owned()));
    let text = text.unwrap();
    let line = 1 + text[..text.find(passage).unwrap()].matches('\n').count();
    let source = Source::in_memory(format!("{name}.toml"), text.replacen(passage, changed, 1));
    (format!("{:#}", source.parse(Tables::check).unwrap_err()), line)
}

#[test]
fn a_fault_in_any_table_is_given_with_file_line_and_cause() {
    for (name, passage, changed, cause) in [
        ("angels", "radius = 0.7", "radius = -1", "at least"),
        ("angels", "[gleaner]", "[glaener]", "unknown variant `glaener`"),
        ("waves", r#"of = ["herald"]"#, r#"of = ["pigeon"]"#, "unknown variant `pigeon`"),
        ("waves", "count = 2 }", "count = 0 }", "from 1 to 40"),
        ("bosses", r#"attacks = ["summon", "smite"]"#, "attacks = []", "a list of 1 to"),
        ("relics", "{ brick-damage", "{ luck", "unknown variant `luck`"),
        ("wares", "resale = ", "resale = 2", "from 0 to 1"),
        ("defences", "range = 9", "rnage = 9", "unknown field `rnage`"),
        ("rules", "boss_every = 5", "boss_every = 0", "nonzero"),
    ] {
        let (fault, line) = fault(name, passage, changed);
        assert!(
            fault.starts_with(&format!("{name}.toml: line {line}: ")) && fault.contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn the_built_in_tables_hold_the_whole_ascent() {
    assert!(TABLES.waves.storeys.iter().all(|storey| storey.waves.len() == 3) && TABLES.top_storey() == 7);
    assert!(
        TABLES.relics.len() >= 15 && TABLES.relics.values().filter(|relic| relic.is_corrupt()).count() >= 5
    );
    assert_eq!(
        TABLES.bestiary().filter(|entry| !entry.text.is_empty() && !entry.counter.is_empty()).count(),
        11
    );
}
