//! `--batch`: one JSON question a line in, one answer a line out.

use std::io::BufReader;

use yatzy_advisor::formats::reports::{AdviceReport, RefusalReport};
use yatzy_advisor::formats::{Answer, Question, as_utf8};
use yatzy_advisor::{Advisor, Error, ErrorKind, text};

use crate::shared::failure::{Failure, Result};
use crate::shared::io;

const BUFFER: usize = 1 << 16;

pub fn run(advisor: &mut Advisor, explain: bool) -> Result<()> {
    let source = as_utf8(std::io::stdin().lock()).map_err(Failure::of_stdin)?;
    let mut input = BufReader::with_capacity(BUFFER, source);
    let (mut line, mut output) = (Vec::new(), Vec::new());
    let (mut asked, mut refused, mut first_refused) = (0u64, 0u64, None);
    for number in 1u64.. {
        // Answers are held back only while the next question is already here, so no caller waits for one.
        if output.len() >= BUFFER || !input.buffer().contains(&b'\n') {
            io::print_bytes(&output)?;
            output.clear();
        }
        match io::read_line(&mut input, &mut line, Question::MAX_LINE_BYTES)? {
            None => break,
            Some(true) if line.trim_ascii().is_empty() => continue,
            Some(_) => asked += 1,
        }
        match answer(advisor, &line, explain) {
            Ok(answer) => io::push_json(&mut output, &AdviceReport::new(&answer))?,
            Err(error) => {
                io::push_json(&mut output, &RefusalReport::new(&error, number))?;
                if error.kind() != ErrorKind::Input {
                    return io::print_bytes(&output).and(Err(error.into()));
                }
                refused += 1;
                first_refused.get_or_insert(number);
            }
        }
    }
    match first_refused {
        Some(first) => Err(Failure::input(text!("upkeep-batch-refused", refused, asked, first))),
        None => Ok(()),
    }
}

fn answer(advisor: &mut Advisor, line: &[u8], explain: bool) -> Result<Answer, Error> {
    let mut question = Question::from_json(advisor.rules(), line)?;
    question.explain |= explain;
    question.ask(advisor)
}
