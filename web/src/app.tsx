import type { JSX } from "preact";
import { Banners } from "./parts/banners";
import { Screen } from "./parts/screen";
import { type Route, route } from "./route";
import { BackupScreen } from "./screens/backup";
import { DrillsScreen } from "./screens/drills/screen";
import { SheetsScreen } from "./screens/editor/list";
import { EditorScreen } from "./screens/editor/screen";
import { GameScreen } from "./screens/game/screen";
import { GamesScreen } from "./screens/games";
import { GuideScreen } from "./screens/guide";
import { HomeScreen } from "./screens/home";
import { LeagueScreen } from "./screens/league/screen";
import { ModesScreen } from "./screens/modes";
import { ProgressScreen } from "./screens/progress";
import { QuestionScreen } from "./screens/question/screen";
import { ReviewScreen } from "./screens/review";
import { SetupScreen } from "./screens/setup/screen";
import { t } from "./words";

function screenOf({ screen, query }: Route): JSX.Element {
  const id = query.get("id") ?? "";
  switch (screen) {
    case "":
      return <HomeScreen />;
    case "new":
      return <SetupScreen />;
    case "game":
      return <GameScreen key={id} id={id} />;
    case "review":
      return <ReviewScreen key={id} id={id} />;
    case "games":
      return <GamesScreen />;
    case "ask":
      return <QuestionScreen query={query} />;
    case "progress":
      return <ProgressScreen />;
    case "drills":
      return <DrillsScreen />;
    case "modes":
      return <ModesScreen />;
    case "backup":
      return <BackupScreen />;
    case "sheets":
      return <SheetsScreen />;
    case "sheet":
      return <EditorScreen query={query} />;
    case "guide":
      return <GuideScreen query={query} />;
    case "league":
      return <LeagueScreen query={query} />;
    default:
      return (
        <Screen title={t("page-title")}>
          <p role="alert">{t("page-unknown-link")}</p>
        </Screen>
      );
  }
}

export function App(): JSX.Element {
  return (
    <>
      <Banners />
      {screenOf(route.value)}
    </>
  );
}
