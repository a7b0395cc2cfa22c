// Who leads, over the stored games.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviser, keeper } from "../../engine/channel";
import type { LeagueQuery, LeaguesView, LeagueView, Upload } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { download } from "../../files";
import { complain } from "../../notices";
import { Blocks } from "../../parts/blocks";
import { Chart } from "../../parts/chart";
import { type Choice, FileButton, Select } from "../../parts/fields";
import { Icon } from "../../parts/icon";
import { Screen } from "../../parts/screen";
import { Fault, Waiting } from "../../parts/waiting";
import { allGames } from "../../store/games";
import { settings } from "../../store/settings";
import { allSheets } from "../../store/sheets";
import { t } from "../../words";
import { ListDialog, NoteDialog } from "./adding";
import { Merged, Offer, useAnswers } from "./names";
import { ALL_TIME, PeriodFields, today } from "./period";

/** Oldest first. */
function storedRecords(): string[] {
  return allGames()
    .sort((a, b) => a.started - b.started)
    .flatMap((game) => game.record ?? []);
}

/** The rules that a game may have been played by, with those of the league that is shown first. */
function sheetChoices({ league, sheets, presets }: LeaguesView): Choice<string>[] {
  const own = allSheets().map(({ name, toml }) => ({ name, file: toml }));
  const all = [...(league ? [league.sheet] : []), ...sheets, ...presets, ...own];
  const isFirst = (file: string, at: number): boolean => all.findIndex((sheet) => sheet.file === file) === at;
  return all.filter(({ file }, at) => isFirst(file, at)).map(({ name, file }) => ({ value: file, label: name }));
}

function Table({ rows: [heads = [], ...players] }: { rows: string[][] }): JSX.Element {
  return (
    <table class="listing league">
      <thead>
        <tr>
          {heads.map((head, column) => (
            <th key={column} scope="col" class={column > 0 ? "figure" : undefined}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column} class={column > 0 ? "figure" : "hand"}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What needs solving. `subject` stands for the query, which is too long to compare. */
function Solved(props: { league: LeagueView; query: LeagueQuery; subject: unknown }): JSX.Element {
  const { league, query, subject } = props;
  const luck = useReply(league.hasDice ? subject : undefined, () => adviser.ask("league_luck", query, league.sheet));
  const rarity = useReply(subject, () => adviser.ask("league_rarity", query, league.sheet));
  const isLuckDue = league.hasDice && !(luck.fresh && luck.reply);
  return (
    <>
      {luck.fresh && luck.reply && <Blocks blocks={luck.reply.text} />}
      {isLuckDue && <Waiting outcome={luck} />}
      {rarity.fresh && rarity.reply && <Blocks blocks={rarity.reply.text} />}
      {(!league.hasDice || luck.fresh) && <Waiting outcome={rarity} />}
    </>
  );
}

export function LeagueScreen(_: { query: URLSearchParams }): JSX.Element {
  const [records, setRecords] = useState(storedRecords);
  const [period, setPeriod] = useState(ALL_TIME);
  const [sheet, setSheet] = useState("");
  const [adding, setAdding] = useState<"totals" | Upload | null>(null);
  const names = useAnswers();
  const choices = { ...period, sheet, merges: names.answers.merges };
  const [query, subject] = [{ ...choices, records }, [choices, records.length]];
  const outcome = useReply(subject, () => keeper.ask("league", query));
  const view = outcome.reply;
  const league = view?.league;
  const hasPeriod = Boolean(period.since || period.until);

  const close = (rules?: string): void => {
    setAdding(null);
    if (rules === undefined) return;
    setRecords(storedRecords());
    setSheet(rules);
  };
  const save = (): void => {
    keeper.ask("league_csv", query).then((text) => download(`yatzy-league-${today()}.csv`, "text/csv", text), complain);
  };
  const footer = view && (
    <button type="button" class="primary" onClick={() => setAdding("totals")}>
      <Icon name="plus" />
      {t("league-note")}
    </button>
  );
  return (
    <Screen title={t("league-title")} footer={footer}>
      {view && league && view.sheets.length > 1 && (
        <Select
          label={t("page-game")}
          value={league.sheet.file}
          choices={view.sheets.map(({ file, name }) => ({ value: file, label: name }))}
          onChange={setSheet}
        />
      )}
      {records.length > 0 && <PeriodFields period={period} onChange={setPeriod} />}
      {outcome.cause && <Fault cause={outcome.cause} />}
      {!view && !outcome.cause && <p class="aside late">{t("page-working")}</p>}
      {view && !league && <p class="aside sentence">{t(hasPeriod ? "league-empty-period" : "league-none")}</p>}
      {view && <Offer offers={view.offers} {...names} />}
      {league && (
        <>
          <h2>{league.extent}</h2>
          <Table rows={league.table} />
          {league.verdicts.map((verdict) => (
            <p key={verdict}>{verdict}</p>
          ))}
          <Chart chart={league.chart} />
          <Blocks blocks={league.details} />
          {outcome.fresh && <Solved league={league} query={query} subject={subject} />}
        </>
      )}
      {view && view.undated > 0 && <p class="aside sentence">{t("league-undated", { games: view.undated })}</p>}
      <Merged merged={view?.merged ?? []} {...names} />
      <FileButton onFile={async (upload) => setAdding(upload)}>{t("league-open-list")}</FileButton>
      {league && (
        <button type="button" class="quiet" onClick={save}>
          <Icon name="save" />
          {t("page-save-csv")}
        </button>
      )}
      {view && adding === "totals" && (
        <NoteDialog
          sheets={sheetChoices(view)}
          names={league?.lastPlayers ?? settings().setup.players.map(({ name }) => name)}
          onClose={close}
        />
      )}
      {view && adding && adding !== "totals" && (
        <ListDialog sheets={sheetChoices(view)} upload={adding} onClose={close} />
      )}
    </Screen>
  );
}
