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
  onSaved?(): void;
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
      {column.toBonus === null ? "–" : `−${column.toBonus}`}
    </span>
  );
}

function content({ column, box }: SheetColumn, row: RowView, at: number): ComponentChildren {
  const points = column.cells[at] ?? null;
  if (row.kind === "box") return box(row, points);
  return row.kind === "bonus" ? <Bonus column={column} points={points} /> : points;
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
  return (
    <div class="paper sheet" data-columns={columns.length}>
      <table aria-label={t("page-sheet")}>
        <thead>
          <tr>
            <td class="corner">{corner}</td>
            {columns.map((column, seat) => (
              <th key={seat} scope="col" class={look(column)}>
                {column.head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map((row, at) => (
            <tr key={row.id} class={row.kind} data-row={row.id}>
              <th scope="row" onClick={tapOpenCell}>
                <span>
                  {row.face && <Die face={row.face} />}
                  <span>{row.name}</span>
                </span>
              </th>
              {cells((column) => content(column, row, at))}
            </tr>
          ))}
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
        </tbody>
      </table>
    </div>
  );
}
