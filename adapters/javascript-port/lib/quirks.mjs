// The quirks that this port copies unless they are corrected.
const COPIED = [
  "counter-wraps",
  "complete-eases-loop-count",
  "complete-compares-stale-count",
  "seek-drops-loop-event",
  "seek-revives",
  "finish-cancels-children",
  "step-curve-late",
  "delivery-goes-on",
  "late-kind-jumps",
];

// These are allowed but never required, and the port always has their corrected form.
const NEVER_COPIED = ["boundary-flash", "stale-delivery", "cancel-fires-late", "disposal-reorders"];

/** The names of the quirks to copy. `corrected` lists the others, or holds "all". */
export function quirksExcept(corrected) {
  const known = ["all", ...COPIED, ...NEVER_COPIED];
  const unknown = corrected.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new RangeError(`'${unknown}' is not a quirk; choose from ${known.join(", ")}`);
  return new Set(corrected.includes("all") ? [] : COPIED.filter((name) => !corrected.includes(name)));
}
