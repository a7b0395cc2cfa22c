// A session of drills: who it is for, its positions, and how it went.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviser, keeper, Stopped } from "../../engine/channel";
import type { Answered, Asked, Block, DrillStep, DueView, Order, RulesChoice, SheetView } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { Blocks } from "../../parts/blocks";
import { Select } from "../../parts/fields";
import { Screen } from "../../parts/screen";
import { Fault, Solving } from "../../parts/waiting";
import { link, route } from "../../route";
import { readDeck, writeDeck } from "../../store/deck";
import { choose, learner } from "../../store/learner";
import { settings } from "../../store/settings";
import { t } from "../../words";
import { chosenAmong, usePlayedSheet } from "../played-sheets";
import { DrillPosition } from "./position";

/** Mistakes are looked for in so many of the latest games. */
const GAMES = 20;

interface State {
  asked?: Asked;
  answered?: Answered;
  tally?: Block[];
  cause?: string;
}

/** Whatever is due, for any player and sheet. The choices above it may not offer them all. */
function DueList({ disabled, onPick }: { disabled: boolean; onPick(due: DueView): void }): JSX.Element | null {
  const deck = readDeck();
  const waiting = useReply(deck, () => keeper.ask("due", deck ?? "")).reply ?? [];
  if (waiting.length === 0) return null;
  return (
    <section class="due">
      <h2>{t("train-page-due")}</h2>
      {waiting.map((due, at) => (
        <button key={at} type="button" class="quiet" disabled={disabled} onClick={() => onPick(due)}>
          <span>{[due.player, due.sheet].filter(Boolean).join(" · ")}</span> <b>{due.positions}</b>
        </button>
      ))}
    </section>
  );
}

export function DrillsScreen(): JSX.Element {
  const { isKnown, played, field } = usePlayedSheet();
  const [{ asked, answered, tally, cause }, setState] = useState<State>({});
  const [isBusy, setBusy] = useState(false);
  const habit = route.value.query.get("habit") ?? undefined;
  const aim = useReply(habit, () => keeper.ask("habit", habit ?? ""));
  const people = played?.people ?? [];
  const player = learner.value.player === "" ? "" : chosenAmong(people) || (people[0] ?? "");

  const take = async (step: DrillStep, sheet: () => Promise<SheetView>): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    try {
      const drill = await adviser.ask("drill", step, await sheet());
      if (drill.kind === "answered") writeDeck(drill.deck);
      if (drill.kind === "finished") setState({ tally: drill.text });
      else setState(drill.kind === "asked" ? { asked: drill } : { asked, answered: drill });
    } catch (error) {
      setState(error instanceof Stopped ? {} : { cause: (error as Error).message });
    }
    setBusy(false);
  };

  if (asked) {
    const sheet = async (): Promise<SheetView> => asked.game.sheet;
    const answer = (order: Order): void => void take({ kind: "answer", order, deck: readDeck() }, sheet);
    const next = (): void => void take({ kind: "next" }, sheet);
    return <DrillPosition key={asked.title} asked={asked} answered={answered} onAnswer={answer} onNext={next} />;
  }

  const start = (player: string, file: string | undefined): void => {
    const rules: RulesChoice = file ? { file, keys: {} } : settings().setup.rules;
    const games = { records: played?.sheet.file === file ? (played?.records ?? []) : [], player, last: GAMES };
    const seed = Math.floor(Math.random() * 1e9);
    const sheet = async (): Promise<SheetView> => (await keeper.ask("rules", rules)).sheet;
    void take({ kind: "start", rules, games, habit, seed, deck: readDeck() }, sheet);
  };
  const footer = (
    <button
      type="button"
      class="primary"
      disabled={!isKnown || isBusy}
      onClick={() => start(player, played?.sheet.file)}
    >
      {t("page-drill-start")}
    </button>
  );
  const names = people.map((name) => ({ value: name, label: name }));
  const [title, remedy] = (habit && aim.reply) || [];
  const progress = adviser.progress.value;
  return (
    <Screen title={t("page-drills")} back={link(habit ? "progress" : "")} footer={footer}>
      {title && <h2>{title}</h2>}
      {tally ? <Blocks blocks={tally} /> : <p>{remedy ?? t("page-drill-help")}</p>}
      {field}
      {names.length > 0 && (
        <Select
          label={t("page-drill-for")}
          value={player}
          choices={[...names, { value: "", label: t("page-drill-anyone") }]}
          onChange={(player) => choose({ player })}
        />
      )}
      {progress ? <Solving progress={progress} /> : isBusy && <p class="aside late">{t("page-working")}</p>}
      {cause && <Fault cause={cause} />}
      {!habit && played && (
        <a class="quiet" href={link("progress")}>
          {t("habit-page-choose")}
        </a>
      )}
      {!habit && <DueList disabled={isBusy} onPick={(due) => start(due.player, due.file)} />}
    </Screen>
  );
}
