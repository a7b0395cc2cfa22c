// What is done now and then in a game: changing the advice, joining, leaving and saving.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Order } from "../../engine/protocol";
import { saveCsv, saveRecord } from "../../files";
import { Icon } from "../../parts/icon";
import { LanguageSelect } from "../../parts/language";
import { Fault } from "../../parts/waiting";
import { link } from "../../route";
import { t } from "../../words";
import { AdviceFields } from "../setup/advice";
import { canLeave } from "./eraser";
import type { GameProps } from "./slips";

function Players({ table, game, open }: GameProps): JSX.Element {
  const [name, setName] = useState("");
  const [cause, setCause] = useState<string | null>(null);
  const send = (order: Order): void => {
    const done = (): void => {
      setName("");
      setCause(null);
    };
    table.attempt(order).then(done, (error) => setCause(error.message));
  };
  const join = (event: Event): void => {
    event.preventDefault();
    send({ kind: "join", name });
  };
  return (
    <fieldset>
      <legend>{t("page-players")}</legend>
      {game.players.map((player, seat) => (
        <div key={player.name} class="seat">
          <bdi class={player.left ? "hand faded" : "hand"}>{player.name}</bdi>
          <button
            type="button"
            class="small"
            disabled={player.left ? !game.turn : !canLeave(game)}
            onClick={() => (player.left ? send({ kind: "join", name: player.name }) : open({ kind: "leave", seat }))}
          >
            {t(player.left ? "page-come-back" : "page-leave")}
            <span class="unseen">: {player.name}</span>
          </button>
        </div>
      ))}
      {game.hasRoom && (
        <form class="seat" onSubmit={join}>
          <input
            class="hand"
            value={name}
            aria-label={t("page-new-player")}
            placeholder={t("page-new-player")}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit" class="small">
            {t("page-join")}
          </button>
        </form>
      )}
      {cause && <Fault cause={cause} />}
    </fieldset>
  );
}

export function Menu(props: GameProps): JSX.Element {
  const { table, game, open } = props;
  return (
    <>
      <div class="buttons">
        <a class="quiet" href={link("")}>
          <Icon name="home" />
          {t("page-home")}
        </a>
        <a class="quiet" href={link("new")}>
          <Icon name="plus" />
          {t("page-new-game")}
        </a>
        <button type="button" class="quiet" onClick={() => open({ kind: "history" })}>
          <Icon name="list" />
          {t("page-history")}
        </button>
        <a class="quiet" href={link("review", { id: table.id })}>
          <Icon name="trend" />
          {t("page-review")}
        </a>
        <button type="button" class="quiet" onClick={() => saveRecord(table.id)}>
          <Icon name="save" />
          {t("page-save-record")}
        </button>
        <button type="button" class="quiet" onClick={() => saveCsv(table.id)}>
          <Icon name="save" />
          {t("page-save-csv")}
        </button>
      </div>
      <AdviceFields
        advice={game.advice}
        hasRivals={game.players.length > 1}
        onChange={(advice) => table.send({ kind: "prefer", advice })}
      />
      {table.forecast.value?.note && <p class="aside">{table.forecast.value.note}</p>}
      <Players {...props} />
      <LanguageSelect />
    </>
  );
}
