import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { language } from "../../engine/channel";
import { Screen } from "../../parts/screen";
import { Fault } from "../../parts/waiting";
import { watchGame } from "../../store/games";
import { OptionsPanel } from "../../table/options";
import { t } from "../../words";
import { Dock } from "./dock";
import { Scores } from "./scores";
import { chooseMove, History, type Slip, Slips } from "./slips";
import { Table } from "./table";

/** Keeps the screen on while a game is open, where the browser allows it. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    addEventListener("visibilitychange", request);
    return () => {
      removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

export function GameScreen({ id }: { id: string }): JSX.Element | null {
  const table = useMemo(() => new Table(id), [id]);
  const [slip, setSlip] = useState<Slip | null>(null);
  useEffect(() => table.open(), [language.value]);
  useEffect(() => watchGame(id, () => table.open()), []);
  useEffect(() => () => table.close(), []);
  useWakeLock();

  if (table.fault.value) {
    return (
      <Screen title={t("page-sheet")}>
        <Fault cause={table.fault.value} />
      </Screen>
    );
  }
  const game = table.game.value;
  if (!game) return null;
  const props = { table, game, open: setSlip };
  return (
    <main class="table">
      <h1 class="unseen">{game.sheet.name}</h1>
      <Scores {...props} />
      <OptionsPanel counsel={table.counsel.value} onMove={(move) => chooseMove(props, move)}>
        <h2>{t("page-history")}</h2>
        {!table.isAhead.value && <History table={table} />}
      </OptionsPanel>
      <Dock {...props} />
      {slip && <Slips {...props} slip={slip} />}
    </main>
  );
}
