// The scoresheet, as on paper.

import type { ComponentChildren, JSX } from "preact";
import type { ColumnView, RowView, SheetView } from "../engine/protocol";
import { Die } from "../parts/die";
import { t } from "../words";

export interface SheetColumn {
  head: ComponentChildren;
  column: ColumnView;
  /** Whether it is this column's turn. */
  active?: boolean;
  faded?: boolean;
  /** What a box shows. */
  box(row: RowView, points: number | null): ComponentChildren;
  /** Whether its sums would give away a move that has yet to be shown. */
  hidesSums?: boolean;
  onSaved?(): void;
  onExtra?(): void;
}

/** A row below the total, with a cell for each column. */
export interface Footnote {
  label: string;
  cells: string[];
  /** Left out on a short screen. */
  optional?: boolean;
}

interface Props {
  sheet: SheetView;
  corner: ComponentChildren;
  columns: SheetColumn[];
  footnotes?: Footnote[];
}

function Bonus({ column, points }: { column: ColumnView; points: number | null }): JSX.Element {
  if (column.toBonus === null && !column.bonusLost) return <>{points}</>;
  const words = column.toBonus === null ? t("page-bonus-lost") : t("page-to-bonus", { points: column.toBonus });
  return (
    <span class="pencil" role="img" aria-label={words} title={words}>
      {column.toBonus === null ? "–" : t("turn-to-go", { points: column.toBonus })}
    </span>
  );
}

function content({ column, box, hidesSums, onExtra }: SheetColumn, row: RowView, at: number): ComponentChildren {
  const points = column.cells[at] ?? null;
  if (row.kind === "box") return box(row, points);
  if (hidesSums) return "…";
  if (row.kind === "bonus") return <Bonus column={column} points={points} />;
  if (row.kind !== "extra" || !onExtra) return points;
  return (
    <button type="button" class="cell" aria-label={`${row.name}: ${points}`} onClick={onExtra}>
      {points}
    </button>
  );
}

/** A tap on a box's name counts as one on the cell that can be written, which makes for a wide target. */
function tapOpenCell(event: MouseEvent): void {
  (event.currentTarget as HTMLElement).parentElement?.querySelector<HTMLElement>(".open")?.click();
}

export function SheetTable({ sheet, corner, columns, footnotes = [] }: Props): JSX.Element {
  const look = ({ active, faded }: SheetColumn): string | undefined =>
    active ? "active" : faded ? "faded" : undefined;
  const cells = (cell: (column: SheetColumn, seat: number) => ComponentChildren): JSX.Element[] =>
    columns.map((column, seat) => (
      <td key={seat} class={look(column)}>
        {cell(column, seat)}
      </td>
    ));
  const saved = ({ column, onSaved }: SheetColumn): JSX.Element => (
    <button type="button" class="cell" disabled={!onSaved} onClick={onSaved}>
      {column.saved}
    </button>
  );
  const rows = sheet.rows.map((row, at) => (
    <tr key={row.id} class={row.kind} data-row={row.id}>
      <th scope="row" onClick={tapOpenCell}>
        <span>
          {row.face && <Die face={row.face} />}
          <span>{row.name}</span>
        </span>
      </th>
      {cells((column) => content(column, row, at))}
    </tr>
  ));
  const total = sheet.rows.findIndex((row) => row.kind === "total");
  return (
    <div class="paper sheet" data-columns={columns.length}>
      <table aria-label={t("page-sheet")}>
        <thead>
          <tr>
            <td class="corner">{corner}</td>
            {columns.map((column, seat) => (
              <th key={seat} scope="col" class={look(column)}>
                {column.head}
                {column.active && (
                  <span class="key" aria-hidden="true">
                    <span>{t("turn-head-points")}</span>
                    <span>{t("turn-head-cost")}</span>
                  </span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{total < 0 ? rows : rows.slice(0, total)}</tbody>
        <tfoot>
          {rows[total]}
          {sheet.savesRolls && (
            <tr class="footnote" data-row="+saved">
              <th scope="row">{t("page-row-saved")}</th>
              {cells(saved)}
            </tr>
          )}
          {footnotes.map((note) => (
            <tr key={note.label} class={note.optional ? "footnote optional" : "footnote"}>
              <th scope="row">{note.label}</th>
              {cells((_, seat) => note.cells[seat])}
            </tr>
          ))}
        </tfoot>
      </table>
    </div>
  );
}
