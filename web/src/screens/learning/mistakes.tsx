// Mistakes, each of which leads to its place in its game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mistake } from "../../engine/protocol";
import { Dice } from "../../parts/die";
import { link } from "../../route";
import { withMinus } from "../../table/cells";
import { t } from "../../words";

/** `ids` are those of the games that the engine was given. */
export function MistakeLink({ mistake, ids }: { mistake: Mistake; ids: string[] }): JSX.Element {
  const { record, step, when, dice, played, best, cost } = mistake;
  return (
    <a class="mistake" href={link("review", { id: ids[record] ?? "", step })}>
      <p class="aside">{when}</p>
      <Dice faces={dice} />
      <b class="cost hand">{withMinus(cost)}</b>
      <p>{t("page-mistake-played", { move: played })}</p>
      <p>
        <mark>{t("page-mistake-best", { move: best })}</mark>
      </p>
    </a>
  );
}

const PAGE = 5;

export function Mistakes({ mistakes, ids }: { mistakes: Mistake[]; ids: string[] }): JSX.Element {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <ol class="mistakes">
        {mistakes.slice(0, count).map((mistake, at) => (
          <li key={at}>
            <MistakeLink mistake={mistake} ids={ids} />
          </li>
        ))}
      </ol>
      {mistakes.length > count && (
        <button type="button" class="quiet" onClick={() => setCount(count + 2 * PAGE)}>
          {t("page-show-more")}
        </button>
      )}
    </>
  );
}
