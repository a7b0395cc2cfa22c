import type { JSX } from "preact";

export function GuideScreen(_: { query: URLSearchParams }): JSX.Element {
  return <main />;
}
