//! One question with all that is said in reply, before it is put in text or JSON.

use std::fmt;

use crate::advice::{Advice, Advisor, Explanation, Goal, Play};
use crate::error::Result;
use crate::notation::question::Question;
use crate::sheet::Name;

/// `--explain` covers the best option and the next best holds, this many in all.
const EXPLAINED: usize = 3;

pub enum OpponentName {
    /// The heading of a sheet's column.
    Column(Name),
    /// The place among the opponents, from 1.
    Place(usize),
}

impl fmt::Display for OpponentName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Column(name) => name.fmt(f),
            Self::Place(place) => write!(f, "opponent {place}"),
        }
    }
}

pub struct Answer {
    pub question: Question,
    pub advice: Advice,
    pub total: Option<u32>,
    pub opponents: Vec<OpponentName>,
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
        let count = if let Goal::Win(opponents) = &question.goal { opponents.len() } else { 0 };
        let opponents = (1..=count).map(OpponentName::Place).collect();
        Ok(Self { question, advice: answer.advice, total: answer.position.total, opponents, explanations })
    }

    /// Names the last opponents, who are a sheet's columns.
    pub fn naming(mut self, columns: Vec<Name>) -> Self {
        self.opponents.truncate(self.opponents.len() - columns.len());
        self.opponents.extend(columns.into_iter().map(OpponentName::Column));
        self
    }
}
