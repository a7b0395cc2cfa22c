// A question as the query of a link. Its keys are the flags of `yatzy-advise`, and `rules` holds a whole rules file.

import type { PositionQuery, RulesChoice } from "../../engine/protocol";

const QUESTION_KEYS = ["dice", "rolls-left", "filled", "upper", "total", "round", "saved", "target", "opponent"];

export function positionOf(query: URLSearchParams): PositionQuery {
  const position: PositionQuery = { rules: { keys: {} }, question: {} };
  for (const [key, value] of query) {
    if (key === "rules") position.rules.file = value;
    else if (key === "opponent") position.question[key] = query.getAll(key);
    else if (QUESTION_KEYS.includes(key)) position.question[key] = value;
    else position.rules.keys[key] = value;
  }
  return position;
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
