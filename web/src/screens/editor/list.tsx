import type { JSX } from "preact";

export function SheetsScreen(): JSX.Element {
  return <main />;
}
