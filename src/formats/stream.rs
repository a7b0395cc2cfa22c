//! Lines from a pipe, which Windows PowerShell and Notepad write as UTF-16.

use std::io::{self, BufRead, Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::text::unmarked_utf_16;

/// The source as UTF-8. Its first two bytes tell UTF-16: a byte-order mark, or a Latin letter with its zero half.
///
/// # Errors
/// If those cannot be read.
pub fn as_utf8<'a>(mut source: impl BufRead + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let encoding = Encoding::for_bom(&start).map(|(encoding, _)| encoding).or_else(|| unmarked_utf_16(&start));
    let source = Cursor::new(start).chain(source);
    Ok(match encoding {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(source)),
        None => Box::new(source),
    })
}
