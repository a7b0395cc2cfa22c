// When the page is drawn, and how much of it.

import { signal } from "@preact/signals";
import { options } from "preact";

/** The longest that a tap goes unanswered for the sake of drawing only once. */
const MOST_WAIT_MS = 60;

let awaited: Promise<unknown> = Promise.resolve();
options.debounceRendering = (draw) => queueMicrotask(() => void awaited.then(draw));

/** Spares a slow phone the drawing of each stage of some quick work. */
export function drawAfter(work: Promise<unknown>): void {
  awaited = new Promise((resolve) => {
    setTimeout(resolve, MOST_WAIT_MS);
    work.then(resolve, resolve);
  });
}

/** The sheet's styles have the same query. */
const wide = matchMedia("(min-width: 800px) and (min-height: 560px)");

/** Whether there is room beside the sheet. */
export const isWide = signal(wide.matches);
wide.addEventListener("change", () => {
  isWide.value = wide.matches;
});
