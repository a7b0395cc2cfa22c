//! Lines from a pipe, which Windows PowerShell and Notepad write as UTF-16.

use std::io::{self, BufRead, Cursor, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

/// The source as UTF-8. Its first two bytes tell UTF-16: a byte-order mark, or a Latin letter with its zero half.
///
/// # Errors
/// If those cannot be read.
pub fn as_utf8<'a>(mut source: impl BufRead + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let encoding = match start[..] {
        [0xff, 0xfe] | [1..=255, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    let source = Cursor::new(start).chain(source);
    Ok(match encoding {
        Some(encoding) => Box::new(Utf16 { source, decoder: Some(encoding.new_decoder()), ready: Cursor::default() }),
        None => Box::new(source),
    })
}

struct Utf16<R> {
    source: R,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    ready: Cursor<String>,
}

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.ready.fill_buf()?.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.source.fill_buf()?;
            // Two bytes become at most three, and the decoder may hold the start of a character.
            let (mut text, is_last) = (String::with_capacity(2 * bytes.len() + 16), bytes.is_empty());
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, is_last);
            self.source.consume(used);
            self.ready = Cursor::new(text);
            self.decoder.take_if(|_| is_last);
        }
        self.ready.read(out)
    }
}
