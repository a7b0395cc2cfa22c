import type { JSX } from "preact";
import { saveRecord } from "../files";
import { notice } from "../notices";
import { route } from "../route";
import { allGames } from "../store/games";
import { storageFault } from "../store/local";
import { update, updateWaits } from "../updates";
import { t } from "../words";
import { IconButton } from "./icon";

function StorageBanner(): JSX.Element {
  const id = route.value.query.get("id") ?? allGames()[0]?.id;
  return (
    <div class="banner warning" role="alert">
      <p>{t(storageFault.value === "full" ? "page-storage-full" : "page-storage-refused")}</p>
      {id && (
        <button type="button" onClick={() => saveRecord(id)}>
          {t("page-save-record")}
        </button>
      )}
    </div>
  );
}

/** What the user must know, whatever the screen. */
export function Banners(): JSX.Element {
  return (
    <aside class="banners">
      {storageFault.value && <StorageBanner />}
      {updateWaits.value && !storageFault.value && (
        <div class="banner" role="status">
          <p>{t("page-update")}</p>
          <button type="button" onClick={() => update()}>
            {t("page-reload")}
          </button>
          <IconButton icon="close" label={t("page-close")} onClick={() => (updateWaits.value = false)} />
        </div>
      )}
      {notice.value && (
        <div class="banner" role="alert">
          <p class="sentence">{notice.value}</p>
          <IconButton icon="close" label={t("page-close")} onClick={() => (notice.value = null)} />
        </div>
      )}
    </aside>
  );
}
