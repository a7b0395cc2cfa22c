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
  location.hash = to;
}

/** Goes there without a step for the back button. */
export function replace(to: string): void {
  history.replaceState(null, "", to);
  route.value = parse(to);
}
