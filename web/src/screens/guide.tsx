// The guide to a whole turn, to read or to print. The link holds the rules, as a question's does.

import type { JSX } from "preact";
import { adviser } from "../engine/channel";
import type { GuideView, Listing, RulesChoice } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Blocks } from "../parts/blocks";
import { Dice } from "../parts/die";
import { Screen } from "../parts/screen";
import { Waiting } from "../parts/waiting";
import { link, replace } from "../route";
import { settings } from "../store/settings";
import { t } from "../words";
import { positionOf, rulesQuery } from "./question/query";
import { RulesFields, useDescription } from "./setup/rules";

/** The room for the lists on an A4 page, in square millimetres, and what one line takes, in square ems. */
const PRINTED_AREA = 19_000;
const LINE_AREA = 34;

/** A table however many columns it has, since cards would not fit the printed page. */
function Prices({ rows }: Listing): JSX.Element {
  const line = (row: string[], at: number): JSX.Element => {
    const Cell = at === 0 ? "th" : "td";
    return (
      <tr key={at}>
        {row.map((text, column) => (
          <Cell key={column} class={column > 0 ? "figure" : undefined}>
            {text}
          </Cell>
        ))}
      </tr>
    );
  };
  return (
    <table class="listing">
      <tbody>{rows.filter((row) => row.length > 0).map(line)}</tbody>
    </table>
  );
}

function Guide({ title, introduction, lists, conclusion }: GuideView): JSX.Element {
  const lines = lists.reduce((sum, list) => sum + list.lines.length, 1);
  return (
    <article class="guide" style={{ "--fitting": `${Math.sqrt(PRINTED_AREA / LINE_AREA / lines)}mm` }}>
      <h2>{title}</h2>
      <p>{introduction}</p>
      {lists.map(({ heading, lines }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ol>
            {lines.map(({ words, held, writes }, at) => (
              <li key={at} class={writes ? "writes" : undefined}>
                {words}
                {held.length > 0 && <Dice faces={held} />}
              </li>
            ))}
          </ol>
        </section>
      ))}
      {conclusion.map((block, at) =>
        block.kind === "listing" ? <Prices key={at} {...block} /> : <Blocks key={at} blocks={[block]} />,
      )}
    </article>
  );
}

export function GuideScreen({ query }: { query: URLSearchParams }): JSX.Element {
  const rules = query.toString() ? positionOf(query).rules : settings().setup.rules;
  const choose = (chosen: RulesChoice): void => replace(link("guide", rulesQuery(chosen)));
  const described = useDescription(rules);
  const sheet = described.description?.sheet;
  const outcome = useReply(described.isSound ? rules : undefined, () => adviser.ask("guide", rules, sheet));
  const guide = outcome.fresh ? outcome.reply : undefined;
  const footer = (
    <button type="button" class="primary" disabled={!guide} onClick={() => window.print()}>
      {t("guide-print")}
    </button>
  );
  return (
    <Screen title={t("guide-screen")} footer={footer}>
      <RulesFields rules={rules} described={described} onChange={choose} />
      {!described.cause && <Waiting outcome={outcome} />}
      {guide && <Guide {...guide} />}
    </Screen>
  );
}
