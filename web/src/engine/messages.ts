// What passes between the page and a worker.

/** The rules whose kept tables a request may need. */
export interface Tables {
  key: string;
  file: string;
}

export interface Asking {
  id: number;
  request: string;
  lang: string;
  tables?: Tables;
}

export type Said =
  | { kind: "reply"; id: number; reply: string }
  | { kind: "refusal"; id: number; cause: string }
  | { kind: "progress"; task: string; share: number }
  | { kind: "not-kept" }
  | { kind: "crash"; cause: string };

/** The keeper keeps the score and always answers at once. The adviser solves, and can be stopped. */
export type Role = "keeper" | "adviser";
