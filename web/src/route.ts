// Where on the page the user is: `#screen?key=value`, which needs nothing of the host.

import { signal } from "@preact/signals";

export interface Route {
  screen: string;
  query: URLSearchParams;
}

function parse(hash: string): Route {
  const [screen = "", ...query] = hash.slice(1).split("?");
  return { screen, query: new URLSearchParams(query.join("?")) };
}

export const route = signal(parse(location.hash));
addEventListener("hashchange", () => {
  route.value = parse(location.hash);
});

export function link(screen: string, query: Record<string, string> | URLSearchParams = {}): string {
  // Commas and equals signs are safe in a value, and keep a shared list of boxes readable.
  const text = new URLSearchParams(query).toString().replaceAll("%2C", ",").replaceAll("%3D", "=");
  return `#${screen}${text && "?"}${text}`;
}

export function go(to: string): void {
  if (history.state?.isSpare) location.replace(to);
  else location.hash = to;
}

/** Goes there without a step for the back button. */
export function replace(to: string): void {
  history.replaceState(history.state, "", to);
  left = place();
  route.value = parse(to);
}

// A dialog puts a spare step in the history, for Back to take. The step stays if the dialog is closed in another way,
// since going back takes a while and would undo whatever the dialog has just done to the address. The next dialog then
// uses it, or Back passes over it.

interface Place {
  hash: string;
  /** The same in a spare step and the step before it. */
  pair?: number;
  isSpare?: boolean;
}

const place = (): Place => ({ ...history.state, hash: location.hash });
/** Where the next move in the history comes from. */
let left = place();
/** How to close each open dialog, the uppermost last. */
const closers: (() => void)[] = [];

function addSpareStep(): void {
  if (history.state?.isSpare) return;
  const pair = Math.random();
  history.replaceState({ pair }, "");
  history.pushState({ pair, isSpare: true }, "");
  left = place();
}

/** Lets the browser's Back call `close` and stay on the screen. Returns how to stop. */
export function catchBack(close: () => void): () => void {
  closers.push(close);
  addSpareStep();
  return () => void closers.splice(closers.indexOf(close), 1);
}

addEventListener("popstate", () => {
  const [from, to] = [left, place()];
  left = to;
  if (!from.isSpare || to.isSpare || from.pair !== to.pair) return;
  replace(from.hash || "#");
  const [close, hasMore] = [closers.at(-1), closers.length > 1];
  if (!close) return history.back();
  close();
  if (hasMore) addSpareStep();
});
