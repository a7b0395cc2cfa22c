//! What a header says its table is: plain strings and fixed-width numbers, so that no change to the crate's own types
//! can move a byte.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::format::BLOCK;
use super::{TableId, TableKind};
use crate::rules::{ById, Format1Rules, Rules, RulesBuilder};

/// The newest format. Rules that format 1 can express are still written in that.
pub const VERSION: u32 = 2;

#[derive(Clone, Debug)]
pub struct Identity {
    rules: StoredRules,
    kind: String,
    pub value_bytes: u64,
}

#[derive(Clone, Debug)]
enum StoredRules {
    Format1(HouseRules),
    Format2(AnySheet),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct HouseRules {
    game: String,
    mode: String,
    dice: u8,
    boxes: Vec<String>,
    bonus_threshold: u16,
    bonus_points: u16,
    yatzy_points: u16,
    yatzy_adds_pips: bool,
    four_as_two_pairs: bool,
    five_as_full_house: bool,
    joker: Option<String>,
    extra_points: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct AnySheet {
    /// This alone tells the rules from others.
    content: String,
    /// Keys and values of a sheet with that content, for listing.
    keys: Vec<(String, String)>,
}

fn encoding() -> impl bincode::config::Config {
    bincode::config::standard().with_little_endian().with_fixed_int_encoding().with_limit::<BLOCK>()
}

fn named<T: ById>(id: &str) -> Option<T> {
    T::ALL.iter().copied().find(|each| each.id() == id)
}

impl Identity {
    pub fn new(id: &TableId, value_bytes: u64) -> Self {
        let content = id.rules.content();
        let any_sheet = || AnySheet { content: content.as_str().into(), keys: id.rules.unworded().key_values() };
        let rules = match content.format_1() {
            Some(settings) => StoredRules::Format1(HouseRules::new(&settings)),
            None => StoredRules::Format2(any_sheet()),
        };
        Self { rules, kind: id.kind.id().into(), value_bytes }
    }

    pub fn version(&self) -> u32 {
        if matches!(self.rules, StoredRules::Format1(_)) { 1 } else { 2 }
    }

    pub fn encode(&self, room: &mut [u8]) -> Result<usize, bincode::error::EncodeError> {
        let Self { kind, value_bytes, .. } = self;
        match &self.rules {
            StoredRules::Format1(rules) => {
                bincode::serde::encode_into_slice((rules, kind, value_bytes), room, encoding())
            }
            StoredRules::Format2(rules) => {
                // A sheet with very many alternatives has no room for its keys, and so cannot be listed by its rules.
                let bare = AnySheet { content: rules.content.clone(), keys: Vec::new() };
                let mut encode =
                    |rules| bincode::serde::encode_into_slice((rules, kind, value_bytes), room, encoding());
                encode(rules).or_else(|_| encode(&bare))
            }
        }
    }

    pub fn decode(version: u32, bytes: &[u8]) -> Option<Self> {
        match version {
            1 => Self::decode_as(bytes, StoredRules::Format1),
            2 => Self::decode_as(bytes, StoredRules::Format2),
            _ => None,
        }
    }

    fn decode_as<T: DeserializeOwned>(bytes: &[u8], format: fn(T) -> StoredRules) -> Option<Self> {
        let ((rules, kind, value_bytes), _) = bincode::serde::decode_from_slice(bytes, encoding()).ok()?;
        Some(Self { rules: format(rules), kind, value_bytes })
    }

    pub fn kind(&self) -> Option<TableKind> {
        named(&self.kind)
    }

    pub fn is_for(&self, rules: &Rules) -> bool {
        match (&self.rules, rules.content().format_1()) {
            (StoredRules::Format1(stored), Some(settings)) => *stored == HouseRules::new(&settings),
            (StoredRules::Format2(stored), None) => stored.content == rules.content().as_str(),
            _ => false,
        }
    }

    /// Rules that the table is for, if there are any.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "no folder is listed"))]
    pub fn rules(&self) -> Option<Rules> {
        let stated = match &self.rules {
            StoredRules::Format1(stored) => stored.read()?.to_builder(),
            StoredRules::Format2(stored) => {
                let mut stated = RulesBuilder::default();
                stored.keys.iter().try_for_each(|(key, value)| stated.set(key, value, None)).ok()?;
                stated
            }
        };
        stated.build().ok().filter(|rules| self.is_for(rules))
    }
}

impl HouseRules {
    fn new(settings: &Format1Rules) -> Self {
        Self {
            game: settings.game.id().into(),
            mode: settings.mode.id().into(),
            dice: settings.game.dice() as u8,
            boxes: settings.game.categories().iter().map(|category| category.id().into()).collect(),
            bonus_threshold: settings.bonus_threshold.into(),
            bonus_points: settings.bonus_points,
            yatzy_points: settings.yatzy_points,
            yatzy_adds_pips: settings.yatzy_adds_pips,
            four_as_two_pairs: settings.four_as_two_pairs,
            five_as_full_house: settings.five_as_full_house,
            joker: settings.joker.map(|joker| joker.id().into()),
            extra_points: settings.game.extra_points(),
        }
    }

    fn read(&self) -> Option<Format1Rules> {
        Some(Format1Rules {
            game: named(&self.game)?,
            mode: named(&self.mode)?,
            bonus_threshold: self.bonus_threshold.try_into().ok()?,
            bonus_points: self.bonus_points,
            yatzy_points: self.yatzy_points,
            yatzy_adds_pips: self.yatzy_adds_pips,
            four_as_two_pairs: self.four_as_two_pairs,
            five_as_full_house: self.five_as_full_house,
            joker: self.joker.as_deref().and_then(named),
        })
    }
}
