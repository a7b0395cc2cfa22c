// The list of past games.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keeper } from "../engine/channel";
import type { Summary } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { saveRecord } from "../files";
import { Confirm } from "../parts/confirm";
import { Icon, IconButton } from "../parts/icon";
import { Screen } from "../parts/screen";
import { Standings } from "../parts/standings";
import { link } from "../route";
import { allGames, removeGame, type StoredGame } from "../store/games";
import { formatDay, t } from "../words";

const PAGE = 20;

function Entry({ game, summary }: { game: StoredGame; summary: Summary }): JSX.Element {
  if (game.record === null) return <p>{t("page-game-newer")}</p>;
  if (summary.kind === "unreadable") return <p class="sentence">{summary.cause}</p>;
  const { round, rounds, players, sheet, totalsOnly } = summary;
  const lines = (
    <>
      <Standings players={players} isOver={round === null} />
      <span class="aside">{sheet.name}</span>
      <span class="aside">{game.undated ? t("backup-no-date") : formatDay(game.started)}</span>
      {round !== null && <span class="aside">{t("page-round", { round, rounds })}</span>}
    </>
  );
  return totalsOnly ? <div class="totals-only">{lines}</div> : <a href={link("game", { id: game.id })}>{lines}</a>;
}

export function GamesScreen(): JSX.Element {
  const [games, setGames] = useState(allGames);
  const [count, setCount] = useState(PAGE);
  const [doomed, setDoomed] = useState<string | null>(null);
  const shown = games.slice(0, count);
  const listed = useReply(shown, async () => {
    const summaries = await keeper.ask(
      "summaries",
      shown.map((game) => game.record ?? ""),
    );
    return summaries.map((summary, at) => ({ summary, game: shown[at] as StoredGame }));
  });
  const remove = (id: string): void => {
    removeGame(id);
    setGames(allGames());
    setDoomed(null);
  };
  const footer = games.length > 0 && (
    <a class="primary" href={link("progress")}>
      <Icon name="trend" />
      {t("page-progress")}
    </a>
  );
  return (
    <Screen title={t("page-games")} footer={footer}>
      {games.length === 0 && <p class="aside">{t("page-no-games")}</p>}
      <ul class="games">
        {listed.reply?.map(({ game, summary }) => (
          <li key={game.id}>
            <Entry game={game} summary={summary} />
            <IconButton icon="save" label={t("page-save-record")} onClick={() => saveRecord(game.id)} />
            <IconButton icon="trash" label={t("page-delete")} onClick={() => setDoomed(game.id)} />
          </li>
        ))}
      </ul>
      {games.length > count && (
        <button type="button" class="quiet" onClick={() => setCount(count + PAGE)}>
          {t("page-show-more")}
        </button>
      )}
      {doomed && (
        <Confirm
          question={t("page-delete-question")}
          action={t("page-delete")}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Screen>
  );
}
