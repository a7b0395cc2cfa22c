//! Dice as people type them.

use std::str::FromStr;

use crate::error::Error;
use crate::rules::{Dice, DiceError};
use crate::typed::is_dash;

fn is_separator(letter: char) -> bool {
    is_dash(letter) || matches!(letter, ',' | ';' | '/' | '+' | '_' | ':' | '|')
}

/// Whether text is meant as dice, right or wrong, and not as a word.
pub(super) fn looks_like_dice(text: &str) -> bool {
    let is_die = |letter: char| letter.is_ascii_digit() || ('⚀'..='⚅').contains(&letter);
    text.contains(is_die) && !text.contains(|letter: char| letter.is_alphabetic() || letter == '=')
}

/// Reads up to six dice in any order: `66451`, `6-6-4-5-1`, `6,6,4,5,1`, `6 6 4 5 1` and the like.
impl FromStr for Dice {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let text = typed.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')', ',']).trim();
        // Full stops separate dice only where nothing else does; in `1.5 2 3 4` one is a decimal point.
        let dotted = text.len() >= 5 && text.split('.').all(|die| die.len() == 1);
        if !dotted
            && let Some(decimal) =
                text.split(|letter| is_separator(letter) || letter == ' ').find(|die| die.contains('.'))
        {
            return Err(DiceError::Face { typed: decimal.into() }.into());
        }
        let (mut faces, mut separated) = (Vec::new(), true);
        for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
            match letter {
                '0'..='9' => faces.push(letter as u8 - b'0'),
                '⚀'..='⚅' => faces.push((letter as u32 - '⚀' as u32) as u8 + 1),
                // A separator with no die before it is a minus sign or a missing die.
                _ if (is_separator(letter) || letter == '.') && !separated => {}
                _ => return Err(DiceError::Unreadable { typed: typed.into() }.into()),
            }
            separated = is_separator(letter);
        }
        Self::new(&faces)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_usual_separator_will_do() {
        #[rustfmt::skip]
        let typed = [
            "66451", "6-6-4-5-1", "6,6,4,5,1", " 6 6 4 5 1 ", "6, 6, 4, 5, 1", "[1,4,5,6,6]", "66 451", "6.6.4.5.1",
            "6;6;4;5;1", "6/6/4/5/1", "6–6–4–5–1", "⚅⚅⚃⚄⚀",
        ];
        for text in typed {
            assert_eq!(text.parse::<Dice>().unwrap().digits(), "14566", "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (text, cause) in [
            ("1.5-2-3-4", "not 1.5"),
            ("1.5,2,3,4,5", "not 1.5"),
            ("1.5", "not 1.5"),
            ("66457", "not 7"),
            ("10,2,3,4", "not 0"),
            ("1234561", "7 dice"),
            ("1,-2,3,4,5", "cannot read"),
            ("-1 2 3 4 5", "cannot read"),
            ("1,,2,3,4,5", "cannot read"),
            ("sixes", "cannot read"),
        ] {
            let error = text.parse::<Dice>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}
