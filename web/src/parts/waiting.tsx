// What stands in for an answer that is not there yet.

import type { JSX } from "preact";
import { adviser, type JobProgress } from "../engine/channel";
import type { Outcome } from "../engine/use-reply";
import { t } from "../words";

export function Solving({ progress }: { progress: JobProgress }): JSX.Element {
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

export function StoppedNote({ note, action, onRetry }: { note: string; action: string; onRetry(): void }): JSX.Element {
  return (
    <div class="solving">
      <span>{note}</span>
      <button type="button" class="small" onClick={onRetry}>
        {action}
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
  if (outcome.stopped)
    return <StoppedNote note={t("page-cancelled")} action={t("page-retry")} onRetry={outcome.retry} />;
  if (outcome.fresh) return null;
  const progress = adviser.progress.value;
  return progress ? <Solving progress={progress} /> : <p class="aside late">{t("page-working")}</p>;
}
