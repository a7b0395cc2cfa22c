// What passes between the page and a worker.

import type { RequestName } from "./protocol";

/** The rules whose kept tables a request may need. */
export interface TableRules {
  key: string;
  file: string;
}

export interface Asking {
  id: number;
  name: RequestName;
  input: unknown;
  lang: string;
  tables?: TableRules;
}

export type Said =
  | { kind: "reply"; id: number; reply: unknown }
  | { kind: "refusal"; id: number; cause: string }
  | { kind: "progress"; task: string; share: number }
  | { kind: "not-kept" }
  | { kind: "crash"; cause: string };

/** The keeper keeps the score and always answers at once. The adviser solves, and can be stopped. */
export type Role = "keeper" | "adviser";
