//! Reads a TOML table of figures, and gives the line and cause of any fault in it.
//!
//! Keys, and values that choose from a list, may be in any letter case; text is kept as written. Every number
//! is finite. Narrower bounds go on the field: `#[serde(deserialize_with = "table::positive")]`.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::{Index, Range};

use anyhow::{Result, anyhow, ensure};
use serde::de::{DeserializeOwned, Error, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Files, Source};

const LARGEST_TABLE: usize = 1 << 20;
const LARGEST_NUMBER: f64 = 1e6;

/// Reads `tables/NAME.toml`, from the player's mods if it is there and sound.
pub fn load<T: DeserializeOwned>(files: &Files, name: &str) -> Result<T> {
    files.load(&format!("tables/{name}"), &["toml"], read)
}

pub fn read<T: DeserializeOwned>(source: &Source) -> Result<T> {
    ensure!(
        source.bytes.len() <= LARGEST_TABLE,
        "it is over the table size limit of {} MiB",
        LARGEST_TABLE >> 20
    );
    let text = source.text();
    parse(&text).map_err(|Fault { span, cause }| {
        let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        anyhow!("line {line}: {cause}")
    })
}

struct Fault {
    span: Range<usize>,
    cause: String,
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        Self { span: error.span().unwrap_or_default(), cause: error.message().to_owned() }
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let mut root = DeTable::parse(text)?;
    visit(root.get_mut(), &mut |_, value| check_number(value))?;
    // Only `T` knows which fields are choices and which are text. So when it refuses a word, every word under
    // that key is put in lower case and it is asked again, which can happen once for each of its fields.
    loop {
        let fault = match T::deserialize(root.clone().into_deserializer()) {
            Ok(table) => return Ok(table),
            Err(error) => Fault::from(error),
        };
        let mut refused = None;
        visit(root.get_mut(), &mut |key, value| {
            let capitals = value
                .get_ref()
                .as_str()
                .is_some_and(|word| word.bytes().any(|byte| byte.is_ascii_uppercase()));
            if capitals && value.span() == fault.span {
                refused = Some(key.to_owned());
            }
            Ok(())
        })?;
        let Some(refused) = refused else { return Err(fault) };
        visit(root.get_mut(), &mut |key, value| {
            if let (true, DeValue::String(word)) = (key == refused, value.get_mut()) {
                word.to_mut().make_ascii_lowercase();
            }
            Ok(())
        })?;
    }
}

type Visitor<'a> = dyn FnMut(&str, &mut Spanned<DeValue<'_>>) -> Result<(), Fault> + 'a;

/// Shows `visitor` each plain value, with its key. The keys are put in lower case on the way.
fn visit(table: &mut DeTable<'_>, visitor: &mut Visitor<'_>) -> Result<(), Fault> {
    for (mut key, mut value) in std::mem::take(table) {
        key.get_mut().to_mut().make_ascii_lowercase();
        if table.contains_key(&key) {
            return Err(Fault { span: key.span(), cause: format!("`{}` is given twice", key.get_ref()) });
        }
        visit_value(key.get_ref(), &mut value, visitor)?;
        table.insert(key, value);
    }
    Ok(())
}

fn visit_value(key: &str, value: &mut Spanned<DeValue<'_>>, visitor: &mut Visitor<'_>) -> Result<(), Fault> {
    match value.get_mut() {
        DeValue::Table(table) => visit(table, visitor),
        DeValue::Array(array) => array.iter_mut().try_for_each(|value| visit_value(key, value, visitor)),
        _ => visitor(key, value),
    }
}

fn check_number(value: &Spanned<DeValue<'_>>) -> Result<(), Fault> {
    let number = match value.get_ref() {
        DeValue::Float(number) => number.as_str().parse().ok(),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).ok().map(|whole| whole as f64)
        }
        _ => return Ok(()),
    };
    if number.is_some_and(|number: f64| number.abs() <= LARGEST_NUMBER) {
        return Ok(());
    }
    Err(Fault { span: value.span(), cause: format!("it is not a number within {LARGEST_NUMBER} of zero") })
}

/// Reads a field that must pass a test; `wanted` completes "it must be ...".
pub fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
    wanted: &str,
    test: impl FnOnce(&T) -> bool,
) -> Result<T, D::Error> {
    let value = T::deserialize(field)?;
    if test(&value) { Ok(value) } else { Err(D::Error::custom(format_args!("it must be {wanted}"))) }
}

pub fn positive<'de, D: Deserializer<'de>>(field: D) -> Result<f32, D::Error> {
    checked(field, "at least 0.001", |&number| number >= 0.001)
}

pub fn not_negative<'de, D: Deserializer<'de>>(field: D) -> Result<f32, D::Error> {
    checked(field, "0 or more", |&number| number >= 0.0)
}

pub fn share<'de, D: Deserializer<'de>>(field: D) -> Result<f32, D::Error> {
    checked(field, "from 0 to 1", |number| (0.0..=1.0).contains(number))
}

/// A list of at least one and at most `MOST`.
pub fn list<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Vec<T>, D::Error> {
    checked(field, &format!("a list of 1 to {MOST}"), |list: &Vec<T>| (1..=MOST).contains(&list.len()))
}

/// One row for every variant of the enum `K`.
#[derive(Clone, Debug)]
pub struct Rows<K, T>(Vec<T>, PhantomData<K>);

impl<K: IntoEnumIterator + PartialEq, T> Index<K> for Rows<K, T> {
    type Output = T;

    fn index(&self, key: K) -> &T {
        &self.0[K::iter().take_while(|each| *each != key).count()]
    }
}

impl<'de, K, T> Deserialize<'de> for Rows<K, T>
where
    K: Deserialize<'de> + IntoEnumIterator + Ord + Into<&'static str>,
    T: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(table: D) -> Result<Self, D::Error> {
        let mut rows = BTreeMap::<K, T>::deserialize(table)?;
        let rows = K::iter().map(|key| rows.remove(&key).ok_or_else(|| D::Error::missing_field(key.into())));
        Ok(Self(rows.collect::<Result<_, _>>()?, PhantomData))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Kiln {
        name: String,
        fuel: Vec<Fuel>,
        #[serde(deserialize_with = "positive")]
        heat: f32,
    }

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    enum Fuel {
        Reed,
        Dung,
    }

    fn kiln(text: &str) -> Result<Kiln, String> {
        Source::in_memory("kiln.toml", text).parse(read).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_bom_crlf_empty_lines_and_letter_case_change_nothing_but_text() {
        let clean = kiln("name = 'Ur'\nfuel = ['reed', 'dung']\nheat = 2\n").unwrap();
        assert_eq!(clean.name, "Ur");
        assert_eq!(kiln("\u{feff}Name = 'Ur'\r\n\r\nFUEL = ['Reed', 'DUNG']\r\nHeat = 2.0\r\n"), Ok(clean));
    }

    #[test]
    fn a_fault_is_given_with_its_file_line_and_cause() {
        for (last_line, cause) in [
            ("heat = 0", "at least 0.001"),
            ("heat = nan", "not a number"),
            ("heat = 'hot'", "invalid type"),
            ("haet = 2", "unknown field `haet`"),
            ("fuel = 'dung'", "duplicate key"),
        ] {
            let error = kiln(&format!("name = 'Ur'\nfuel = ['reed', 'dung']\n{last_line}")).unwrap_err();
            assert!(error.starts_with("kiln.toml: line 3: ") && error.contains(cause), "{error}");
        }
    }
}
