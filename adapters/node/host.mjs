// Adapter protocol 1 of motion-conformance, on standard input and output. No dependencies.
//
//   await serve({ name, version, features }, (emit) => world);
//
// The first argument holds the fields of the hello message. The second makes an empty world for each case.
// After `emit` it is given the case's steps, for a library that must be told at once which motions are children.
// host.d.mts has the types of the world and of its steps.
//
// The world reports what the library fires with emit(motion, event, fields), as in emit("m", "value", { value: 0.5 }).
// Call it from inside the library's callback: it also makes the steps that the case wants that callback to make.
// Any exception but the three below becomes that case's `error` answer.
//
// The world's factory and its methods may be `async`. The host waits for each before it goes on.

import { Console } from "node:console";

/** The library refused a step: gone, finished, in_sequence, infinite or running. */
export class Refusal extends Error {}

/** The library cannot express this case. The message says why. */
export class Unsupported extends Error {}

/** What emit() throws for a callback that is to throw. The library's handler reports it: emit(error.motion, "error"). */
export class CallbackError extends Error {
  constructor(motion) {
    super(`a callback of '${motion}' threw`);
    this.motion = motion;
  }
}

/** Answers requests until the input ends, and then ends the process. */
export async function serve(hello, createWorld) {
  // Standard output belongs to the protocol, so whatever the library logs goes to standard error.
  globalThis.console = new Console(process.stderr);
  // The runner has gone, and nobody is left to read an answer.
  process.stdout.on("error", () => process.exit(1));

  for await (const line of lines(process.stdin)) {
    // trim() also takes off a byte order mark and a carriage return.
    const text = line.trim();
    if (!text) continue;
    const request = JSON.parse(text);
    if (request.type === "hello") {
      await send({ type: "hello", protocol: 1, language: "JavaScript", ...hello });
    } else if (request.type === "case") {
      await send(await answerWhenSettled(request, createWorld));
    }
  }
  // A library's own timers could keep the process alive.
  process.exit(0);
}

/** The answer to one case message, from a world that is not asynchronous and has no settle(). */
export function answer(request, createWorld) {
  const { done, value } = play(request, createWorld).next();
  if (!done) throw new Error("a world that is asynchronous or has settle() needs answerWhenSettled()");
  return value;
}

/** The answer to one case message, from any world. */
export async function answerWhenSettled(request, createWorld) {
  return drive(play(request, createWorld));
}

/** Runs a generator that yields promises. Its result is a promise only if there was one to wait for. */
function drive(generator) {
  const { done, value } = generator.next();
  return done ? value : driveOn(generator, value);
}

async function driveOn(generator, value) {
  for (let done = false; !done; ) {
    ({ done, value } = await Promise.resolve(value).then(
      (result) => generator.next(result),
      (error) => generator.throw(error),
    ));
  }
  return value;
}

// Not just anything with then(): the tweens of several libraries have one, which waits for their end.
function* awaited(result) {
  return result instanceof Promise ? yield result : result;
}

/** Yields each promise that has to be waited for, and returns the answer. */
function* play({ id, steps, without_states }, createWorld) {
  try {
    return { type: "trace", id, steps: yield* new Playback(without_states).trace(steps, createWorld) };
  } catch (error) {
    if (error instanceof Unsupported) return { type: "unsupported", id, reason: error.message };
    console.error(error);
    return { type: "error", id, reason: String(error), log: String(error?.stack ?? "") };
  }
}

/** Plays one case on a new world, and collects what its library fires. */
class Playback {
  #world;
  #events = [];
  #frame;
  /** By motion: its reactions, how often each event has fired, and whether it is still being created. */
  #callbacks = new Map();
  /** The motions that a later step or a callback is yet to make. */
  #unmade;
  /** What went wrong in the adapter during a callback. The library may have swallowed the exception. */
  #fault;
  #madeAsynchronously;
  /** The promises of the callbacks whose steps are asynchronous. */
  #reacting = [];
  #withoutStates;

  constructor(withoutStates) {
    this.#withoutStates = withoutStates;
  }

