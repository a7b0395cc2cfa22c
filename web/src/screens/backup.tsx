// Saving everything to one file, and bringing it back.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lastBackup, saveBackup } from "../backup/backup";
import { OpenButton } from "../backup/open";
import { Icon } from "../parts/icon";
import { Screen } from "../parts/screen";
import { allGames } from "../store/games";
import { persist } from "../store/local";
import { formatDate, t } from "../words";

export function BackupScreen(): JSX.Element {
  const [games, setGames] = useState(allGames);
  const [isKept, setKept] = useState<boolean>();
  useEffect(() => void persist().then(setKept), []);
  const made = lastBackup.value;
  const unsaved = games.filter((game) => game.changed > made).length;
  const footer = (
    <button type="button" class="primary" onClick={saveBackup}>
      <Icon name="save" />
      {t("backup-save")}
    </button>
  );
  return (
    <Screen title={t("backup-title")} footer={footer}>
      <p class="last-backup" role="status">
        <strong>{made > 0 ? t("backup-last", { time: formatDate(made) }) : t("backup-never")}</strong>
        {unsaved > 0 && <span>{t("backup-unsaved", { count: unsaved })}</span>}
      </p>
      <p>{t("backup-about")}</p>
      {isKept !== undefined && <p class="aside">{t(isKept ? "backup-kept" : "backup-not-kept")}</p>}
      <OpenButton onOpened={() => setGames(allGames())}>{t("backup-restore")}</OpenButton>
      <p class="aside">{t("backup-merges")}</p>
    </Screen>
  );
}
