// A question as the query of a link. Its keys are the flags of `yatzy-advise`, and `rules` holds a whole rules file.

import type { PositionQuery, RulesChoice } from "../../engine/protocol";

const SUM_KEYS = ["upper", "total"];
/** The keys that tell which boxes are filled. */
const BOX_KEYS = ["filled", "open", "round", "yahtzee-bonus"];
const POSITION_KEYS = ["dice", "rolls-left", "saved", ...SUM_KEYS, ...BOX_KEYS];
const GOAL_KEYS = ["target", "opponent"];

/** Whatever is not the question's goes with the rules, where the engine passes over what is no setting. */
export function positionOf(query: URLSearchParams): PositionQuery {
  const position: PositionQuery = { rules: { keys: {} }, question: {} };
  for (const [key, value] of query) {
    if (key === "rules") position.rules.file = value;
    else if (key === "opponent") position.question[key] = query.getAll(key);
    else if (POSITION_KEYS.includes(key) || GOAL_KEYS.includes(key)) position.question[key] = value;
    else position.rules.keys[key] = value;
  }
  // The extra bonuses are an entry in the list of boxes.
  const { "yahtzee-bonus": extra, ...question } = position.question;
  if (extra) question.filled = [question.filled, `yahtzee-bonus=${extra}`].filter(Boolean).join(",");
  return { ...position, question };
}

/** The same question under other rules. */
export function withRules(query: URLSearchParams, rules: RulesChoice): URLSearchParams {
  const question = [...query].filter(([key]) => POSITION_KEYS.includes(key) || GOAL_KEYS.includes(key));
  return new URLSearchParams([...question, ...rulesQuery(rules)]);
}

export function withoutPosition(query: URLSearchParams): URLSearchParams {
  return new URLSearchParams([...query].filter(([key]) => !POSITION_KEYS.includes(key)));
}

/** The changes that put this list in place of whatever told the filled boxes. */
export function listing(filled: string): Record<string, string> {
  return { ...Object.fromEntries(BOX_KEYS.map((key) => [key, ""])), filled };
}

/** Each opponent is a final score, or a list of boxes, which may be empty. */
export function withOpponents(query: URLSearchParams, opponents: string[]): URLSearchParams {
  const next = changed(query, { opponent: "" });
  for (const opponent of opponents) next.append("opponent", opponent);
  return next;
}

export function rulesQuery({ file, keys }: RulesChoice): URLSearchParams {
  return new URLSearchParams(file === undefined ? keys : { ...keys, rules: file });
}

/** An empty value removes its key. */
export function changed(query: URLSearchParams, changes: Record<string, string>): URLSearchParams {
  const next = new URLSearchParams(query);
  for (const [key, value] of Object.entries(changes)) {
    if (value === "") next.delete(key);
    else next.set(key, value);
  }
  return next;
}
