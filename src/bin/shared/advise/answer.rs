//! One question with all that is said in reply, before it is put in text or JSON.

use std::fmt;

use crate::advice::{Action, Advice, Advisor, Explanation, Goal};
use crate::error::Result;
use crate::formats::question::Question;
use crate::game::Name;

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
            let worth_it = |rank, action| rank == 0 || question.rolls_left == 0 || matches!(action, Action::Keep(_));
            let choices = answer.advice().choices().iter().enumerate();
            for (rank, choice) in choices.filter(|&(rank, choice)| worth_it(rank, choice.action)).take(EXPLAINED) {
                explanations.push((rank, advisor.explain(&answer, choice.action)?));
            }
        }
        let count = if let Goal::Win(opponents) = &question.goal { opponents.len() } else { 0 };
        let opponents = (1..=count).map(OpponentName::Place).collect();
        Ok(Self { question, total: answer.advice().total(), advice: answer.into_advice(), opponents, explanations })
    }

    /// Names the last opponents, who are a sheet's columns.
    pub fn naming(mut self, columns: Vec<Name>) -> Self {
        self.opponents.truncate(self.opponents.len() - columns.len());
        self.opponents.extend(columns.into_iter().map(OpponentName::Column));
        self
    }
}
