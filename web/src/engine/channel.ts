// The page's end of one worker.

import { signal } from "@preact/signals";
import type { Asking, Role, Said, TableRules } from "./messages";
import type { Input, Reply, RequestName } from "./protocol";

/** The engine would not do it. The message is the cause, in the reader's language. */
export class Refusal extends Error {}

/** The worker was stopped before it answered. */
export class Stopped extends Error {}

export interface JobProgress {
  task: string;
  share: number;
}

interface Unanswered {
  resolve(reply: unknown): void;
  reject(cause: Error): void;
}

/** The language of every reply. */
export const language = signal("en");

export class Channel {
  /** Null unless a job has taken long enough to notice. */
  readonly progress = signal<JobProgress | null>(null);
  onTableNotKept = (): void => {};

  private worker: Worker | null = null;
  private readonly waiting = new Map<number, Unanswered>();
  private lastId = 0;
  private busyWith: string | undefined;

  constructor(private readonly role: Role) {}

  /** The adviser first stops any job that it has under way, unless that job is for the same tables. */
  async ask<Name extends RequestName>(name: Name, input: Input<Name>, tables?: TableRules): Promise<Reply<Name>> {
    const isForOthers = this.role === "adviser" && (!tables || tables.key !== this.busyWith);
    if (isForOthers && this.waiting.size > 0) this.stop();
    this.busyWith = tables?.key;
    const asked: Asking = {
      id: ++this.lastId,
      name,
      input,
      lang: language.peek(),
      tables: tables && { key: tables.key, file: tables.file },
    };
    this.worker ??= this.start();
    this.worker.postMessage(asked);
    return new Promise((resolve, reject) => this.waiting.set(asked.id, { resolve, reject }));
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
