// Games that were played on paper: one by its totals, or a list of old results.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { Upload } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { complain, notify } from "../../notices";
import { Blocks } from "../../parts/blocks";
import { Dialog } from "../../parts/dialog";
import { type Choice, Select } from "../../parts/fields";
import { Icon } from "../../parts/icon";
import { Fault } from "../../parts/waiting";
import { addGame, addRecords } from "../../store/games";
import { say, t } from "../../words";
import { DateField, today } from "./period";

const MOST_PLAYERS = 8;

interface Props {
  /** Rules files by name, the likeliest first. */
  sheets: Choice<string>[];
  /** With the rules file of the games that were added, if any were. */
  onClose(rules?: string): void;
}

function tellAdded(games: number): void {
  say("league-added", { games }).then(notify, complain);
}

export function NoteDialog({ sheets, names, onClose }: Props & { names: string[] }): JSX.Element {
  const [rules, setRules] = useState(sheets[0]?.value ?? "");
  const [date, setDate] = useState(today);
  const [rows, setRows] = useState(names.map((name) => ({ name, total: "" })));
  const [cause, setCause] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const label = (at: number): string => t("page-player-number", { number: at + 1 });
  const totals = rows.flatMap(({ name, total }, at): [string, string][] =>
    total.trim() ? [[name.trim() || label(at), total]] : [],
  );
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    try {
      addGame(await keeper.ask("note_totals", { rules, date, totals }));
      tellAdded(1);
      onClose(rules);
    } catch (error) {
      setCause((error as Error).message);
      setBusy(false);
    }
  };
  return (
    <Dialog title={t("league-note")} onClose={() => onClose()}>
      <form class="totals" onSubmit={add}>
        <Select label={t("page-game")} value={rules} choices={sheets} onChange={setRules} />
        <DateField label={t("league-date")} value={date} onChange={setDate} />
        {rows.map((row, at) => (
          <div key={at} class="seat">
            <input
              class="hand"
              value={row.name}
              placeholder={label(at)}
              aria-label={label(at) || t("page-players")}
              autocapitalize="words"
              onInput={(event) => setRows(rows.with(at, { ...row, name: event.currentTarget.value }))}
            />
            <input
              class="number"
              inputMode="numeric"
              placeholder="–"
              value={row.total}
              aria-label={t("league-total-of", { name: names[at] === row.name && row.name ? row.name : at + 1 })}
              onInput={(event) => setRows(rows.with(at, { ...row, total: event.currentTarget.value }))}
            />
          </div>
        ))}
        <p class="aside">{t("league-blank-total")}</p>
        {rows.length < MOST_PLAYERS && (
          <button type="button" class="quiet" onClick={() => setRows([...rows, { name: "", total: "" }])}>
            <Icon name="plus" />
            {t("page-add-player")}
          </button>
        )}
        {cause && <Fault cause={cause} />}
        <button type="submit" class="primary" disabled={isBusy || totals.length === 0}>
          {t("league-add")}
        </button>
      </form>
    </Dialog>
  );
}

/** Shows what a list was read as, and adds it once the user agrees. */
export function ListDialog({ sheets, upload, onClose }: Props & { upload: Upload }): JSX.Element {
  const [rules, setRules] = useState(sheets[0]?.value ?? "");
  const [dayFirst, setDayFirst] = useState<boolean>();
  const outcome = useReply([rules, dayFirst], () => keeper.ask("read_list", { upload, rules, dayFirst }));
  const list = outcome.fresh ? outcome.reply : undefined;
  const add = (records: string[]): void => {
    tellAdded(addRecords(records));
    onClose(rules);
  };
  return (
    <Dialog title={upload.name} onClose={() => onClose()}>
      <Select label={t("page-game")} value={rules} choices={sheets} onChange={setRules} />
      {outcome.cause && <Fault cause={outcome.cause} />}
      {!outcome.fresh && <p class="aside late">{t("page-working")}</p>}
      {list?.kind === "order" && (
        <>
          <p class="sentence">{list.question}</p>
          <div class="buttons">
            <button type="button" class="quiet" onClick={() => setDayFirst(true)}>
              {t("league-day-first")}
            </button>
            <button type="button" class="quiet" onClick={() => setDayFirst(false)}>
              {t("league-month-first")}
            </button>
          </div>
        </>
      )}
      {list?.kind === "games" && (
        <>
          <Blocks blocks={list.text} />
          {list.notes.map((note) => (
            <p key={note} class="aside sentence">
              {note}
            </p>
          ))}
          <button type="button" class="primary" disabled={list.records.length === 0} onClick={() => add(list.records)}>
            {t("league-add")}
          </button>
        </>
      )}
    </Dialog>
  );
}
