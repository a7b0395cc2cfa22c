//! `--batch`: one JSON question a line in, one answer a line out.

use std::io::BufReader;

use serde_json::json;

use super::answer::Answer;
use super::json::AnswerJson;
use crate::advice::Advisor;
use crate::cli::io::{self, IoError};
use crate::error::{ErrorKind, Result, error_kind};
use crate::formats::question::{MAX_LINE_BYTES, Question, QuestionError};
use crate::formats::stream::as_utf8;

const BUFFER: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
#[error("{refused} of {asked} questions were refused, the first on line {first}")]
struct Refused {
    refused: u64,
    asked: u64,
    first: u64,
}
error_kind!(Refused => Input);

pub fn run(advisor: &mut Advisor, explain: bool) -> Result<()> {
    let source = as_utf8(std::io::stdin().lock()).map_err(IoError::Input)?;
    let mut input = BufReader::with_capacity(BUFFER, source);
    let (mut line, mut output) = (Vec::new(), Vec::new());
    let mut tally = Refused { refused: 0, asked: 0, first: 0 };
    for number in 1u64.. {
        // Answers are held back only while the next question is already here, so no caller waits for one.
        if output.len() >= BUFFER || !input.buffer().contains(&b'\n') {
            io::print_bytes(&output)?;
            output.clear();
        }
        let question = match io::read_line(&mut input, &mut line, MAX_LINE_BYTES)? {
            None => break,
            Some(false) => Err(QuestionError::TooLong.into()),
            Some(true) if line.trim_ascii().is_empty() => continue,
            Some(true) => Question::from_json(advisor.rules(), &line),
        };
        tally.asked += 1;
        match question
            .and_then(|question| Answer::new(advisor, Question { explain: explain || question.explain, ..question }))
        {
            Ok(answer) => io::push_json(&mut output, &AnswerJson::new(&answer))?,
            Err(error) => {
                io::push_json(&mut output, &json!({"error": io::visible(&error), "line": number}))?;
                if error.kind() != ErrorKind::Input {
                    return io::print_bytes(&output).and(Err(error));
                }
                tally = Refused {
                    refused: tally.refused + 1,
                    first: if tally.refused == 0 { number } else { tally.first },
                    ..tally
                };
            }
        }
    }
    if tally.refused > 0 { Err(tally.into()) } else { Ok(()) }
}
