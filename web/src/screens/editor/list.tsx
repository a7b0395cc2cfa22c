// The user's own sheets, and where a new one starts.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { Upload } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { Dialog } from "../../parts/dialog";
import { FileButton } from "../../parts/fields";
import { IconButton } from "../../parts/icon";
import { Screen } from "../../parts/screen";
import { go, link } from "../../route";
import { allDrafts, allSheets, removeDraft, removeSheet } from "../../store/sheets";
import { t } from "../../words";
import { sourceQuery } from "./draft";
import { keepFile } from "./keep";

interface Entry {
  name: string;
  source: string;
  isSaved: boolean;
  hasDraft: boolean;
}

/** What is not yet saved at all comes first. */
function entries(): Entry[] {
  const drafts = allDrafts();
  const saved = allSheets().map(({ name }) => {
    const source = sourceQuery({ kind: "name", value: name });
    return { name, source, isSaved: true, hasDraft: drafts.some((draft) => draft.source === source) };
  });
  const unsaved = drafts
    .filter(({ source }) => !saved.some((sheet) => sheet.source === source))
    .map(({ source, keys }) => ({ name: keys.title || t("editor-our-sheet"), source, isSaved: false, hasDraft: true }));
  return [...unsaved, ...saved];
}

function Deletion({ entry, onClose }: { entry: Entry; onClose(): void }): JSX.Element {
  const remove = (): void => {
    if (entry.isSaved) removeSheet(entry.name);
    removeDraft(entry.source);
    onClose();
  };
  return (
    <Dialog title={entry.name} onClose={onClose}>
      <p>{t("editor-delete-question")}</p>
      <div class="buttons">
        <button type="button" class="quiet danger" onClick={remove}>
          {t("page-delete")}
        </button>
        <button type="button" class="quiet" onClick={onClose}>
          {t("page-cancel")}
        </button>
      </div>
    </Dialog>
  );
}

export function SheetsScreen(): JSX.Element {
  const [doomed, setDoomed] = useState<Entry>();
  const usual = useReply("usual", () => keeper.ask("rules", { keys: {} })).reply;
  const presets = usual?.fields.find(({ key }) => key === "game")?.choices ?? [];
  const own = entries();
  const openFile = async (upload: Upload): Promise<void> => go(link("sheet", { name: (await keepFile(upload)).name }));
  return (
    <Screen title={t("editor-sheets")}>
      {own.length === 0 ? (
        <p>{t("editor-no-sheets")}</p>
      ) : (
        <ul class="own-sheets">
          {own.map((entry) => (
            <li key={entry.source} class="removable">
              <a href={link("sheet", new URLSearchParams(entry.source))}>
                <span class="hand">{entry.name}</span>
                {entry.hasDraft && <span class="aside">{t("editor-unsaved")}</span>}
              </a>
              <IconButton icon="trash" label={`${t("page-delete")}: ${entry.name}`} onClick={() => setDoomed(entry)} />
            </li>
          ))}
        </ul>
      )}
      <h2>{t("editor-start-from")}</h2>
      <nav class="buttons" aria-label={t("editor-start-from")}>
        {presets.map(({ value, label }) => (
          <a key={value} class="quiet" href={link("sheet", { game: value })}>
            {label}
          </a>
        ))}
      </nav>
      <FileButton onFile={openFile}>{t("page-open-rules")}</FileButton>
      {doomed && <Deletion entry={doomed} onClose={() => setDoomed(undefined)} />}
    </Screen>
  );
}
