// A session of drills: who it is for, its positions, and how it went.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviser, keeper, Stopped } from "../../engine/channel";
import type { Answered, Asked, Block, DrillStep, Order } from "../../engine/protocol";
import { Blocks } from "../../parts/blocks";
import { Select } from "../../parts/fields";
import { Screen } from "../../parts/screen";
import { Fault, Solving } from "../../parts/waiting";
import { readDeck, writeDeck } from "../../store/deck";
import { settings } from "../../store/settings";
import { t } from "../../words";
import { usePlayedSheet } from "../played-sheets";
import { DrillPosition } from "./position";

/** Mistakes are looked for in so many of the latest games. */
const GAMES = 20;

interface State {
  asked?: Asked;
  answered?: Answered;
  tally?: Block[];
  cause?: string;
}

export function DrillsScreen(): JSX.Element {
  const { isKnown, played, field } = usePlayedSheet();
  const [chosen, setChosen] = useState<string | null>(null);
  const [{ asked, answered, tally, cause }, setState] = useState<State>({});
  const [isBusy, setBusy] = useState(false);
  const people = played?.people ?? [];
  const player = chosen === "" || people.includes(chosen ?? "") ? chosen : people[0];
  const rules = played ? { file: played.sheet.file, keys: {} } : settings().setup.rules;

  const take = async (step: DrillStep): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    try {
      const drill = await adviser.ask("drill", step, asked?.game.sheet ?? (await keeper.ask("rules", rules)).sheet);
      if (drill.kind === "answered") writeDeck(drill.deck);
      if (drill.kind === "finished") setState({ tally: drill.text });
      else setState(drill.kind === "asked" ? { asked: drill } : { asked, answered: drill });
    } catch (error) {
      setState(error instanceof Stopped ? {} : { cause: (error as Error).message });
    }
    setBusy(false);
  };

  if (asked) {
    const answer = (order: Order): void => void take({ kind: "answer", order, deck: readDeck() });
    const next = (): void => void take({ kind: "next" });
    return <DrillPosition key={asked.title} asked={asked} answered={answered} onAnswer={answer} onNext={next} />;
  }

  const start = (): Promise<void> => {
    const [records, seed] = [played?.records.slice(-GAMES) ?? [], Math.floor(Math.random() * 1e9)];
    return take({ kind: "start", rules, records, player: player || undefined, seed, deck: readDeck() });
  };
  const footer = (
    <button type="button" class="primary" disabled={!isKnown || isBusy} onClick={start}>
      {t("page-drill-start")}
    </button>
  );
  const names = people.map((name) => ({ value: name, label: name }));
  const progress = adviser.progress.value;
  return (
    <Screen title={t("page-drills")} footer={footer}>
      {tally ? <Blocks blocks={tally} /> : <p>{t("page-drill-help")}</p>}
      {field}
      {names.length > 0 && (
        <Select
          label={t("page-drill-for")}
          value={player ?? ""}
          choices={[...names, { value: "", label: t("page-drill-anyone") }]}
          onChange={setChosen}
        />
      )}
      {progress && <Solving progress={progress} />}
      {cause && <Fault cause={cause} />}
    </Screen>
  );
}
