import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Hands out the listed faces in order, and objects to one that the die does not have. */
export function scriptedFaces(faces) {
  const left = [...faces];
  const next = (sides) => {
    const face = left.shift();
    if (face === undefined) throw new Error("The rules rolled more dice than were scripted.");
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  };
  return { left, roll: ({ count, faces: sides }) => Array.from({ length: count }, () => next(sides)) };
}

export function seededFaces(seed) {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with neighbouring faces until the generator has jumped.
  generator.jump();
  return { roll: ({ count, faces }) => Array.from({ length: count }, () => uniformInt(generator, 1, faces)) };
}
