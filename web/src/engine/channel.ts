// The page's end of one worker.

import { signal } from "@preact/signals";
import type { Asking, Role, Said, Tables } from "./messages";
import type { Input, Reply, Requests } from "./protocol";

/** The engine would not do it. The message is the cause, in the reader's language. */
export class Refusal extends Error {}

/** The worker was stopped before it answered. */
export class Stopped extends Error {}

export interface Progress {
  task: string;
  share: number;
}

interface Waiting {
  resolve(reply: string): void;
  reject(cause: Error): void;
}

/** The engine reads `{ kind: "join", name }` as `{ join: { name } }`, which takes it far less code to download. */
function kindOutside(key: string, value: unknown): unknown {
  if (!["order", "rival", "drill"].includes(key) || !(value instanceof Object && "kind" in value)) return value;
  const { kind, ...fields } = value;
  return { [String(kind)]: fields };
}

/** The language of every reply. */
export const language = signal("en");

export class Channel {
  /** Of a job that has taken long enough to notice. */
  readonly progress = signal<Progress | null>(null);
  onTableNotKept = (): void => {};

  private worker: Worker | null = null;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private busyWith: string | undefined;

  constructor(private readonly role: Role) {}

  /** A job under way for other tables than these is no longer wanted, and is stopped. */
  async ask<Name extends keyof Requests>(name: Name, input: Input<Name>, tables?: Tables): Promise<Reply<Name>> {
    const isForOthers = this.role === "adviser" && (!tables || tables.key !== this.busyWith);
    if (isForOthers && this.waiting.size > 0) this.stop();
    this.busyWith = tables?.key;
    const asked: Asking = {
      id: ++this.lastId,
      request: JSON.stringify({ [name]: input }, kindOutside),
      lang: language.peek(),
      tables: tables && { key: tables.key, file: tables.file },
    };
    this.worker ??= this.start();
    this.worker.postMessage(asked);
    return JSON.parse(await new Promise((resolve, reject) => this.waiting.set(asked.id, { resolve, reject })));
  }

  /** Ends the worker, and frees its memory. The next request starts a new one. */
  stop(cause: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = null;
    this.progress.value = null;
    for (const { reject } of this.waiting.values()) reject(cause);
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
      /* @vite-ignore */ name: this.role,
    });
    worker.onmessage = ({ data }: MessageEvent<Said>) => worker === this.worker && this.hear(data);
    worker.onerror = (event) => this.stop(new Error(event.message ?? event.type));
    return worker;
  }

  private hear(said: Said): void {
    switch (said.kind) {
      case "progress":
        this.progress.value = said;
        break;
      case "not-kept":
        this.onTableNotKept();
        break;
      case "crash":
        this.stop(new Error(said.cause));
        break;
      default: {
        const waiting = this.waiting.get(said.id);
        this.waiting.delete(said.id);
        this.progress.value = null;
        if (said.kind === "reply") waiting?.resolve(said.reply);
        else waiting?.reject(new Refusal(said.cause));
      }
    }
  }
}

export const keeper = new Channel("keeper");
export const adviser = new Channel("adviser");
