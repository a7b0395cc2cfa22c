// The stored games, by the sheet that they were played on. Scores on different sheets cannot be compared.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keeper } from "../engine/channel";
import type { SheetName } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Select } from "../parts/fields";
import { allGames } from "../store/games";
import { t } from "../words";

export interface PlayedSheet {
  sheet: SheetName;
  /** Oldest first. */
  records: string[];
  /** Those who played it last come first. */
  people: string[];
}

/** The sheet that was played last comes first. */
async function playedSheets(): Promise<PlayedSheet[]> {
  const games = allGames().sort((a, b) => b.started - a.started);
  const records = games.flatMap((game) => game.record ?? []);
  const sheets = new Map<string, PlayedSheet>();
  for (const [at, summary] of (await keeper.ask("summaries", records)).entries()) {
    if (summary.kind !== "game") continue;
    const played = sheets.get(summary.sheet.file) ?? { sheet: summary.sheet, records: [], people: [] };
    sheets.set(summary.sheet.file, played);
    played.records.unshift(records[at] ?? "");
    for (const { name, computer } of summary.players) {
      if (!computer && !played.people.includes(name)) played.people.push(name);
    }
  }
  return [...sheets.values()];
}

interface Choice {
  isKnown: boolean;
  /** Absent if no game has been played. */
  played?: PlayedSheet;
  /** Lets the user choose, if there is more than one. */
  field: JSX.Element | null;
}

export function usePlayedSheet(): Choice {
  const sheets = useReply("sheets", playedSheets).reply;
  const [chosen, setChosen] = useState("0");
  const choices = sheets?.map(({ sheet }, at) => ({ value: String(at), label: sheet.name })) ?? [];
  return {
    isKnown: sheets !== undefined,
    played: sheets?.[Number(chosen)],
    field:
      choices.length > 1 ? (
        <Select label={t("page-game")} value={chosen} choices={choices} onChange={setChosen} />
      ) : null,
  };
}
