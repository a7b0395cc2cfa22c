//! The bytes of a table file, as `solver-tables/README.md` documents them.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Fault, TableId, TableKind};
use crate::rules::{Named, RulesBuilder};

#[cfg(target_endian = "big")]
compile_error!("table values are little-endian and are mapped as they are");

const MAGIC: &[u8; 8] = b"YATZYTBL";
const VERSION: u32 = 1;
/// The size of the header, and of each run of values with its own checksum: one page.
pub const BLOCK: usize = 4096;
const FIELDS_AT: usize = MAGIC.len() + 4;
const CHECKSUM_AT: usize = BLOCK - 4;

/// Plain strings and fixed-width numbers, so that no change to the crate's own types can move a byte.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Fields {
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
    kind: String,
    value_bytes: u64,
}

fn encoding() -> impl bincode::config::Config {
    bincode::config::standard().with_little_endian().with_fixed_int_encoding().with_limit::<BLOCK>()
}

fn named<T: Named>(id: &str) -> Option<T> {
    T::ALL.iter().copied().find(|each| each.id() == id)
}

impl Fields {
    fn new(id: &TableId, value_bytes: u64) -> Self {
        let rules = &id.settings;
        Self {
            game: rules.game.to_string(),
            mode: rules.mode.to_string(),
            dice: rules.game.dice() as u8,
            boxes: rules.game.categories().iter().map(ToString::to_string).collect(),
            bonus_threshold: rules.bonus_threshold.into(),
            bonus_points: rules.bonus_points,
            yatzy_points: rules.yatzy_points,
            yatzy_adds_pips: rules.yatzy_adds_pips,
            four_as_two_pairs: rules.four_as_two_pairs,
            five_as_full_house: rules.five_as_full_house,
            joker: rules.joker.map(|joker| joker.to_string()),
            extra_points: rules.game.extra_points(),
            kind: id.kind.to_string(),
            value_bytes,
        }
    }

    /// `None` unless these are exactly the fields that this version writes for some table.
    fn id(&self) -> Option<TableId> {
        let builder = RulesBuilder {
            game: named(&self.game),
            mode: named(&self.mode),
            bonus_threshold: Some(self.bonus_threshold.into()),
            bonus_points: Some(self.bonus_points.into()),
            yatzy_points: Some(self.yatzy_points.into()),
            yatzy_adds_pips: Some(self.yatzy_adds_pips),
            four_as_two_pairs: Some(self.four_as_two_pairs),
            five_as_full_house: Some(self.five_as_full_house),
            joker: self.joker.as_deref().and_then(named),
            ..RulesBuilder::default()
        };
        let id = TableId { settings: builder.settings().ok()?, kind: named::<TableKind>(&self.kind)? };
        (Self::new(&id, self.value_bytes) == *self).then_some(id)
    }
}

/// What a sound header says of its file.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub id: TableId,
    pub value_bytes: usize,
    checksum: u32,
}

