//! `--batch`: one JSON question a line in, one answer a line out.

use std::io::{BufReader, Read};

use yatzy_advisor::formats::reports::{AdviceReport, LineReport, RefusalReport, WorthReport};
use yatzy_advisor::formats::{BatchLine, LineId, Request, as_utf8};
use yatzy_advisor::{Advisor, ErrorKind, text};

use super::Args;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;

const BUFFER: usize = 1 << 16;

/// A source with every line ended by LF. A CR ends its line at once, so that no answer waits for the next byte.
struct LineFeeds<R> {
    source: R,
    after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, out: &mut [u8]) -> std::io::Result<usize> {
        loop {
            let (count, mut kept) = (self.source.read(out)?, 0);
            for at in 0..count {
                let byte = out[at];
                if !(self.after_return && byte == b'\n') {
                    out[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.after_return = byte == b'\r';
            }
            // To hand back nothing would say that the source has ended.
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

pub fn run(advisor: &mut Advisor, args: &Args) -> Result<()> {
    let source = as_utf8(std::io::stdin().lock()).map_err(Failure::of_stdin)?;
    let mut input = BufReader::with_capacity(BUFFER, LineFeeds { source, after_return: false });
    let (mut line, mut output) = (Vec::new(), Vec::new());
    let (mut asked, mut refused, mut first_refused) = (0u64, 0u64, None);
    for number in 1u64.. {
        // Answers are held back only while the next question is already here, so no caller waits for one.
        if output.len() >= BUFFER || !input.buffer().contains(&b'\n') {
            io::print_bytes(&output)?;
            output.clear();
        }
        match io::read_line(&mut input, &mut line, BatchLine::MAX_BYTES)? {
            None => break,
            Some(true) if line.trim_ascii().is_empty() => continue,
            Some(_) => asked += 1,
        }
        match answer(advisor, &line, args, &mut output) {
            Err(Failure::Library(error)) => {
                let (id, refusal) = (LineId::of_line(&line), RefusalReport::new(&error, number));
                io::push_json(&mut output, &LineReport::new(id.as_ref(), refusal))?;
                if error.kind() != ErrorKind::Input {
                    return io::print_bytes(&output).and(Err(error.into()));
                }
                refused += 1;
                first_refused.get_or_insert(number);
            }
            answered => answered?,
        }
    }
    match first_refused {
        Some(first) => Err(Failure::input(text!("upkeep-batch-refused", refused, asked, first))),
        None => Ok(()),
    }
}

fn answer(advisor: &mut Advisor, line: &[u8], args: &Args, output: &mut Vec<u8>) -> Result<()> {
    let BatchLine { request, id, top, .. } = BatchLine::parse(advisor.rules(), line)?;
    match request {
        Request::Advice(mut question) => {
            question.explain |= args.explain;
            let top = if args.best { 1 } else { top.unwrap_or(usize::MAX) };
            let answer = if top == 1 { question.ask_best(advisor)? } else { question.ask(advisor)? };
            io::push_json(output, &LineReport::new(id.as_ref(), AdviceReport::top(&answer, top)))
        }
        Request::Worth(sheet) => {
            let worth = WorthReport::new(&sheet, advisor.expected_remaining(&sheet)?);
            io::push_json(output, &LineReport::new(id.as_ref(), worth))
        }
    }
}
