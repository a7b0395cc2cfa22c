import type { JSX } from "preact";
import { t } from "../words";
import { Icon } from "./icon";

interface Props {
  players: { name: string; total: number; leads: boolean }[];
  isOver: boolean;
}

export function Standings({ players, isOver }: Props): JSX.Element {
  return (
    <span class="standings hand">
      {players.map(({ name, total, leads }) => (
        <span key={name}>
          {isOver && leads && players.length > 1 && (
            <span role="img" aria-label={t("page-winner")}>
              <Icon name="crown" />
            </span>
          )}
          <bdi>{name}</bdi> <b>{total}</b>
        </span>
      ))}
    </span>
  );
}
