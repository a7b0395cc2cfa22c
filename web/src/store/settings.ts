// The chosen language, and how the last game was set up.

import type { Setup } from "../engine/protocol";
import * as local from "./local";

const VERSION = 1;
const KEY = "settings";

/** What the form for a new game remembers. */
export type SetupForm = Omit<Setup, "seed" | "sheet">;

export interface Settings {
  language?: string;
  setup: SetupForm;
}

const FIRST_SETUP: SetupForm = {
  rules: { keys: {} },
  players: [{ name: "" }, { name: "" }],
  thrown: false,
  advice: { guidance: "on", goal: "expected" },
};

function sound(stored: unknown): Settings {
  const { language, setup } = (stored ?? {}) as Partial<Settings>;
  const isSound = Array.isArray(setup?.players) && setup.rules?.keys && setup.advice;
  return { language: typeof language === "string" ? language : undefined, setup: isSound ? setup : FIRST_SETUP };
}

export function settings(): Settings {
  return sound(local.readVersion(KEY, VERSION));
}

/** Takes from a backup's settings what has not been chosen here. */
export function adoptSettings(saved: unknown): void {
  const [own, other] = [settings(), sound(saved)];
  const hasSetup = JSON.stringify(own.setup) !== JSON.stringify(FIRST_SETUP);
  remember({ language: own.language ?? other.language, setup: hasSetup ? own.setup : other.setup });
}

export function remember(change: Partial<Settings>): void {
  local.write(KEY, JSON.stringify({ version: VERSION, ...settings(), ...change }));
}
