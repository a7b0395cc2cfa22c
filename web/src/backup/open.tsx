// Opening files that were saved earlier: any number of game records and backups at once.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { keeper, Refusal } from "../engine/channel";
import type { Opened } from "../engine/protocol";
import { uploadOf } from "../files";
import { complain, notify } from "../notices";
import { Icon } from "../parts/icon";
import { go, link } from "../route";
import { admit } from "../store/games";
import { say, t } from "../words";
import { restoreBackup } from "./backup";

/** More notes than these would fill the screen. */
const MOST_NOTES = 4;

/** A file of another kind is sent to the screen that takes it. */
function refusalOf({ name }: File, refusal: Refusal): Promise<string> {
  if (/\.[ct]sv$/i.test(name)) return say("backup-open-csv", { file: name, sheet: t("page-from-sheet") });
  if (/\.toml$/i.test(name)) return say("backup-open-rules", { file: name });
  return say("page-bad-file", { cause: refusal.message });
}

async function openFiles(files: File[]): Promise<void> {
  const games: (Opened & { time: number })[] = [];
  const notes: string[] = [];
  for (const file of files) {
    try {
      if (/\.zip$/i.test(file.name)) notes.push(await restoreBackup(file));
      else games.push({ ...(await keeper.ask("import", await uploadOf(file))), time: file.lastModified });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.push(await refusalOf(file, error));
    }
  }
  const { ids, added } = admit(games);
  const single = files.length === 1 && !games[0]?.totalsOnly ? ids[0] : undefined;
  notes.push(...games.flatMap((game) => game.notes));
  const more = notes.splice(MOST_NOTES).length;
  if (more > 0) notes.push(await say("backup-more-notes", { count: more }));
  if (games.length > 0 && !single) notes.unshift(await say("backup-opened", { added, known: games.length - added }));
  const place = single ? link("game", { id: single }) : link("games");
  const moves = games.length > 0 && place !== location.hash;
  if (moves) go(place);
  if (notes.length > 0) notify(notes.join("\n"), { outlastsScreen: moves });
}

export function OpenButton({ children, onOpened }: { children: ComponentChildren; onOpened(): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const chosen = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    setBusy(true);
    await openFiles([...(currentTarget.files ?? [])]).catch(complain);
    // Emptied, so that the same file can be chosen again once it is mended.
    currentTarget.value = "";
    setBusy(false);
    onOpened();
  };
  return (
    <>
      <button type="button" class="quiet" disabled={isBusy} onClick={() => input.current?.click()}>
        <Icon name="file" />
        {children}
      </button>
      <input ref={input} type="file" multiple hidden onChange={chosen} />
    </>
  );
}
