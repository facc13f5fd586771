//! Custom properties, read by name in any letter case and whatever type the author gave them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use tiled::PropertyValue;

use crate::frame::canvas::Colour;

/// A member of a class is called `property.member`. A file's path is only ever text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(BTreeMap<String, String>);

impl Properties {
    /// `name` is in lower case. An empty value counts as none.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// Also reads a reference to an object, as its id.
    pub fn number(&self, name: &str) -> Result<Option<f32>> {
        let parse = |text: &str| {
            let number = text.parse().ok().filter(|number: &f32| number.is_finite());
            number.with_context(|| format!("the property `{name}` must be a number, not `{text}`"))
        };
        self.text(name).map(parse).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        match self.text(name).map(str::to_lowercase).as_deref() {
            Some("true" | "1") => Ok(true),
            Some("false" | "0") | None => Ok(false),
            Some(other) => bail!("the property `{name}` must be true or false, not `{other}`"),
        }
    }

    pub fn colour(&self, name: &str) -> Result<Option<Colour>> {
        let parse = |text: &str| {
            let parsed = text.is_ascii().then(|| text.parse().ok()).flatten().map(colour);
            parsed.with_context(|| format!("the property `{name}` must be a colour, not `{text}`"))
        };
        self.text(name).map(parse).transpose()
    }

    /// About how much memory they take.
    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|(name, value)| name.len() + value.len() + 2 * size_of::<String>()).sum()
    }

    /// Adds `more`, which replace any of the same name.
    pub(super) fn with(mut self, more: &tiled::Properties) -> Self {
        more.iter().for_each(|(name, value)| self.insert(name.trim().to_lowercase(), value));
        self
    }

    fn insert(&mut self, name: String, value: &PropertyValue) {
        let text = match value {
            PropertyValue::BoolValue(flag) => flag.to_string(),
            PropertyValue::FloatValue(number) => number.to_string(),
            PropertyValue::IntValue(number) => number.to_string(),
            PropertyValue::ObjectValue(id) => id.to_string(),
            PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.replace("\r\n", "\n"),
            PropertyValue::ColorValue(tiled::Color { alpha, red, green, blue }) => {
                format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}")
            }
            PropertyValue::ListValue(items) => {
                return (0..)
                    .zip(items)
                    .for_each(|(index, item)| self.insert(format!("{name}.{index}"), item));
            }
            PropertyValue::ClassValue { properties, .. } => {
                let members = properties.iter();
                return members
                    .for_each(|(key, member)| self.insert(format!("{name}.{}", key.to_lowercase()), member));
            }
        };
        self.0.insert(name, text);
    }
}

impl From<&tiled::Properties> for Properties {
    fn from(properties: &tiled::Properties) -> Self {
        Self::default().with(properties)
    }
}

pub(super) fn colour(tiled::Color { alpha, red, green, blue }: tiled::Color) -> Colour {
    Colour::hex(u32::from_be_bytes([0, red, green, blue])).alpha(f32::from(alpha) / 255.0)
}
