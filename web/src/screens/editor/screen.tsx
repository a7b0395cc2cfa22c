// The editor: a form over the engine's settings, for a new sheet, a saved one, or one that came by a link.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import type { EditorView, SheetView } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { complain } from "../../notices";
import { Dialog } from "../../parts/dialog";
import { Icon, IconButton } from "../../parts/icon";
import { Screen } from "../../parts/screen";
import { Fault } from "../../parts/waiting";
import { go, link, replace } from "../../route";
import { type Keys, readSheet, removeDraft } from "../../store/sheets";
import { t } from "../../words";
import { ShareLink } from "../question/share";
import { SettingField, showFault } from "../setup/setting";
import { Boxes } from "./boxes";
import { originalOf, type Source, sourceOf, sourceQuery, useDraft } from "./draft";
import { chooseSheet, replaceSheet } from "./keep";
import { pack } from "./packing";
import { Worth } from "./worth";

function Share({ sheet, onClose }: { sheet: SheetView; onClose(): void }): JSX.Element {
  const shared = useReply(sheet.file, () => pack(sheet.file)).reply;
  return (
    <Dialog title={t("page-share")} onClose={onClose}>
      {shared && <ShareLink url={new URL(link("sheet", { shared }), location.href).href} onShared={onClose} />}
      <a
        class="quiet"
        download={`${sheet.title}.toml`}
        href={`data:application/toml,${encodeURIComponent(sheet.file)}`}
      >
        <Icon name="save" />
        {t("editor-save-file")}
      </a>
      <p class="aside">{t("editor-file-help")}</p>
    </Dialog>
  );
}

interface Props {
  source: Source;
  original: Keys;
}

function Editor({ source, original }: Props): JSX.Element | null {
  const editing = useDraft(sourceQuery(source), original);
  const { keys } = editing;
  const [open, setOpen] = useState<string>();
  const [shared, setShared] = useState<SheetView>();
  const [clash, setClash] = useState<string>();
  const seen = useReply([keys, open], () => keeper.ask("editor", { rules: { keys }, open }));
  const last = useRef<EditorView | undefined>(undefined);
  last.current = seen.reply ?? last.current;
  const view = last.current;
  useEffect(() => void (clash && showFault()), [clash]);
  if (!view) return seen.cause ? <Unusable cause={seen.cause} /> : null;

  /** Asks anew, since the view may be a keystroke behind. */
  const withSound = (use: (sheet: SheetView) => void) => (): void => {
    const check = ({ sheet, isSound }: EditorView): void => void (isSound ? use(sheet) : showFault());
    keeper.ask("editor", { rules: { keys } }).then(check, complain);
  };
  /** False if the name is another sheet's. */
  const save = ({ title, file }: SheetView, replaces = false): boolean => {
    const formerly = source.kind === "name" ? source.value : title;
    const isOwnName = source.kind === "name" && formerly === title;
    if (!replaces && !isOwnName && (readSheet(title)?.toml ?? file) !== file) {
      setClash(title);
      showFault();
      return false;
    }
    replaceSheet(title, file, formerly);
    removeDraft(sourceQuery(source));
    // So that Back leads to the saved sheet, and not to where it started.
    replace(link("sheet", { name: title }));
    return true;
  };
  const saveAndList = (replaces: boolean) => withSound((sheet) => save(sheet, replaces) && replace(link("sheets")));
  const play = withSound((sheet) => {
    if (!save(sheet)) return;
    chooseSheet(sheet.file);
    go(link("new"));
  });

  const footer = (
    <div class="editor-dock">
      <Worth view={view} />
      <div class="editor-actions">
        <IconButton icon="undo" label={t("page-undo")} disabled={!editing.canUndo} onClick={editing.undo} />
        <IconButton icon="share" label={t("page-share")} onClick={withSound(setShared)} />
        <button type="button" class="side" onClick={saveAndList(false)}>
          {t("editor-save")}
        </button>
        <button type="button" class="primary" onClick={play}>
          {t("editor-play")}
        </button>
      </div>
    </div>
  );
  return (
    <Screen
      title={t(source.kind === "shared" ? "editor-shared" : "editor-title")}
      back={link("sheets")}
      footer={footer}
    >
      {seen.cause && <Fault cause={seen.cause} />}
      {clash === view.sheet.title && (
        <div class="setting">
          <Fault cause={t("editor-name-in-use")} />
          <button type="button" class="quiet" onClick={saveAndList(true)}>
            {t("editor-replace")}
          </button>
        </div>
      )}
      <div class="editor">
        <section>
          {view.fields.map((field) => (
            <SettingField
              key={field.key}
              field={field}
              note={field.key === "mode" ? view.order : undefined}
              typed={keys[field.key]}
              onChange={(value) => editing.set(field.key, value)}
            />
          ))}
        </section>
        <Boxes view={view} editing={editing} open={open} onOpen={setOpen} />
      </div>
      {shared && <Share sheet={shared} onClose={() => setShared(undefined)} />}
    </Screen>
  );
}

function Unusable({ cause }: { cause: string }): JSX.Element {
  return (
    <Screen title={t("editor-title")} back={link("sheets")}>
      <Fault cause={t("page-bad-link", { cause })} />
      <a class="quiet" href={link("sheets")}>
        {t("editor-sheets")}
      </a>
    </Screen>
  );
}

export function EditorScreen({ query }: { query: URLSearchParams }): JSX.Element | null {
  const source = sourceOf(query);
  const { reply, cause, fresh } = useReply(source, () => originalOf(source));
  if (cause) return <Unusable cause={cause} />;
  return fresh && reply ? <Editor key={sourceQuery(source)} source={source} original={reply} /> : null;
}
