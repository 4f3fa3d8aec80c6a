// The copy of a library that the user has installed, and whether its adapter can drive it.

import { existsSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { answerWhenSettled, serve } from "./host.mjs";

// These scripts live outside the user's project, so `import` would miss its packages.
const require = createRequire(join(process.cwd(), "index.js"));

/** A motion of 8 s, half played. The wall clock would move it by next to nothing. */
const CLOCK_CHECK = [
  {
    ...{ op: "create", motion: "m", kind: "float", from: 0, to: 1, duration: 8, ease: "Linear" },
    ...{ delay: 0, delay_type: "FirstLoop", loops: 1, loop_type: "Restart", immediate_bind: true },
  },
  { op: "tick", dt: 0.25, frames: 16, time_scale: 1 },
];

export class Installed {
  #name;
  #known;
  #entry;
  #folder;
  #version;
  #onFailure = (error) => this.#refuse(`it does not load (${firstLine(error)})`);

  /** The adapter knows the versions from `oldest` to `newest`. A later one is taken if the clock moves it. */
  constructor(name, { oldest, newest }) {
    this.#name = name;
    this.#known = `${oldest} to ${newest}`;
    // Until the hello, whatever is thrown means that this version is not made as the adapter expects.
    process.on("uncaughtException", this.#onFailure);
    try {
      this.#entry = require.resolve(name);
    } catch (error) {
      // With a path, the package is there and its entry point is not.
      if (error.code !== "MODULE_NOT_FOUND" || error.path) throw error;
      quit(`${name} is not installed in ${process.cwd()}. Install it there with: npm install ${name}`);
    }
    this.#readManifest();
    if (this.isBefore(oldest)) this.#refuse("it is too old");
  }

  isBefore(version) {
    return this.#version?.localeCompare(version, "en", { numeric: true }) < 0;
  }

  has(file) {
    return this.#folder !== undefined && existsSync(join(this.#folder, file));
  }

  /** The package's entry point, or another of its modules. */
  load(file) {
    return require(file ? join(this.#folder, file) : this.#entry);
  }

  /** An ES module of the package. */
  import(file) {
    return import(pathToFileURL(join(this.#folder, file)));
  }

  /** Says hello only if the adapter's clock moves the library. Otherwise every case would blame the library. */
  async serve(hello, createWorld) {
    const log = console.error;
    // The refusal names the error, and its stack would push that out of sight.
    console.error = () => {};
    const { steps, reason } = await answerWhenSettled({ id: "clock", steps: CLOCK_CHECK }, createWorld);
    console.error = log;
    if (!steps) this.#refuse(`a plain motion fails (${firstLine(reason)})`);
    // Only roughly, since a library that keeps time badly is for the cases to find.
    const moved = steps[1].events.some(({ value }) => value > 0.1);
    if (!moved) this.#refuse("the adapter's clock does not move it");
    process.off("uncaughtException", this.#onFailure);
    await serve({ ...hello, version: this.#version ?? "unknown" }, createWorld);
  }

  // Not every package exports its package.json.
  #readManifest() {
    for (let folder = dirname(this.#entry); folder !== dirname(folder); folder = dirname(folder)) {
      const file = join(folder, "package.json");
      const manifest = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
      if (manifest.name !== this.#name) continue;
      this.#folder = folder;
      this.#version = manifest.version;
      return;
    }
  }

  #refuse(reason) {
    const library = [this.#name, this.#version].join(" ").trim();
    quit(`This adapter cannot drive ${library}: ${reason}. It knows versions ${this.#known}.`);
  }
}

const firstLine = (error) => String(error).split("\n")[0];

function quit(message) {
  writeSync(2, `${message}\n`);
  process.exit(1);
}
