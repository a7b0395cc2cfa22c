//! What a caller can ask of the rules.

use super::{
    BoxLabel, BoxRule, ById, Category, Content, Game, Joker, Mode, Rules, RulesBuilder, Setting, SettingValue,
};
use crate::error::Result;
use crate::rules::Dice;
use crate::rules::lattice::Node;

/// Why dice cannot be scored. `sheet` is the sheet's title.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum ScoreError {
    /// They are not a whole roll. Where they are too many, `other` is a game with that many.
    DiceCount { sheet: String, dice: usize, got: usize, other: Option<Game> },
    /// The sheet lacks the box.
    NoSuchBox { sheet: String, category: Category },
}

impl Rules {
    /// Starts from standard Yatzy in free mode.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// A game's own rules, in free mode.
    pub fn preset(game: Game) -> Self {
        Self::of(game.definition().clone())
    }

    /// A builder with every key of this sheet set. Its [`key_values`](RulesBuilder::key_values) state the whole sheet.
    pub fn to_builder(&self) -> RulesBuilder {
        self.0.sheet.to_builder()
    }

    /// The same sheet in another fill mode.
    #[must_use]
    pub fn with_mode(&self, mode: Mode) -> Self {
        let mut sheet = self.0.sheet.clone();
        sheet.mode = mode;
        Self::of(sheet)
    }

    /// The preset that the sheet started from. Only the sheet itself says how it plays.
    pub fn game(&self) -> Game {
        self.0.sheet.game
    }

    /// The sheet's name: the user's text, or else its game's.
    pub fn title(&self) -> &str {
        &self.0.sheet.title
    }

    /// The fill mode.
    pub fn mode(&self) -> Mode {
        self.0.sheet.mode
    }

    /// The number of dice.
    pub fn dice(&self) -> usize {
        self.0.sheet.dice
    }

    /// The rolls in a turn, besides any saved ones.
    pub fn rolls(&self) -> u8 {
        self.0.sheet.rolls
    }

    /// Whether the rolls that a turn leaves unused are kept for later turns.
    pub fn saves_rolls(&self) -> bool {
        self.0.sheet.save_rolls
    }

    /// The upper sum that wins the bonus.
    pub fn bonus_threshold(&self) -> u32 {
        self.0.sheet.bonus_threshold.into()
    }

    /// What the bonus is worth; 0 on a sheet with none.
    pub fn bonus_points(&self) -> u32 {
        self.0.sheet.bonus_points.into()
    }

    /// What all dice alike earns on top while the Yatzy box holds points; 0 on most sheets.
    pub fn extra_bonus(&self) -> u32 {
        self.0.sheet.extra_bonus.into()
    }

    /// The joker rule, on a sheet that can have one.
    pub fn joker(&self) -> Option<Joker> {
        self.0.sheet.joker
    }

    /// How the sheet plays differently from its game, in the words of a rules file, such as `bonus-threshold 42`.
    pub fn house_phrases(&self) -> Vec<String> {
        self.0.sheet.house_phrases()
    }

    /// The rules without their wording.
    pub fn content(&self) -> &Content {
        self.0.content.get_or_init(|| Content::new(&self.0.sheet))
    }

    /// The boxes in sheet order.
    pub fn categories(&self) -> &[Category] {
        &self.0.sheet.categories
    }

    /// The boxes' ids and names, in sheet order.
    pub fn labels(&self) -> &[BoxLabel] {
        &self.0.sheet.labels
    }

    /// A box's id and names on this sheet. A box that the sheet lacks has just its usual id.
    pub fn label(&self, category: Category) -> BoxLabel {
        self.slot(category).map_or_else(|| category.into(), |slot| self.labels()[slot.index()].clone())
    }

    /// A box's name in JSON and game records. Unlike [`Category::id`], this knows the user's own boxes.
    pub fn box_id(&self, category: Category) -> &str {
        self.slot(category).map_or(category.id(), |slot| self.labels()[slot.index()].id())
    }

    /// The box with this id, or with this name from the user or the preset, in any case and with any separators.
    pub fn find_box(&self, typed: &str) -> Option<Category> {
        let by_id = self.labels().iter().find(|label| label.id() == typed);
        by_id.or_else(|| self.labels().iter().find(|label| label.answers_to(typed))).map(BoxLabel::category)
    }

    /// What a box needs and pays, if the sheet has it.
    pub fn box_rule(&self, category: Category) -> Option<&BoxRule> {
        self.slot(category).map(|slot| &self.0.sheet.boxes[slot.index()])
    }

    /// Every number of points that a box can hold, from 0 up, if the sheet has it.
    pub fn possible_points(&self, category: Category) -> Option<Vec<u32>> {
        self.slot(category).map(|slot| self.outcomes(slot).iter().map(|outcome| outcome.points.into()).collect())
    }

    /// What a whole roll earns in a box. Bonuses, jokers and any wait for a Yatzy depend on the scoresheet, and are
    /// not counted.
    ///
    /// ```
    /// use yatzy_advisor::{Category, Rules};
    ///
    /// assert_eq!(Rules::default().score("66622".parse()?, Category::FullHouse)?, 22);
    /// # Ok::<(), yatzy_advisor::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the sheet is played with another number of dice, or has no such box.
    pub fn score(&self, dice: Dice, category: Category) -> Result<u32> {
        let slot = self.slot(category).ok_or_else(|| ScoreError::NoSuchBox { sheet: self.title().into(), category })?;
        Ok(self.outcome(self.roll(dice)?, slot).points.into())
    }

    /// Each house rule that differs from the game's own, with its value.
    pub(crate) fn house_rules(&self) -> Vec<(&'static Setting, SettingValue)> {
        self.0.sheet.house_rules()
    }

    /// As [`Self::score`], when the box is written on the turn's first roll.
    ///
    /// # Errors
    /// As for that.
    pub fn score_first_roll(&self, dice: Dice, category: Category) -> Result<u32> {
        Ok(self.score(dice, category)? + self.box_rule(category).map_or(0, |rule| rule.served(dice).into()))
    }

    /// `dice` as a whole roll of this sheet.
    pub(crate) fn roll(&self, dice: Dice) -> Result<Node, ScoreError> {
        let got = dice.len();
        if got == self.dice() {
            return Ok(Node::of(dice));
        }
        let other = Game::ALL.iter().copied().find(|game| got > self.game().dice() && game.dice() == got);
        Err(ScoreError::DiceCount { sheet: self.title().into(), dice: self.dice(), got, other })
    }
}
