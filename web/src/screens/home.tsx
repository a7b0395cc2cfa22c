import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OpenButton } from "../backup/open";
import { keeper } from "../engine/channel";
import type { Summary } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Die } from "../parts/die";
import { Icon, type IconName } from "../parts/icon";
import { LanguageSelect } from "../parts/language";
import { Standings } from "../parts/standings";
import { link } from "../route";
import { allGames, type StoredGame } from "../store/games";
import { settings } from "../store/settings";
import { t } from "../words";
import { rulesQuery } from "./question/query";

function Tile({ icon, label, href }: { icon: IconName; label: string; href: string }): JSX.Element {
  return (
    <a class="tile" href={href}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

const DAY_MS = 24 * 60 * 60 * 1000;
const MOST_RECENT = 50;

/** The game that was touched last, and the others of the day before that. */
function recentGames(): StoredGame[] {
  const games = allGames().slice(0, MOST_RECENT);
  return games.filter((game) => (games[0]?.changed ?? 0) - game.changed < DAY_MS);
}

type Unfinished = Extract<Summary, { kind: "game" }> & { id: string };

async function firstUnfinished(games: StoredGame[]): Promise<Unfinished | undefined> {
  for (const { id, record } of games) {
    const [summary] = await keeper.ask("summaries", [record ?? ""]);
    if (summary?.kind === "game" && summary.round !== null) return { ...summary, id };
  }
  return undefined;
}

export function HomeScreen(): JSX.Element {
  const [games, setGames] = useState(recentGames);
  const unfinished = useReply(games, () => firstUnfinished(games)).reply;
  return (
    <main class="home">
      <header>
        <div class="cast">
          {[6, 6, 4, 5, 1].map((face, at) => (
            <Die key={at} face={face} />
          ))}
        </div>
        <h1>{t("page-title")}</h1>
        <p>{t("page-tagline")}</p>
      </header>
      {unfinished && (
        <a class="paper resume" href={link("game", { id: unfinished.id })}>
          <strong>{t("page-continue")}</strong>
          <span class="aside">{t("page-round", { round: unfinished.round ?? 0, rounds: unfinished.rounds })}</span>
          <Standings players={unfinished.players} isOver={false} />
        </a>
      )}
      <a class="primary" href={link("new")}>
        <Icon name="plus" />
        {t("page-new-game")}
      </a>
      <nav class="tiles">
        <Tile icon="question" label={t("page-question")} href={link("ask", rulesQuery(settings().setup.rules))} />
        <Tile icon="settings" label={t("editor-sheets")} href={link("sheets")} />
        <Tile icon="list" label={t("page-games")} href={link("games")} />
        <Tile icon="crown" label={t("backup-tile-league")} href={link("league")} />
        <Tile icon="target" label={t("page-drills")} href={link("drills")} />
        <Tile icon="trend" label={t("backup-tile-guide")} href={link("guide")} />
        <Tile icon="bars" label={t("page-modes")} href={link("modes")} />
        <Tile icon="save" label={t("backup-title")} href={link("backup")} />
      </nav>
      <footer>
        <OpenButton onOpened={() => setGames(recentGames())}>{t("page-open-file")}</OpenButton>
        <LanguageSelect />
        <p>{t("page-privacy")}</p>
      </footer>
    </main>
  );
}