  *trace(steps, createWorld) {
    const world = createWorld((motion, event, fields) => this.#emit(motion, event, fields), steps);
    this.#unmade = new Set(steps.filter(makes).map((step) => step.motion));
    this.#madeAsynchronously = world instanceof Promise;
    this.#world = yield* awaited(world);
    try {
      const entries = [];
      for (const step of steps) entries.push(yield* this.#entry(step));
      return entries;
    } finally {
      // What fires as the world clears up belongs to no step, and sets nothing off.
      this.#events = [];
      this.#callbacks.clear();
      yield* awaited(this.#world.close?.());
      yield* this.#settle();
    }
  }

  *#entry(step) {
    const events = (this.#events = []);
    const error = step.op === "tick" ? yield* this.#tick(step) : yield* this.#attempt(step);
    if (step.op !== "tick") yield* this.#settle();
    if (this.#fault) throw this.#fault;
    if (this.#withoutStates) return { events, error };
    return { events, error, motions: Object.fromEntries((yield* awaited(this.#world.states?.())) ?? []) };
  }

  *#settle() {
    if (this.#world.settle) yield this.#world.settle();
    while (this.#reacting.length) yield this.#reacting.pop();
  }

  *#tick({ dt, time_scale, frames, dispatcher }) {
    for (let index = 0; index < frames; index++) {
      this.#frame = frames > 1 ? index : undefined;
      const result = this.#world.frame(dt, time_scale, dispatcher);
      if (result instanceof Promise) yield result;
      if (this.#world.settle || this.#reacting.length) yield* this.#settle();
    }
    this.#frame = undefined;
  }

  /** Makes a step. Returns the reason if the library refused it. */
  *#attempt(step) {
    if (typeof this.#world[step.op] !== "function") throw new Error(`this adapter has no step '${step.op}'`);
    if (makes(step)) this.#unmade.delete(step.motion);
    for (const name of madeByCallbacks(step)) this.#unmade.add(name);
    if (namesIn(step).some((name) => this.#unmade.has(name))) {
      // The library ran a callback too early, or never. That is the difference to report, not this step.
      if (makes(step)) this.#unmade.add(step.motion);
      return;
    }
    const callbacks = { reactions: step.on, fired: {}, creating: true };
    if (step.on) this.#callbacks.set(step.motion, callbacks);
    try {
      const result = this.#world[step.op](step.curve ? { ...step, curve: step.curve.map(withNumericTangents) } : step);
      // A plain step may happen to return the library's promise of the motion's end, which only later frames bring.
      if (this.#madeAsynchronously || isAsync(this.#world[step.op])) yield* awaited(result);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.message;
    } finally {
      callbacks.creating = false;
    }
  }

  #emit(motion, event, fields) {
    this.#events.push({ motion, event, ...fields, value: snapshot(fields?.value), frame: this.#frame });
    const callbacks = this.#callbacks.get(motion);
    // The write at creation sets off nothing, and is not counted.
    if (!callbacks || (callbacks.creating && event === "value")) return;
    const nth = (callbacks.fired[event] = (callbacks.fired[event] ?? 0) + 1);
    const reaction = callbacks.reactions.find((each) => each.event === event && each.nth === nth);
    const pending = reaction && drive(this.#react(motion, reaction));
    if (pending) this.#reacting.push(pending.catch(() => {}));
    return pending;
  }

  *#react(motion, { steps, throws }) {
    try {
      for (const step of steps) {
        const error = yield* this.#attempt(step);
        if (error) this.#emit(step.motion, "refused", { error });
      }
    } catch (error) {
      if (!(error instanceof CallbackError)) this.#fault ??= error;
      throw error;
    }
    if (throws) throw new CallbackError(motion);
  }
}

const makes = ({ op }) => op === "create" || op === "sequence" || op === "call";

const namesIn = ({ motion, child, item, items = [] }) => [motion, child, item?.motion, ...items.map((each) => each.motion)];

const isAsync = (method) => method[Symbol.toStringTag] === "AsyncFunction";

const madeByCallbacks = ({ on = [] }) =>
  on.flatMap(({ steps }) => steps.filter(makes)).flatMap((step) => [step.motion, ...madeByCallbacks(step)]);

// An infinite tangent comes as a string.
const withNumericTangents = (key) => ({ ...key, in_tangent: +key.in_tangent, out_tangent: +key.out_tangent });

// A library may write into one array again and again, and JSON has no typed array or BigInt.
function snapshot(value) {
  if (typeof value === "bigint") return Number(value);
  return Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value) : value;
}

// Not node:readline, which in some versions also ends a line at U+2028, a legal character in a JSON string.
async function* lines(stream) {
  let rest = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const parts = chunk.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop();
    yield* parts;
  }
  yield rest;
}

// Each answer is out before the next case starts, so a crash or a hang is blamed on the right case.
function send(message) {
  let line = JSON.stringify(message);
  // Only then can there be something to spell, and looking at every value takes several times as long.
  if (line.includes("null") || line.includes("\\ud")) line = JSON.stringify(message, forWire);
  return new Promise((resolve) => process.stdout.write(`${line}\n`, resolve));
}

function forWire(_, value) {
  // Half a surrogate pair becomes U+FFFD, so that it is judged as a wrong text and not as bad JSON.
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}
