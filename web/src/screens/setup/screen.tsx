import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { Upload } from "../../engine/protocol";
import { enterGame } from "../../files";
import { complain, notify } from "../../notices";
import { FileButton, Segments } from "../../parts/fields";
import { Icon } from "../../parts/icon";
import { Screen } from "../../parts/screen";
import { link } from "../../route";
import { remember, type SetupForm, settings } from "../../store/settings";
import { t } from "../../words";
import { AdviceFields } from "./advice";
import { defaultNames, PlayerFields } from "./players";
import { RulesFields, useDescription } from "./rules";
import { showFault } from "./setting";

/** Starts from the last game's choices, so that the same family plays again with one tap. */
export function SetupScreen(): JSX.Element {
  const [setup, setSetup] = useState(() => settings().setup);
  const change = (part: Partial<SetupForm>): void => setSetup((old) => ({ ...old, ...part }));
  const described = useDescription(setup.rules);
  const isStarting = useRef(false);

  const start = async (sheet?: Upload): Promise<void> => {
    if (isStarting.current || showFault()) return;
    if (!sheet && described.description?.solvable === false && setup.players.some((seat) => seat.computer)) {
      return notify(t("page-computer-cannot-play"));
    }
    const names = defaultNames(setup.players);
    const players = setup.players.map((seat, at) => ({ ...seat, name: seat.name.trim() || (names[at] ?? "") }));
    const hasNobodyToBeat = setup.advice.goal === "win" && players.length === 1 && !sheet;
    const advice = hasNobodyToBeat ? { ...setup.advice, goal: "expected" } : setup.advice;
    const seed = Math.floor(Math.random() * 1e9);
    // Only a refusal lets Start be tapped again: the screen outlasts the tap that leaves it by a moment.
    isStarting.current = true;
    try {
      const started = await keeper.ask("start", { ...setup, players, advice, seed, sheet });
      remember({ setup });
      enterGame(started);
    } catch (error) {
      isStarting.current = false;
      throw error;
    }
  };

  const footer = (
    <button type="button" class="primary" onClick={() => start().catch(complain)}>
      {t("page-start")}
    </button>
  );
  return (
    <Screen title={t("page-new-game")} footer={footer}>
      <PlayerFields players={setup.players} onChange={(players) => change({ players })} />
      <RulesFields rules={setup.rules} described={described} onChange={(rules) => change({ rules })} />
      <a class="quiet" href={link("sheets")} onClick={() => remember({ setup })}>
        <Icon name="settings" />
        {t("editor-make-own")}
      </a>
      <Segments
        label={t("page-dice")}
        value={setup.thrown}
        choices={[
          { value: false, label: t("page-dice-real") },
          { value: true, label: t("page-dice-thrown") },
        ]}
        onChange={(thrown) => change({ thrown })}
      />
      <AdviceFields
        advice={setup.advice}
        hasRivals={setup.players.length > 1}
        onChange={(advice) => change({ advice })}
      />
      <FileButton onFile={start}>{t("page-from-sheet")}</FileButton>
    </Screen>
  );
}
