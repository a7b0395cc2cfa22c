// The boxes of the sheet that is being edited. One at a time is open, with its fields.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { BoxView, EditorView, Example } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { Dialog } from "../../parts/dialog";
import { Dice } from "../../parts/die";
import { Icon } from "../../parts/icon";
import { t } from "../../words";
import { SettingField } from "../setup/setting";
import { type Editing, lowerOf, newBox, withBox, withBoxMoved, withoutBox } from "./draft";

interface Props {
  view: EditorView;
  editing: Editing;
  open: string | undefined;
  onOpen(id: string | undefined): void;
}

function Scored({ example }: { example: Example }): JSX.Element {
  return (
    <span class="scored">
      <Dice faces={example.dice} />
      <b class="hand">{example.points}</b>
    </span>
  );
}

/** Stays in sight while the box's fields are changed. */
function Examples({ box }: { box: BoxView }): JSX.Element | null {
  if (box.examples.length === 0) return null;
  return (
    <div class="examples">
      <p class="aside">{box.rule}</p>
      <ul aria-label={t("editor-examples")}>
        {box.examples.map((example) => (
          <li key={example.dice.join()}>
            <Scored example={example} />
            {example.firstRoll && <span class="aside">{t("editor-first-roll", { points: example.firstRoll })}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Placing({ box, view, editing }: Props & { box: BoxView }): JSX.Element {
  const { keys, change } = editing;
  const lower = lowerOf(keys);
  const mover = (label: string, step: number, end: string | undefined): JSX.Element => (
    <button
      type="button"
      class="quiet"
      data-repeats
      disabled={end === box.id}
      onClick={() => change(withBoxMoved(keys, box.id, step))}
    >
      {label}
    </button>
  );
  return (
    <div class="placing">
      {mover(t("editor-move-up"), -1, lower[0])}
      {mover(t("editor-move-down"), 1, lower.at(-1))}
      <button
        type="button"
        class="quiet danger"
        disabled={!view.canRemove}
        onClick={() => change(withoutBox(keys, box.id))}
      >
        {t("editor-remove-box")}
      </button>
    </div>
  );
}

/** Brings a box into sight as it opens, and keeps it in its place there while it is moved on the sheet. */
function useSteadyBox({ view, open }: Props): RefObject<HTMLUListElement | null> {
  const list = useRef<HTMLUListElement>(null);
  const box = (): Element | null | undefined => list.current?.querySelector(`.open[data-box="${open}"]`);
  const before = box()?.getBoundingClientRect().top;
  const layout = view.boxes.map(({ id, fields }) => [id, fields.length > 0]).join();
  useLayoutEffect(() => {
    const after = box()?.getBoundingClientRect().top;
    if (after === undefined) return;
    if (before === undefined) box()?.scrollIntoView({ block: "nearest" });
    else list.current?.closest(".page")?.scrollBy(0, after - before);
  }, [layout]);
  return list;
}

function Box(props: Props & { box: BoxView }): JSX.Element {
  const { box, editing, open, onOpen } = props;
  const isOpen = box.fields.length > 0;
  const [typical] = box.examples;
  return (
    <li data-box={box.id} class={isOpen ? "open" : undefined}>
      <button type="button" aria-expanded={isOpen} onClick={() => onOpen(box.id === open ? undefined : box.id)}>
        <span>
          <strong>{box.name}</strong>
          {!isOpen && <span class="aside">{box.rule}</span>}
        </span>
        {!isOpen && typical && <Scored example={typical} />}
      </button>
      {isOpen && (
        <div class="box-fields" onFocusIn={() => onOpen(box.id)}>
          {box.fields.map((field) => (
            <SettingField
              key={field.key}
              field={field}
              typed={editing.keys[field.key]}
              onChange={(value) => editing.set(field.key, value)}
            />
          ))}
          <Examples box={box} />
          {!box.isUpper && <Placing {...props} />}
        </div>
      )}
    </li>
  );
}

function AddBox({ view, editing, onOpen, onClose }: Props & { onClose(): void }): JSX.Element {
  const { keys } = editing;
  const offers = useReply(keys, () => keeper.ask("offers", { keys })).reply ?? [];
  const add = ({ id, entries }: { id: string; entries: [string, string][] }): void => {
    editing.change(withBox(keys, id, entries));
    onOpen(id);
    onClose();
  };
  const names = view.boxes.map(({ name }) => name);
  return (
    <Dialog title={t("editor-add-box")} onClose={onClose}>
      <ul class="boxes">
        {offers.map((offer) => (
          <li key={offer.id}>
            <button type="button" onClick={() => add(offer)}>
              <span>
                <strong>{offer.name}</strong>
                <span class="aside">{offer.rule}</span>
              </span>
              <Icon name="plus" />
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="primary" onClick={() => add(newBox(keys, names))}>
        {t("editor-own-box")}
      </button>
    </Dialog>
  );
}

export function Boxes(props: Props): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const list = useSteadyBox(props);
  return (
    <section>
      <h2>{t("editor-boxes")}</h2>
      <p class="aside">{t("editor-boxes-help")}</p>
      <ul class="boxes" ref={list}>
        {props.view.boxes.map((box) => (
          <Box key={box.id} box={box} {...props} />
        ))}
      </ul>
      {props.view.canAdd ? (
        <button type="button" class="quiet" onClick={() => setAdding(true)}>
          <Icon name="plus" />
          {t("editor-add-box")}
        </button>
      ) : (
        <p class="aside">{t("editor-sheet-full")}</p>
      )}
      {isAdding && <AddBox {...props} onClose={() => setAdding(false)} />}
    </section>
  );
}
