import type { JSX } from "preact";
import { notify } from "../../notices";
import { Icon } from "../../parts/icon";
import { t } from "../../words";

/** A link to copy, and a button that hands it to the phone's own sharing. */
export function ShareLink({ url, onShared }: { url: string; onShared(): void }): JSX.Element {
  const share = async (): Promise<void> => {
    if (navigator.share) await navigator.share({ url });
    else await navigator.clipboard.writeText(url).then(() => notify(t("page-link-copied")));
    onShared();
  };
  return (
    <>
      <label class="stacked">
        {t("page-copy-link")}
        <input readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {isSecureContext && (
        // Where sharing is declined or not allowed, the link above can still be copied.
        <button type="button" class="primary" onClick={() => share().catch(() => {})}>
          <Icon name="share" />
          {t("page-share")}
        </button>
      )}
    </>
  );
}
