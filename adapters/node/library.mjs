// What the adapters for published libraries share.

import { existsSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A package as installed in the user's project. These scripts live elsewhere, so `import` would miss it. */
export function load(name) {
  const require = createRequire(join(process.cwd(), "index.js"));
  let entry;
  try {
    entry = require.resolve(name);
  } catch (error) {
    if (error.code !== "MODULE_NOT_FOUND") throw error;
    writeSync(2, `${name} is not installed in ${process.cwd()}. Install it there with: npm install ${name}\n`);
    process.exit(1);
  }
  return { library: require(entry), version: versionOf(name, entry) };
}

// Not every package exports its package.json.
function versionOf(name, entry) {
  for (let folder = dirname(entry); folder !== dirname(folder); folder = dirname(folder)) {
    const file = join(folder, "package.json");
    const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
    if (manifest.name === name) return manifest.version;
  }
  return "unknown";
}

/** An object for a library to animate. Each write to its `value` is reported. */
export function watchedTarget(step, emit) {
  let held = step.from;
  return {
    get value() {
      return held;
    },
    set value(value) {
      held = value;
      emit(step.motion, "value", { value });
    },
  };
}

/** "InOutQuad" gives ["InOut", "Quad"]. Not for "Linear". */
export const splitEase = (ease) => /^(InOut|In|Out)(.+)$/.exec(ease).slice(1);

export const lowerFirst = (word) => word[0].toLowerCase() + word.slice(1);

/** These libraries count the plays after the first. */
export const repeats = (step) => (step.loops < 0 ? Infinity : step.loops - 1);

/** The wait between two loops, in seconds. */
export const repeatDelay = (step) => (step.delay_type === "EveryLoop" ? step.delay : 0);

export const ms = (seconds) => seconds * 1000;
