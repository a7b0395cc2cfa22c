// What stands in for an answer that is not there yet.

import type { JSX } from "preact";
import { adviser, type Progress } from "../engine/channel";
import type { Outcome } from "../engine/use-reply";
import { t } from "../words";

export function Solving({ progress }: { progress: Progress }): JSX.Element {
  return (
    <div class="solving">
      <label>
        <span>{progress.task}</span>
        <progress value={progress.share} />
      </label>
      <button type="button" class="small" onClick={() => adviser.stop()}>
        {t("page-cancel")}
      </button>
    </div>
  );
}

export function StoppedNote({ onSolve }: { onSolve(): void }): JSX.Element {
  return (
    <div class="solving">
      <span>{t("page-stopped")}</span>
      <button type="button" class="small" onClick={onSolve}>
        {t("page-solve")}
      </button>
    </div>
  );
}

export function Fault({ cause }: { cause: string }): JSX.Element {
  return (
    <p class="fault sentence" role="alert">
      {cause}
    </p>
  );
}

/** Nothing, once the adviser's reply has come. */
export function Waiting({ outcome }: { outcome: Outcome<unknown> }): JSX.Element | null {
  if (outcome.cause) return <Fault cause={outcome.cause} />;
  if (outcome.stopped) return <StoppedNote onSolve={outcome.retry} />;
  if (outcome.fresh) return null;
  const progress = adviser.progress.value;
  return progress ? <Solving progress={progress} /> : <p class="aside late">{t("page-working")}</p>;
}
