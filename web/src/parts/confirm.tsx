import type { JSX } from "preact";
import { t } from "../words";
import { Dialog } from "./dialog";
import { Icon } from "./icon";

interface Props {
  question: string;
  /** The words on the button that destroys. */
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something is destroyed for good. */
export function Confirm({ question, action, onConfirm, onClose }: Props): JSX.Element {
  return (
    <Dialog title={question} onClose={onClose}>
      <div class="buttons">
        <button type="button" class="quiet" onClick={onClose}>
          {t("page-cancel")}
        </button>
        <button type="button" class="quiet danger" onClick={onConfirm}>
          <Icon name="trash" />
          {action}
        </button>
      </div>
    </Dialog>
  );
}
