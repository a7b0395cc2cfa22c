// The engine's requests and replies. web/engine/src defines and documents them.

export interface RulesChoice {
  file?: string;
  keys: Record<string, string>;
}

export interface Row {
  id: string;
  kind: "box" | "sum" | "bonus" | "extra" | "total";
  name: string;
  face: number | null;
  points: number[];
}

export interface Sheet {
  key: string;
  file: string;
  title: string;
  name: string;
  dice: number;
  rolls: number;
  savesRolls: boolean;
  rows: Row[];
}

export type Listing = { kind: "listing"; rows: string[][]; figures: boolean[] };
export type Block = { kind: "headline" | "sentence"; text: string } | Listing;

export interface Description {
  sheet: Sheet;
  presets: { id: string; title: string }[];
  values: Record<string, string | number | boolean | null>;
  text: Block[];
  cost: string | null;
  solvable: boolean;
}

export interface Upload {
  name: string;
  bytes: number[];
}

export interface AdviceChoice {
  guidance: "on" | "coach" | "off";
  goal: string;
}

export interface Seat {
  name: string;
  computer?: string;
}

export interface Setup {
  rules: RulesChoice;
  players: Seat[];
  thrown: boolean;
  advice: AdviceChoice;
}

export interface Started {
  record: string;
  notes: string[];
}

export type Move = { kind: "keep"; dice: number[] } | { kind: "write"; id: string; points?: number };

export type Order =
  | Move
  | { kind: "dice"; dice: number[] }
  | { kind: "fix"; seat: number; wrong: string; right: string; points: number }
  | { kind: "saved"; seat: number; rolls: number }
  | { kind: "join"; name: string }
  | { kind: "leave"; seat: number }
  | { kind: "undo" | "redo" | "history" | "hint" }
  | { kind: "why"; rival?: Move }
  | { kind: "prefer"; advice: AdviceChoice };

export interface Option {
  move: Move;
  label: string;
  cost: string | null;
  value: number;
}

export interface Counsel {
  sentences: string[];
  options: Option[];
}

export interface Column {
  cells: (number | null)[];
  toBonus: number | null;
  bonusLost: boolean;
  saved: number;
}

export interface Player {
  name: string;
  computer: boolean;
  left: boolean;
  leads: boolean;
  column: Column;
}

/** The boxes that may be written, each with what the dice showing earn there. */
export type OpenBoxes = Record<string, number | null>;

export interface Turn {
  seat: number;
  round: number;
  rounds: number;
  dice: number[];
  rollsLeft: number | null;
  boxes: OpenBoxes;
}

export interface Game {
  sheet: Sheet;
  players: Player[];
  turn: Turn | null;
  result: string | null;
  advice: AdviceChoice;
  thrown: boolean;
  canUndo: boolean;
  canRedo: boolean;
  hasRoom: boolean;
}

export interface Forecast {
  expected: string[];
  chances: string[] | null;
  note: string | null;
}

export interface Play {
  record: string;
  order?: Order;
  outcome?: string;
}

export interface Played {
  record: string;
  game: Game;
  told: { news: string[]; verdict: string | null; reply: Block[] };
  counsel: Counsel | null;
  forecast: Forecast | null;
  wait: string | null;
}

export type SheetName = Pick<Sheet, "name" | "key" | "file">;

export type Summary =
  | {
      kind: "game";
      sheet: SheetName;
      players: { name: string; total: number; leads: boolean; computer: boolean }[];
      round: number | null;
      rounds: number;
    }
  | { kind: "unreadable"; cause: string };

export interface Position {
  rules: RulesChoice;
  question: Record<string, string | string[] | boolean>;
}

export interface PositionView {
  sheet: Sheet;
  column: Column;
  filled: string[];
  dice: number[];
  rollsLeft: number;
}

export interface Chart {
  title: string;
  across: string;
  up: string;
  fromZero: boolean;
  markKey: string;
  lines: Line[];
}

export interface Line {
  label: string;
  points: [number, number][];
  colour: number;
  filled: boolean;
  marks: [number, number][];
}

export interface Report {
  text: Block[];
  chart: Chart;
}

export interface Mistake {
  name: string;
  round: number;
  roll: number;
  dice: number[];
  played: string;
  best: string;
  cost: string;
}

export type DrillStep =
  | { kind: "start"; rules: RulesChoice; records: string[]; player?: string; seed: number; deck?: string }
  | { kind: "answer"; order: Order; deck?: string }
  | { kind: "next" };

export type Asked = { kind: "asked"; title: string; game: Game };
export type Answered = { kind: "answered"; text: Block[]; right: boolean; best: Move; deck: string };
export type Drill = Asked | Answered | { kind: "finished"; text: Block[] };

export interface Label {
  id: string;
  values?: Record<string, string | number>;
}

export interface Language {
  code: string;
  name: string;
}

/** Each request, as what it takes and what it gives. */
export interface Requests {
  languages: [string[], { preferred: string; all: Language[] }];
  labels: [Label[], string[]];
  rules: [RulesChoice, Description];
  text: [Upload, string];
  start: [Setup & { seed: number; sheet?: Upload }, Started];
  import: [Upload, Started];
  play: [Play, Played];
  summaries: [string[], Summary[]];
  csv: [string, string];
  position: [Position, PositionView];
  ask: [Position, Counsel];
  why: [Position, string[]];
  review: [string, { report: Report; mistakes: Mistake[] }];
  odds: [string, Chart | null];
  progress: [string[], Report];
  drill: [DrillStep, Drill];
  compare: [RulesChoice, Report];
}

export type Input<Name extends keyof Requests> = Requests[Name][0];
export type Reply<Name extends keyof Requests> = Requests[Name][1];
