// The types of host.mjs. Times are seconds, and `loops` counts plays. The suite's specification has the meanings.

/** A number, the components of a vector, colour, rect or quaternion, or a text. */
export type Value = number | number[] | string;
export type Awaitable<T> = T | Promise<T>;
export type RefusalReason = "gone" | "finished" | "in_sequence" | "infinite" | "running";

/** At the nth firing of an event, its callback makes steps and may throw. emit() sees to all of it. */
export interface Reaction {
  event: "value" | "loop" | "complete" | "cancel" | "start" | "call";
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
  /** Report `start` from the library's start callback. */
  reports_start?: boolean;
  /** It may be restarted or sought after its end, so the library must not dispose of it. */
  kept?: boolean;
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
  /** The name of a target. Writes are reported under that name. */
  writes_to?: string;
  /** The start value is what the target holds when the motion begins. Do not pass `from` on. */
  reads_start?: boolean;
  /** Give the library the end as an offset, `to - from`. */
  relative?: boolean;
}

export type Item =
  | { place: "append" | "join"; motion: string }
  | { place: "insert"; motion: string; at: number }
  | { place: "interval"; duration: number };

export type Sequence = Timing & { op: "sequence"; items: Item[] };
export type Seek = { op: "seek"; motion: string; time: number };
export type SetSpeed = { op: "set_speed"; motion: string; speed: number };
export type Control = {
  op: "preserve" | "complete" | "cancel" | "pause" | "resume" | "restart" | "reverse" | "revert";
  motion: string;
};
/** Asks for one of the hello's variants, for the rest of the case. */
export type Use = { op: "use"; variant: string };
/** An object that holds a number, for motions to share. */
export type Target = { op: "target"; motion: string; value: number };
/** A child of no length, which fires `call` when its sequence gets to it. */
export type Call = { op: "call"; motion: string; on?: Reaction[] };
export type Add = { op: "add"; motion: string; item: Item };
export type Remove = { op: "remove"; motion: string; child: string };
export type Step = Create | Sequence | Seek | SetSpeed | Control | Use | Target | Call | Add | Remove;

/** Give the fields that the hello declares. */
export interface State {
  status?: "Scheduled" | "Delayed" | "Playing" | "Completed" | "Canceled" | "Disposed";
  time?: number;
  completed_loops?: number;
  active?: boolean;
  playing?: boolean;
}

/**
 * The motions of one case. It needs a method for each step that the hello declares.
 * Any method may be `async`. If the factory is, a plain step that returns a promise is waited for too.
 */
export interface World {
  create(step: Create): void;
  sequence?(step: Sequence): void;
  seek?(step: Seek): void;
  set_speed?(step: SetSpeed): void;
  preserve?(step: Control): void;
  complete?(step: Control): void;
  cancel?(step: Control): void;
  pause?(step: Control): void;
  resume?(step: Control): void;
  restart?(step: Control): void;
  reverse?(step: Control): void;
  revert?(step: Control): void;
  use?(step: Use): void;
  target?(step: Target): void;
  call?(step: Call): void;
  add?(step: Add): void;
  remove?(step: Remove): void;
  /** One frame of a tick, on the default dispatcher or a named one. */
  frame(dt: number, timeScale: number, dispatcher?: string): void;
  /** Awaited after every step and frame, for a library that calls back through promises. */
  settle?(): Promise<void>;
  /** Asked for after every step. */
  states?(): Awaitable<Iterable<[string, State]>>;
  /** Clears up the library's global state. */
  close?(): void;
}

/** Returns a promise if the callback makes asynchronous steps. A library that is kept waiting for it runs them in place. */
export interface Emit {
  (motion: string, event: "value", fields: { value: Value | bigint | ArrayLike<number> }): Awaitable<void>;
  (motion: string, event: "loop", fields?: { loops?: number }): Awaitable<void>;
  (motion: string, event: "complete" | "cancel" | "error" | "start" | "call"): Awaitable<void>;
}

/** Another way in which the library spells the same steps. */
export interface Variant {
  name: string;
  /** What a case must have for it to matter: an op or a feature. "create" if missing. */
  of?: string;
  lacks?: string[];
  /** Variants of one group are never used together. */
  group?: string;
  /** The value takes another path between the same ends in the same time. */
  own_path?: boolean;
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
  /** What the library does otherwise on purpose, such as "no-cancel-event". */
  habits?: string[];
  variants?: Variant[];
}

export class Refusal extends Error {
  constructor(reason: RefusalReason);
}
export class Unsupported extends Error {}
export class CallbackError extends Error {
  motion: string;
}

export function serve(hello: Hello, createWorld: (emit: Emit, steps: object[]) => Awaitable<World>): Promise<never>;
export function answer(request: { id: string; steps: object[] }, createWorld: (emit: Emit, steps: object[]) => World): object;
export function answerWhenSettled(
  request: { id: string; steps: object[] },
  createWorld: (emit: Emit, steps: object[]) => Awaitable<World>,
): Promise<object>;
