// The engine's requests and replies, which the build generates from web/engine/src, and names for parts of them.

import type { Block, DrillView, Engine, Order } from "../generated/engine";

export type * from "../generated/engine";

/** Every method of the engine but those that the worker calls for itself. */
export type RequestName = Exclude<keyof Engine, "import_table" | "export_table" | "miscounting" | "free" | symbol>;
export type Input<Name extends RequestName> = Parameters<Engine[Name]>[0];
export type Reply<Name extends RequestName> = ReturnType<Engine[Name]>;

export type Move = Extract<Order, { kind: "keep" | "write" }>;
export type Listing = Extract<Block, { kind: "listing" }>;
export type Asked = Extract<DrillView, { kind: "asked" }>;
export type Answered = Extract<DrillView, { kind: "answered" }>;
