import type { JSX } from "preact";

export function LeagueScreen(_: { query: URLSearchParams }): JSX.Element {
  return <main />;
}
