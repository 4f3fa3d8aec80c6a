// Adapter protocol 1 of motion-conformance, on standard input and output. No dependencies.
//
//   await serve({ name, version, features }, (emit) => world);
//
// The first argument holds the fields of the hello message. The second makes an empty world for each case:
//
//   create(step), seek(step), set_speed(step), ...  one method for each op that the library has, named as the op
//   frame(dt, timeScale)                            one frame of a tick
//   states()                                        optional: [name, state] pairs, asked for after every step
//   close()                                         optional: clears up the library's global state
//
// The world reports what the library fires with emit(motion, event, fields), as in
// emit("m", "value", { value: 0.5 }), and a refused step with `throw new Refusal("finished")`.
// Any other exception becomes that case's `error` answer.

import { Console } from "node:console";

/** The library refused a step: gone, finished, in_sequence, infinite or running. */
export class Refusal extends Error {}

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
      await send(answer(request, createWorld));
    }
  }
  // A library's own timers could keep the process alive.
  process.exit(0);
}

/** The answer to one case message. */
export function answer({ id, steps }, createWorld) {
  try {
    return { type: "trace", id, steps: trace(steps, createWorld) };
  } catch (error) {
    console.error(error);
    return { type: "error", id, reason: String(error) };
  }
}

function trace(steps, createWorld) {
  let events = [];
  let frame;
  const world = createWorld((motion, event, fields) => {
    events.push({ motion, event, ...fields, frame });
  });

  function perform(step) {
    if (step.op === "tick") {
      for (let index = 0; index < step.frames; index++) {
        frame = step.frames > 1 ? index : undefined;
        world.frame(step.dt, step.time_scale);
      }
      frame = undefined;
    } else if (typeof world[step.op] === "function") {
      world[step.op](step);
    } else {
      throw new Error(`this adapter has no step '${step.op}'`);
    }
  }

  try {
    return steps.map((step) => {
      const entry = { events };
      try {
        perform(step);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        entry.error = error.message;
      }
      entry.motions = Object.fromEntries(world.states?.() ?? []);
      events = [];
      return entry;
    });
  } finally {
    world.close?.();
  }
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
  const line = JSON.stringify(message, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
  return new Promise((resolve) => process.stdout.write(`${line}\n`, resolve));
}
