// The types of host.mjs. Times are seconds, and `loops` counts plays. The suite's specification has the meanings.

/** A number, the components of a vector, colour, rect or quaternion, or a text. */
export type Value = number | number[] | string;
export type RefusalReason = "gone" | "finished" | "in_sequence" | "infinite" | "running";

/** At the nth firing of an event, its callback makes steps and may throw. emit() sees to all of it. */
export interface Reaction {
  event: "value" | "loop" | "complete" | "cancel";
  nth: number;
  steps: Step[];
  throws: boolean;
}

/** A tangent may be infinite. A missing weight is a third. */
export interface CurveKey {
  time: number;
  value: number;
  in_tangent: number;
  out_tangent: number;
  in_weight?: number;
  out_weight?: number;
}

export interface Timing {
  motion: string;
  ease: string;
  delay: number;
  delay_type: "FirstLoop" | "EveryLoop";
  skip_values_during_delay: boolean;
  /** Negative for a motion that never ends. */
  loops: number;
  loop_type: "Restart" | "Flip" | "Incremental" | "Yoyo";
  immediate_bind: boolean;
  ignore_time_scale: boolean;
  /** Missing for the default dispatcher. */
  dispatcher?: string;
  on?: Reaction[];
}

export interface Create extends Timing {
  op: "create";
  kind: "float" | "double" | "int" | "long" | "vector" | "color" | "rect" | "quaternion" | "punch" | "shake" | "text";
  from: Value;
  to: Value;
  duration: number;
  /** Takes the place of `ease`. */
  curve?: CurveKey[];
  cancel_on_error?: boolean;
  /** Of an int or a long. */
  rounding?: "ToEven" | "AwayFromZero" | "ToZero" | "ToPositiveInfinity" | "ToNegativeInfinity";
  /** Of a punch or a shake. */
  frequency?: number;
  damping_ratio?: number;
  /** Of a shake or a text. */
  seed?: number;
  rich_text?: boolean;
  scramble?: "None" | "Uppercase" | "Lowercase" | "Numerals" | "All" | "Custom";
  scramble_characters?: string;
}

export type Item =
  | { place: "append" | "join"; motion: string }
  | { place: "insert"; motion: string; at: number }
  | { place: "interval"; duration: number };

export type Sequence = Timing & { op: "sequence"; items: Item[] };
export type Seek = { op: "seek"; motion: string; time: number };
export type SetSpeed = { op: "set_speed"; motion: string; speed: number };
export type Control = { op: "preserve" | "complete" | "cancel"; motion: string };
export type Step = Create | Sequence | Seek | SetSpeed | Control;

/** Give the fields that the hello declares. */
export interface State {
  status?: "Scheduled" | "Delayed" | "Playing" | "Completed" | "Canceled" | "Disposed";
  time?: number;
  completed_loops?: number;
  active?: boolean;
  playing?: boolean;
}

/** The motions of one case. It needs a method for each step that the hello declares. */
export interface World {
  create(step: Create): void;
  sequence?(step: Sequence): void;
  seek?(step: Seek): void;
  set_speed?(step: SetSpeed): void;
  preserve?(step: Control): void;
  complete?(step: Control): void;
  cancel?(step: Control): void;
  /** One frame of a tick, on the default dispatcher or a named one. */
  frame(dt: number, timeScale: number, dispatcher?: string): void;
  /** Awaited after every step and frame, for a library that calls back through promises. */
  settle?(): Promise<void>;
  /** Asked for after every step. */
  states?(): Iterable<[string, State]>;
  /** Clears up the library's global state. */
  close?(): void;
}

export interface Emit {
  (motion: string, event: "value", fields: { value: Value | bigint | ArrayLike<number> }): void;
  (motion: string, event: "loop", fields?: { loops?: number }): void;
  (motion: string, event: "complete" | "cancel" | "error"): void;
}

export interface Hello {
  name: string;
  version?: string;
  features: string[];
  /** What the library cannot do of the baseline or of a declared feature, such as "delay". */
  lacks?: string[];
  eases?: string[];
  value_resolution?: number;
  time_resolution?: number;
}

export class Refusal extends Error {
  constructor(reason: RefusalReason);
}
export class Unsupported extends Error {}
export class CallbackError extends Error {
  motion: string;
}

export function serve(hello: Hello, createWorld: (emit: Emit) => World): Promise<never>;
export function answer(request: { id: string; steps: object[] }, createWorld: (emit: Emit) => World): object;
export function answerWhenSettled(
  request: { id: string; steps: object[] },
  createWorld: (emit: Emit) => World,
): Promise<object>;
