//! The bytes of a table file, as `solver-tables/README.md` documents them.

use std::io::{self, Write};

use super::identity::{Identity, VERSION};
use super::{Fault, TableId, TableKind};

#[cfg(target_endian = "big")]
compile_error!("table values are little-endian and are mapped as they are");

const MAGIC: &[u8; 8] = b"YATZYTBL";
/// The size of the header, and of each run of values with its own checksum: one page.
pub const BLOCK: usize = 4096;
const FIELDS_AT: usize = MAGIC.len() + 4;
const CHECKSUM_AT: usize = BLOCK - 4;

/// What a sound header says of its file.
#[derive(Clone, Debug)]
pub struct TableHeader {
    pub identity: Identity,
    pub kind: TableKind,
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

impl TableHeader {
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
        if checksum != crc32fast::hash(&file[..CHECKSUM_AT]) {
            return Err(Fault::Damaged);
        }
        let fields = Identity::decode(word(file, MAGIC.len()), &file[FIELDS_AT..CHECKSUM_AT]);
        let (identity, kind, value_bytes) = fields.ok_or(Fault::Damaged)?;
        let kind = kind.ok_or(Fault::OtherRules)?;
        match (file.len() as u64).cmp(&file_size(value_bytes)) {
            std::cmp::Ordering::Less => Err(Fault::Truncated),
            std::cmp::Ordering::Greater => Err(Fault::Damaged),
            std::cmp::Ordering::Equal => Ok(Self { identity, kind, value_bytes: value_bytes as usize, checksum }),
        }
    }

    pub fn is_of(&self, id: &TableId, value_bytes: u64) -> bool {
        self.kind == id.kind && self.value_bytes as u64 == value_bytes && self.identity.is_for(&id.rules)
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

pub fn write(out: &mut dyn Write, id: &TableId, values: &[u8]) -> io::Result<()> {
    let (identity, mut header) = (Identity::new(&id.rules), [0; BLOCK]);
    header[..MAGIC.len()].copy_from_slice(MAGIC);
    header[MAGIC.len()..FIELDS_AT].copy_from_slice(&identity.version().to_le_bytes());
    identity.encode(id.kind, values.len() as u64, &mut header[FIELDS_AT..CHECKSUM_AT]).map_err(io::Error::other)?;
    let checksum = sign(&mut header);
    let sums: Vec<u32> =
        values.chunks(BLOCK).enumerate().map(|(index, block)| block_checksum(checksum, index, block)).collect();
    [&header, values, bytemuck::cast_slice(&sums)].iter().try_for_each(|part| out.write_all(part))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Pays, Rules};

    fn sample() -> Vec<u8> {
        let mut file = Vec::new();
        write(&mut file, &TableId::new(&Rules::preset(Game::Yahtzee), TableKind::Expected), &[7; 5000]).unwrap();
        file
    }

    fn is_sound(file: &[u8]) -> bool {
        TableHeader::read(file).is_ok_and(|header| (0..header.blocks()).all(|index| header.block_is_sound(file, index)))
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
    fn the_longest_sheet_fits_a_header_and_is_read_back() {
        let ids: Vec<String> = (0..14).map(|number| format!("own-{number}")).collect();
        let mut stated = Rules::builder().dice(6).lower(&ids);
        for id in &ids {
            stated = stated.box_needs(id, "1+1+1+1+1+1".parse().unwrap()).box_points(id, Pays::AllPlus(1000));
            stated = stated.box_one_face(id, true);
        }
        let (rules, mut file) = (stated.build().unwrap(), Vec::new());
        write(&mut file, &TableId::new(&rules, TableKind::Targets), &[7; 8]).unwrap();
        assert_eq!(TableHeader::read(&file).unwrap().identity.rules().unwrap().content(), rules.content());
    }

    #[test]
    fn every_truncation_is_noticed() {
        let file = sample();
        assert!((1..file.len()).all(|length| matches!(TableHeader::read(&file[..length]), Err(Fault::Truncated))));
    }

    #[test]
    fn a_well_signed_header_with_absurd_lengths_is_refused() {
        let mut file = sample();
        file[FIELDS_AT..FIELDS_AT + 8].fill(0xff);
        sign(&mut file);
        assert!(matches!(TableHeader::read(&file), Err(Fault::Damaged)));
    }
}
