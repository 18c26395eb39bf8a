/** What can be walked on, and what anything else is drawn on top of. */
export const SURFACES = {
  ".": "grass",
  "=": "road",
  ":": "floor",
  _: "planks",
  ";": "earth",
  "*": "snow",
} as const;

const PATCHES = { '"': "brush", ",": "mud", "~": "water", "%": "rubble", "-": "ice" } as const;
const SOLIDS = { "#": "masonry", "^": "rock", T: "tree", o: "pillar" } as const;
const DOORS = { "+": "door", "&": "lockedDoor" } as const;

/** Each is one picture in `props.hbs`. */
export const PROPS = {
  a: "altar",
  b: "barrels",
  c: "chest",
  f: "fire",
  g: "grave",
  h: "bed",
  l: "lamp",
  m: "mushrooms",
  p: "logs",
  s: "tomb",
  t: "table",
  w: "well",
  x: "bones",
  ">": "stairs",
} as const;

export const LEGEND = { ...SURFACES, ...PATCHES, ...SOLIDS, ...DOORS, ...PROPS };
export type Ground = (typeof LEGEND)[keyof typeof LEGEND];

export const SOLID: readonly Ground[] = Object.values(SOLIDS);
