// What the sheet is worth under best play, and how far the changes since the last figure moved it.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { adviser, keeper } from "../../engine/channel";
import type { EditorView } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { complain } from "../../notices";
import { t } from "../../words";

/** A number that is being typed is not solved digit by digit. */
const PAUSE_MS = 350;

/** By the sheet's key, so that undoing a change or renaming a box solves nothing. */
const solved = new Map<string, number>();

interface Figure {
  key: string;
  points: number;
  before?: number;
}

export function Worth({ view }: { view: EditorView }): JSX.Element {
  const { key, file } = view.sheet;
  const [figure, setFigure] = useState<Figure>();
  const [askedFor, setAskedFor] = useState<string>();
  const canSolve = view.isSound && !view.tooLarge;
  const isWanted = canSolve && (!view.isSlow || askedFor === key || solved.has(key));

  useEffect(() => {
    if (!isWanted) return;
    const show = (points: number): void => {
      solved.set(key, points);
      setFigure((last) => (last?.key === key ? last : { key, points, before: last?.points }));
    };
    const known = solved.get(key);
    if (known !== undefined) return show(known);
    // A fresh worker has no game's table in its memory beside the trial's.
    adviser.stop();
    const timer = setTimeout(() => adviser.ask("worth", { file, keys: {} }).then(show, complain), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      if (!solved.has(key)) adviser.stop();
    };
  }, [key, isWanted]);

  const words = useReply(figure, () => keeper.ask("worth_in_words", figure ?? { points: 0 }));
  const progress = adviser.progress.value;
  let content: JSX.Element;
  if (!view.isSound) content = <p>{t("editor-mend-first")}</p>;
  else if (view.tooLarge) content = <p>{view.tooLarge}</p>;
  else if (!isWanted) {
    content = (
      <button type="button" class="quiet" onClick={() => setAskedFor(key)}>
        {t("editor-work-out")}
      </button>
    );
  } else if (figure?.key === key && words.fresh) {
    content = (
      <p>
        <strong>{words.reply?.[0]}</strong>
        {words.reply?.[1]}
      </p>
    );
  } else {
    content = (
      <label>
        {t("page-working")}
        <progress value={progress?.share ?? 0} />
      </label>
    );
  }
  return (
    <div class="worth" role="status">
      {content}
    </div>
  );
}
