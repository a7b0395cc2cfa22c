//! One question with all that is said in reply, before it is put in text or JSON.

use crate::advice::{Advice, Advisor, Explanation, Play};
use crate::error::Result;
use crate::notation::question::Question;

/// `--explain` covers the best option and the next best holds, this many in all.
const EXPLAINED: usize = 3;

pub struct Answer {
    pub question: Question,
    pub advice: Advice,
    pub total: Option<u32>,
    /// By the option's rank.
    pub explanations: Vec<(usize, Explanation)>,
}

impl Answer {
    pub fn new(advisor: &mut Advisor, question: Question) -> Result<Self> {
        let answer = advisor.consult(&question.sheet, question.dice, question.rolls_left, &question.goal)?;
        let mut explanations = Vec::new();
        if question.explain {
            let worth_it = |rank: usize, play| rank == 0 || question.rolls_left == 0 || matches!(play, Play::Keep(_));
            let options = answer.ranked.iter().enumerate().filter(|&(rank, option)| worth_it(rank, option.play));
            for (rank, option) in options.take(EXPLAINED) {
                explanations
                    .push((rank, advisor.explain(&answer.position, &answer.plan, option.play, question.rolls_left)?));
            }
        }
        Ok(Self { question, advice: answer.advice, total: answer.position.total, explanations })
    }
}
