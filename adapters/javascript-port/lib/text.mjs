// Text, as a function from progress and time to a string. Spreading a string splits it into code points.

import { draws } from "./random.mjs";
import { roundToEven } from "./values.mjs";

const UPPERCASE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LOWERCASE = UPPERCASE.toLowerCase();
const NUMERALS = "0123456789";
const ALL = UPPERCASE + LOWERCASE + NUMERALS;
const ALPHABETS = { Uppercase: UPPERCASE, Lowercase: LOWERCASE, Numerals: NUMERALS, All: ALL };

export function text(from, to, { richText = false, scramble = "None", scrambleCharacters, seed = 0 }) {
  const { length, reveal } = richText ? rich(to) : plain([...from], [...to]);
  if (scramble === "None") return (p) => reveal(roundToEven(length * p)).shown;

  const alphabet = [...(scramble === "Custom" ? scrambleCharacters : ALPHABETS[scramble])];
  return (p, time) => {
    const { shown, toCome } = reveal(roundToEven(length * p));
    const draw = draws(seed, time);
    return shown + Array.from({ length: toCome }, () => alphabet[Math.floor(draw() * alphabet.length)]).join("");
  };
}

function plain(from, to) {
  const length = Math.max(from.length, to.length);
  function reveal(count) {
    const cut = Math.max(count, 0);
    return { shown: [...to.slice(0, cut), ...from.slice(cut)].join(""), toCome: Math.max(length - count, 0) };
  }
  return { length, reveal };
}

function rich(to) {
  const pieces = to.match(/<[^>]*>|./gsu) ?? [];
  const isTag = (piece) => piece.startsWith("<");
  const length = pieces.filter((piece) => !isTag(piece)).length;

  function reveal(count) {
    let shown = "";
    let depth = 0;
    let copied = 0;
    for (const piece of pieces) {
      if (isTag(piece)) {
        shown += piece;
        depth += piece.startsWith("</") ? -1 : 1;
        if (!piece.startsWith("</")) continue;
      } else if (copied < count) {
        shown += piece;
        copied++;
      }
      if (depth === 0 && copied >= count) break;
    }
    return { shown, toCome: length - copied };
  }
  return { length, reveal };
}
