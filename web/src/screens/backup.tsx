import type { JSX } from "preact";

export function BackupScreen(): JSX.Element {
  return <main />;
}