pub fn file_size(value_bytes: u64) -> u64 {
    value_bytes.saturating_add(BLOCK as u64 + 4 * value_bytes.div_ceil(BLOCK as u64))
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

/// Seeding with the header and the place catches a sound block that sits in the wrong file or position.
fn block_checksum(header_checksum: u32, index: usize, block: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(header_checksum ^ index as u32);
    hasher.update(block);
    hasher.finalize()
}

impl Header {
    /// Checks the header of a whole file, and the file's length.
    pub fn read(file: &[u8]) -> Result<Self, Fault> {
        if file.is_empty() {
            return Err(Fault::Empty);
        }
        if !file.iter().zip(MAGIC).all(|(found, magic)| found == magic) {
            return Err(Fault::NotATable);
        }
        if file.len() >= FIELDS_AT && word(file, MAGIC.len()) > VERSION {
            return Err(Fault::Newer(word(file, MAGIC.len())));
        }
        if file.len() < BLOCK {
            return Err(Fault::Truncated);
        }
        let checksum = word(file, CHECKSUM_AT);
        if word(file, MAGIC.len()) != VERSION || checksum != crc32fast::hash(&file[..CHECKSUM_AT]) {
            return Err(Fault::Damaged);
        }
        let (fields, _): (Fields, usize) =
            bincode::serde::decode_from_slice(&file[FIELDS_AT..CHECKSUM_AT], encoding()).map_err(|_| Fault::Damaged)?;
        let id = fields.id().ok_or(Fault::OtherRules)?;
        match (file.len() as u64).cmp(&file_size(fields.value_bytes)) {
            std::cmp::Ordering::Less => Err(Fault::Truncated),
            std::cmp::Ordering::Greater => Err(Fault::Damaged),
            std::cmp::Ordering::Equal => Ok(Self { id, value_bytes: fields.value_bytes as usize, checksum }),
        }
    }

    pub fn values<'a>(&self, file: &'a [u8]) -> &'a [u8] {
        &file[BLOCK..][..self.value_bytes]
    }

    pub fn blocks(&self) -> usize {
        self.value_bytes.div_ceil(BLOCK)
    }

    pub fn block_is_sound(&self, file: &[u8], index: usize) -> bool {
        let rest = &self.values(file)[index * BLOCK..];
        let stored = word(file, BLOCK + self.value_bytes + 4 * index);
        stored == block_checksum(self.checksum, index, &rest[..rest.len().min(BLOCK)])
    }
}

/// Gives the header at the start of `file` its checksum, and returns that.
pub fn sign(file: &mut [u8]) -> u32 {
    let checksum = crc32fast::hash(&file[..CHECKSUM_AT]);
    file[CHECKSUM_AT..BLOCK].copy_from_slice(&checksum.to_le_bytes());
    checksum
}

pub fn write(mut out: impl Write, id: &TableId, values: &[u8]) -> io::Result<()> {
    let mut header = [0; BLOCK];
    header[..MAGIC.len()].copy_from_slice(MAGIC);
    header[MAGIC.len()..FIELDS_AT].copy_from_slice(&VERSION.to_le_bytes());
    let fields = Fields::new(id, values.len() as u64);
    bincode::serde::encode_into_slice(fields, &mut header[FIELDS_AT..CHECKSUM_AT], encoding())
        .map_err(io::Error::other)?;
    let checksum = sign(&mut header);
    let sums: Vec<u32> =
        values.chunks(BLOCK).enumerate().map(|(index, block)| block_checksum(checksum, index, block)).collect();
    [&header, values, bytemuck::cast_slice(&sums)].iter().try_for_each(|part| out.write_all(part))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    fn sample() -> Vec<u8> {
        let mut file = Vec::new();
        write(&mut file, &TableId { settings: Game::Yahtzee.standard(), kind: TableKind::Expected }, &[7; 5000])
            .unwrap();
        file
    }

    fn is_sound(file: &[u8]) -> bool {
        Header::read(file).is_ok_and(|header| (0..header.blocks()).all(|index| header.block_is_sound(file, index)))
    }

    #[test]
    fn a_change_to_any_byte_is_noticed() {
        let mut file = sample();
        assert!(is_sound(&file));
        for at in 0..file.len() {
            file[at] ^= 0x10;
            assert!(!is_sound(&file), "byte {at}");
            file[at] ^= 0x10;
        }
    }

    #[test]
    fn every_truncation_is_noticed() {
        let file = sample();
        assert!((1..file.len()).all(|length| matches!(Header::read(&file[..length]), Err(Fault::Truncated))));
    }

    #[test]
    fn a_well_signed_header_with_absurd_lengths_is_refused() {
        let mut file = sample();
        file[FIELDS_AT..FIELDS_AT + 8].fill(0xff);
        sign(&mut file);
        assert!(matches!(Header::read(&file), Err(Fault::Damaged)));
    }
}
