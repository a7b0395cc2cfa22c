import type { JSX } from "preact";
import type { Entrant } from "../../engine/protocol";
import { Icon, IconButton } from "../../parts/icon";
import { type PlainLabel, t } from "../../words";

export const MOST_PLAYERS = 8;

/** The strategies of `--computer`, from worst to best. */
const LEVELS: [string, PlainLabel][] = [
  ["greedy", "page-level-greedy"],
  ["easy", "page-level-casual"],
  ["medium", "page-level-good"],
  ["hard", "page-level-strong"],
  ["expected", "page-level-expected"],
  ["win", "page-level-win"],
];

/** What each player is called who has been given no name. */
export function defaultNames(players: Entrant[]): string[] {
  let computers = 0;
  return players.map(({ computer }, at) => {
    if (!computer) return t("page-player-number", { number: at + 1 });
    computers++;
    return computers === 1 ? t("page-computer-name") : t("page-computer-number", { number: computers });
  });
}

interface Props {
  players: Entrant[];
  onChange(players: Entrant[]): void;
}

export function PlayerFields({ players, onChange }: Props): JSX.Element {
  const names = defaultNames(players);
  const change = (at: number, seat: Entrant): void => onChange(players.with(at, seat));
  const isFull = players.length >= MOST_PLAYERS;
  return (
    <fieldset>
      <legend>{t("page-players")}</legend>
      {players.map((seat, at) => (
        <div key={at} class="seat">
          <input
            class="hand"
            value={seat.name}
            placeholder={names[at]}
            aria-label={names[at] || t("page-players")}
            autocapitalize="words"
            onInput={(event) => change(at, { ...seat, name: event.currentTarget.value })}
          />
          {seat.computer && (
            <select
              aria-label={t("page-level")}
              value={seat.computer}
              onChange={(event) => change(at, { ...seat, computer: event.currentTarget.value })}
            >
              {LEVELS.map(([level, label]) => (
                <option key={level} value={level}>
                  {t(label)}
                </option>
              ))}
            </select>
          )}
          <IconButton
            icon="close"
            label={t("page-remove-player", { name: names[at] ?? "" })}
            disabled={players.length === 1}
            onClick={() => onChange(players.toSpliced(at, 1))}
          />
        </div>
      ))}
      <div class="buttons">
        <button type="button" class="quiet" disabled={isFull} onClick={() => onChange([...players, { name: "" }])}>
          <Icon name="plus" />
          {t("page-add-player")}
        </button>
        <button
          type="button"
          class="quiet"
          disabled={isFull}
          onClick={() => onChange([...players, { name: "", computer: "medium" }])}
        >
          <Icon name="computer" />
          {t("page-add-computer")}
        </button>
      </div>
    </fieldset>
  );
}
