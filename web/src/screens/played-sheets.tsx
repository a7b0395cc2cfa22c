// The stored games, by the sheet that they were played on. Scores on different sheets cannot be compared.

import type { JSX } from "preact";
import { keeper } from "../engine/channel";
import type { SheetName } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Select } from "../parts/fields";
import { allGames } from "../store/games";
import { choose, learner } from "../store/learner";
import { t } from "../words";

export interface PlayedSheet {
  sheet: SheetName;
  /** Oldest first. */
  records: string[];
  /** Of each record's game. */
  ids: string[];
  /** Those who played it last come first. */
  people: string[];
}

/** The sheet that was played last comes first. */
async function playedSheets(): Promise<PlayedSheet[]> {
  const games = allGames().sort((a, b) => b.started - a.started);
  const records = games.map((game) => game.record ?? "");
  const sheets = new Map<string, PlayedSheet>();
  for (const [at, summary] of (await keeper.ask("summaries", records)).entries()) {
    if (summary.kind !== "game" || !records[at]) continue;
    const played = sheets.get(summary.sheet.file) ?? { sheet: summary.sheet, records: [], ids: [], people: [] };
    sheets.set(summary.sheet.file, played);
    played.records.unshift(records[at] ?? "");
    played.ids.unshift(games[at]?.id ?? "");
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
  const played = sheets?.find(({ sheet }) => sheet.file === learner.value.sheet) ?? sheets?.[0];
  const choices = sheets?.map(({ sheet }) => ({ value: sheet.file, label: sheet.name })) ?? [];
  const onChange = (sheet: string): void => choose({ sheet });
  return {
    isKnown: sheets !== undefined,
    played,
    field:
      played && choices.length > 1 ? (
        <Select label={t("page-game")} value={played.sheet.file} choices={choices} onChange={onChange} />
      ) : null,
  };
}

/** The remembered player, if that is one of these, and else the empty name that stands for everyone. */
export function chosenAmong(names: string[]): string {
  return names.find((name) => name.toLowerCase() === learner.value.player?.toLowerCase()) ?? "";
}

export function PlayerField({ names }: { names: string[] }): JSX.Element | null {
  if (names.length < 2) return null;
  const choices = [
    { value: "", label: t("review-page-everyone") },
    ...names.map((name) => ({ value: name, label: name })),
  ];
  const onChange = (player: string): void => choose({ player });
  return <Select label={t("review-head-player")} value={chosenAmong(names)} choices={choices} onChange={onChange} />;
}
