//! Tables as bytes, for a front end that keeps them somewhere of its own. The bytes are those of the file.

use bytemuck::Pod;

use super::format::{self, TableHeader};
use super::{Damage, Fault, Route, Solved, Supply, Table, TableId, TableKind};
use crate::error::Result;
use crate::runtime::memory::{MemoryError, can_allocate};

/// Why bytes cannot be taken as a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImportError {
    /// What is wrong with them.
    pub fault: Fault,
}

/// The whole table, if it is in memory or in a sound file.
pub(crate) fn export(supply: &mut Supply, kind: TableKind) -> Result<Option<Vec<u8>>> {
    let id = TableId::new(&supply.rules, kind);
    if kind == TableKind::Stats {
        return supply.stats().ok().map(|values| encode(&id, &values)).transpose();
    }
    let Route::Ready(solved) = supply.route(kind, supply.rules.start()) else { return Ok(None) };
    match solved.table.all() {
        Ok(values) => encode(&id, values).map(Some),
        Err(Damage(_)) => Ok(None),
    }
}

/// Checks every byte, and keeps the table in memory.
pub(crate) fn import(supply: &mut Supply, bytes: &[u8]) -> Result<TableKind> {
    let header = TableHeader::read(bytes).map_err(|fault| ImportError { fault })?;
    let kind = header.kind;
    let layout = (kind != TableKind::Stats).then(|| supply.whole_layout(kind));
    let value_bytes = layout.as_ref().map_or_else(|| supply.stats_bytes(), |layout| layout.bytes());
    if !header.is_of(&TableId::new(&supply.rules, kind), value_bytes) {
        return Err(ImportError { fault: Fault::OtherRules }.into());
    }
    if !(0..header.blocks()).all(|index| header.block_is_sound(bytes, index)) {
        return Err(ImportError { fault: Fault::Damaged }.into());
    }
    match layout {
        Some(layout) => drop(supply.cache.keep(Solved { layout, table: decode(header.values(bytes))? })),
        None => drop(supply.cache.keep_stats(decode(header.values(bytes))?)),
    }
    Ok(kind)
}

fn require_room(needed: u64) -> Result<(), MemoryError> {
    if can_allocate(needed) { Ok(()) } else { Err(MemoryError::Copy { needed }) }
}

fn encode<T: Pod>(id: &TableId, values: &[T]) -> Result<Vec<u8>> {
    let size = format::file_size(size_of_val(values) as u64);
    require_room(size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    format::write(&mut bytes, id, bytemuck::cast_slice(values))
        .expect("the fields fit the header, and a Vec takes all");
    Ok(bytes)
}

/// Copies the values, since the caller's bytes need not be aligned.
fn decode<T: Pod>(bytes: &[u8]) -> Result<Table<T>> {
    require_room(bytes.len() as u64)?;
    let mut values = vec![T::zeroed(); bytes.len() / size_of::<T>()];
    bytemuck::cast_slice_mut(&mut values).copy_from_slice(bytes);
    Ok(Table::Owned(values))
}
