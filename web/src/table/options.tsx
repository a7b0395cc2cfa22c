import type { ComponentChildren, JSX } from "preact";
import { isWide } from "../drawing";
import type { CounselView, Move, OptionView } from "../engine/protocol";
import { Dice } from "../parts/die";
import { t } from "../words";
import { withMinus } from "./cells";

interface Props {
  counsel: CounselView;
  /** Absent where the list is only to be read. */
  onMove?(move: Move): void;
}

type PanelProps = Omit<Props, "counsel"> & {
  counsel: CounselView | null;
  /** What to show while there is no advice. */
  children?: ComponentChildren;
};

function Entry({ option: { move, label, cost } }: { option: OptionView }): JSX.Element {
  return (
    <>
      <span class="label">{label}</span>
      {move.kind === "keep" && move.dice.length > 0 && (
        <span aria-hidden="true">
          <Dice faces={move.dice} />
        </span>
      )}
      <span class={cost ? "cost" : "cost best"}>{cost ? withMinus(cost) : t("page-best")}</span>
    </>
  );
}

/** Every move, best first, with what it costs. */
export function Options({ counsel, onMove }: Props): JSX.Element {
  return (
    <>
      {counsel.sentences.slice(1).map((sentence) => (
        <p key={sentence} class="aside">
          {sentence}
        </p>
      ))}
      <p class="aside">{t("turn-cost-key")}</p>
      <ol class="options">
        {counsel.options.map((option) => (
          <li key={option.label}>
            {onMove ? (
              <button type="button" onClick={() => onMove(option.move)}>
                <Entry option={option} />
              </button>
            ) : (
              <div>
                <Entry option={option} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** Beside the sheet, on a screen that has room. */
export function OptionsPanel({ counsel, onMove, children }: PanelProps): JSX.Element | null {
  if (!isWide.value) return null;
  const idle = children ?? <p class="aside">{t("turn-options-idle")}</p>;
  return (
    <section class="options-panel" aria-label={t("page-options")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={counsel === null} class={counsel ? "paper page" : "paper page idle"} tabIndex={0}>
        <div>{counsel ? <Options counsel={counsel} onMove={onMove} /> : idle}</div>
      </div>
      <p class="keys">{t("page-keys")}</p>
    </section>
  );
}
