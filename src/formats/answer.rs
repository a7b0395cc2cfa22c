//! A question with all that is said in reply, before it is put in words or in JSON.

use super::Question;
use crate::advice::{Advice, Advisor, Choice, Explanation, Goal, Reason};
use crate::error::Result;
use crate::game::Name;
use crate::rules::Action;

/// An explanation covers the best option and the next best holds, this many in all.
const EXPLAINED: usize = 3;

/// The reply to a [`Question`]. [`Answer::paragraphs`] is for a player, and
/// [`AdviceReport`](super::reports::AdviceReport) for a script.
#[derive(Clone, Debug)]
pub struct Answer {
    question: Question,
    advice: Advice,
    /// Of the last opponents.
    pub(crate) names: Vec<Name>,
    explanations: Vec<(Choice, Explanation)>,
    reason: Option<Reason>,
    own_choice: Option<Choice>,
}

impl Question {
    /// Puts the question to an advisor.
    ///
    /// # Errors
    /// As for [`Advisor::advise`].
    pub fn ask(self, advisor: &mut Advisor) -> Result<Answer> {
        self.answer(advisor, false)
    }

    /// As [`Self::ask`], but a question that wants an explanation also gets the [`Answer::reason`].
    ///
    /// # Errors
    /// As for [`Advisor::advise`].
    pub fn ask_why(self, advisor: &mut Advisor) -> Result<Answer> {
        self.answer(advisor, true)
    }

    /// As [`Self::ask`], and quicker, for a caller that wants only the best option. The others may be left out.
    ///
    /// # Errors
    /// As for [`Advisor::advise`].
    pub fn ask_best(self, advisor: &mut Advisor) -> Result<Answer> {
        // It takes every option to tell that a goal is decided.
        if self.explain || self.own_move.is_some() || self.goal != Goal::Expected {
            return self.ask(advisor);
        }
        let advice = advisor.advise_best(&self.sheet, self.dice, self.rolls_left)?;
        Ok(Answer::new(self, advice))
    }

    fn answer(self, advisor: &mut Advisor, with_reason: bool) -> Result<Answer> {
        let consultation = advisor.consult(&self.sheet, self.dice, self.rolls_left, &self.goal)?;
        let own_choice = self.own_choice(consultation.advice())?;
        let own_action = own_choice.map(|choice| choice.action);
        let reason = (with_reason && self.explain).then(|| advisor.why(&consultation, own_action)).transpose()?;
        let mut explanations = Vec::new();
        if self.explain {
            let (best, others) = (consultation.advice().best(), &consultation.advice().choices()[1..]);
            let can_hold = others.iter().any(|choice| matches!(choice.action, Action::Keep(_)));
            let others = others.iter().filter(|choice| !can_hold || matches!(choice.action, Action::Keep(_)));
            let mut explained: Vec<&Choice> = [best].into_iter().chain(others).take(EXPLAINED).collect();
            explained.extend(own_choice.as_ref().filter(|own| !explained.contains(own)));
            for choice in explained {
                explanations.push((*choice, advisor.explain(&consultation, choice.action)?));
            }
        }
        Ok(Answer { explanations, reason, own_choice, ..Answer::new(self, consultation.into_advice()) })
    }
}

impl Answer {
    fn new(question: Question, advice: Advice) -> Self {
        Self { question, advice, names: Vec::new(), explanations: Vec::new(), reason: None, own_choice: None }
    }

    /// Names the last opponents. The others go by their numbers.
    #[must_use]
    pub fn naming(self, names: Vec<Name>) -> Self {
        Self { names, ..self }
    }

    /// What was asked.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// The options, best first.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Where the best option, the next best holds and the question's own move lead, if that was asked.
    pub fn explanations(&self) -> &[(Choice, Explanation)] {
        &self.explanations
    }

    /// The option that is the question's own move, if it has one.
    pub fn own_choice(&self) -> Option<&Choice> {
        self.own_choice.as_ref()
    }

    /// Why the best option beats the question's own move, or else the next best, if that was asked.
    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }
}
