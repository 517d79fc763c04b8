//! Reads and writes the settings one by one.
//!
//! Their names come from [`Settings`] itself, so a new setting needs nothing here.

use std::collections::BTreeMap;
use std::path::PathBuf;

use ron::ser::PrettyConfig;

use super::{Action, Control, Dial, Settings};
use crate::store::document::{self, Document};
use crate::store::error::StoreError;
use crate::store::fields::{Fields, parse};
use crate::store::folders::Folders;

/// The RON text of settings other than the bindings, by name.
type Values = BTreeMap<String, String>;

impl Settings {
    /// A setting that cannot be read has its default. One out of range is brought back into it.
    pub(crate) fn load(folders: &Folders, warnings: &mut Vec<StoreError>) -> Self {
        document::load(&SettingsFile(folders), warnings).unwrap_or_default()
    }

    fn values(&self) -> Values {
        let text = ron::to_string(self).unwrap_or_default();
        let mut values = Fields::new(&text).into_values();
        values.retain(|name, _| name != "version" && name != "bindings");
        values.into_iter().map(|(name, value)| (name, value.to_owned())).collect()
    }

    /// `None` if the setting cannot take that value.
    fn with_value(&self, name: &str, value: &str) -> Option<Self> {
        let mut values = self.values();
        values.insert(name.to_owned(), value.to_owned());
        Some(Self { bindings: self.bindings.clone(), ..Self::from_values(&values)? })
    }

    /// The defaults, but for these. `None` if any is wrong.
    fn from_values(values: &Values) -> Option<Self> {
        // The line break ends any comment after a value.
        let text: String = values.iter().map(|(name, text)| format!("{name}:{text}\n,")).collect();
        parse(&format!("({text})"))
    }
}

pub(in crate::store) struct SettingsFile<'a>(pub(in crate::store) &'a Folders);

impl Document for SettingsFile<'_> {
    type Contents = Settings;

    fn path(&self) -> PathBuf {
        self.0.config.join("settings.ron")
    }

    fn lock_folder(&self) -> PathBuf {
        self.0.config.clone()
    }

    fn read(&self, fields: &mut Fields) -> Option<Settings> {
        let mut sound = Values::new();
        for name in Settings::default().values().keys() {
            let check = |value: &str| {
                let alone = Values::from([(name.clone(), value.to_owned())]);
                Settings::from_values(&alone).map(|_| alone)
            };
            sound.extend(fields.take_with(name, check).unwrap_or_default());
        }
        let mut settings = Settings::from_values(&sound).unwrap_or_default();
        for dial in Dial::ALL {
            dial.turn(&mut settings, 0);
        }
        settings.bindings.0 = fields.take_inner("bindings", |bindings| {
            let take = |&action| Some((action, bindings.take(&ron::to_string(&action).ok()?)?));
            Action::ALL.iter().filter_map(take).collect()
        });
        Some(settings)
    }

    fn to_text(settings: &Settings) -> ron::Result<String> {
        ron::ser::to_string_pretty(settings, PrettyConfig::default())
    }
}

/// The settings and bindings that the player has changed, with their new values.
#[derive(Default)]
pub(in crate::store) struct SettingsChange {
    values: Values,
    /// `None` gives an action its defaults again.
    bindings: BTreeMap<Action, Option<Vec<Control>>>,
}

impl SettingsChange {
    pub(in crate::store) fn between(before: &Settings, after: &Settings) -> Self {
        let (old, mut values) = (before.values(), after.values());
        values.retain(|name, value| old.get(name) != Some(value));
        let mut bindings = BTreeMap::new();
        for action in Action::ALL {
            let controls = after.bindings.0.get(action);
            if controls != before.bindings.0.get(action) {
                bindings.insert(*action, controls.cloned());
            }
        }
        Self { values, bindings }
    }

    /// Takes from `other` each setting that is at its default `here`. Bindings can clash with one
    /// another, so they are taken all together, or not at all.
    pub(in crate::store) fn filling_in(here: &Settings, other: &Settings) -> Self {
        let chosen = Self::between(&Settings::default(), here);
        let mut change = Self::between(&Settings::default(), other);
        change.values.retain(|name, _| !chosen.values.contains_key(name));
        if !chosen.bindings.is_empty() {
            change.bindings.clear();
        }
        change
    }

    pub(in crate::store) fn add(&mut self, later: Self) {
        self.values.extend(later.values);
        self.bindings.extend(later.bindings);
    }

    /// Makes the change to whatever is on the disk now.
    pub(in crate::store) fn save(
        &self,
        folders: &Folders,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        document::update(&SettingsFile(folders), warnings, |stored| {
            let mut settings = stored.unwrap_or_default();
            for (name, value) in &self.values {
                settings = settings.with_value(name, value).unwrap_or(settings);
            }
            for (&action, controls) in &self.bindings {
                match controls {
                    Some(controls) => settings.bindings.0.insert(action, controls.clone()),
                    None => settings.bindings.0.remove(&action),
                };
            }
            settings
        })
    }
}
