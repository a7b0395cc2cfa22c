// The engine's paragraphs and listings.

import type { JSX } from "preact";
import type { Block, Listing } from "../engine/protocol";

/** A listing with more columns than this does not fit a phone. */
const MOST_COLUMNS = 4;

function Table({ rows, figures }: Listing): JSX.Element {
  const side = (column: number): string | undefined => (figures[column] ? "figure" : undefined);
  const isBlank = (row: string[] | undefined): boolean => !row?.some(Boolean);
  // A head is a row with a line under it, at the top or after a gap.
  const isHead = (at: number): boolean => rows[at + 1]?.length === 0 && (at === 0 || isBlank(rows[at - 1]));
  const cell = (text: string, at: number, column: number): JSX.Element =>
    isHead(at) && text ? (
      <th key={column} scope="col" class={side(column)}>
        {text}
      </th>
    ) : (
      <td key={column} class={side(column)}>
        {text}
      </td>
    );
  return (
    <table class="listing">
      <tbody>
        {rows.map((row, at) => isBlank(row) || <tr key={at}>{row.map((text, column) => cell(text, at, column))}</tr>)}
      </tbody>
    </table>
  );
}

/** Each row as a card, with the heads beside its cells. */
function Cards({ rows }: Listing): JSX.Element {
  const [heads = [], ...others] = rows.filter((row) => row.length > 0);
  return (
    <div class="cards">
      {others.map(([title, ...cells], at) => (
        <section key={at} class="card">
          <h3 class="hand">{title}</h3>
          <dl>
            {cells.map((cell, column) => (
              <div key={column}>
                <dt>{heads[column + 1]}</dt>
                <dd>{cell}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

function BlockView({ block }: { block: Block }): JSX.Element {
  if (block.kind !== "listing") return block.kind === "headline" ? <h2>{block.text}</h2> : <p>{block.text}</p>;
  return block.figures.length > MOST_COLUMNS ? <Cards {...block} /> : <Table {...block} />;
}

export function Blocks({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <>
      {blocks.map((block, at) => (
        <BlockView key={at} block={block} />
      ))}
    </>
  );
}
