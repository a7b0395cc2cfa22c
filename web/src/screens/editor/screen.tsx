import type { JSX } from "preact";

export function EditorScreen(_: { query: URLSearchParams }): JSX.Element {
  return <main />;
}
