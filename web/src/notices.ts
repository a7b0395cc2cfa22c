// The one passing message at the top of the screen.

import { signal } from "@preact/signals";
import { Refusal, Stopped } from "./engine/channel";
import { say } from "./words";

export const notice = signal<string | null>(null);
let survivesMove = false;

export function notify(text: string, { outlastsScreen = false } = {}): void {
  notice.value = text;
  survivesMove = outlastsScreen;
}

export function complain(error: unknown): void {
  if (error instanceof Stopped) return;
  if (error instanceof Refusal) notify(error.message);
  else say("page-failed", { cause: String(error) }).then(notify, () => notify(String(error)));
}

addEventListener("hashchange", () => {
  if (!survivesMove) notice.value = null;
  survivesMove = false;
});
