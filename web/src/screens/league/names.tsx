// Two spellings of a name: the offer to merge them, and what the user has answered.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MergeView } from "../../engine/protocol";
import { type NameAnswers, type Pair, readAnswers, writeAnswers } from "../../store/league";
import { t } from "../../words";

interface Answering {
  answers: NameAnswers;
  answer(change: Partial<NameAnswers>): void;
}

export function useAnswers(): Answering {
  const [answers, setAnswers] = useState(readAnswers);
  const answer = (change: Partial<NameAnswers>): void => {
    writeAnswers({ ...answers, ...change });
    setAnswers(readAnswers());
  };
  return { answers, answer };
}

/** One offer at a time. */
export function Offer({ offers, answers, answer }: Answering & { offers: MergeView[] }): JSX.Element | null {
  const { merges, apart } = answers;
  const isOpen = ({ from, to }: MergeView): boolean =>
    ![...merges, ...apart].some((pair) => pair.includes(from) && pair.includes(to));
  const offer = offers.find(isOpen);
  if (!offer) return null;
  const pair: Pair = [offer.from, offer.to];
  return (
    <div class="note offer">
      <p>{offer.text}</p>
      <div class="buttons">
        <button type="button" class="small" onClick={() => answer({ merges: [...merges, pair] })}>
          {t("league-merge")}
        </button>
        <button type="button" class="small" onClick={() => answer({ apart: [...apart, pair] })}>
          {t("league-keep-apart")}
        </button>
      </div>
    </div>
  );
}

/** The user's own merges, which can be undone even when the league refuses them, and those of case alone. */
export function Merged({ merged, answers, answer }: Answering & { merged: MergeView[] }): JSX.Element {
  const { merges } = answers;
  return (
    <>
      {merges.map(([from, to], at) => (
        <div key={from} class="merged">
          <span class="aside">{t("league-merged", { from, to })}</span>
          <button type="button" class="small" onClick={() => answer({ merges: merges.toSpliced(at, 1) })}>
            {t("page-undo")}
          </button>
        </div>
      ))}
      {merged
        .filter(({ from }) => !merges.some(([own]) => own === from))
        .map(({ from, text }) => (
          <p key={from} class="aside">
            {text}
          </p>
        ))}
    </>
  );
}
