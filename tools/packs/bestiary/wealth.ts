// A rule of thumb for what a creature carries. None of it is of use in a fight, so no figure depends on it.
import type { CreatureKind, Profile } from "../../../src/engine/rules/profile";

interface Carrier {
  profile: Pick<Profile, "kind" | "role" | "size">;
  /** It has the mind of a person. */
  isThinking: boolean;
  /** An ordinary person has 20. */
  health: number;
}

export interface Belonging {
  name: string;
  icon: string;
  description: string;
  quantity: number;
}

export interface Wealth {
  /** Each is a silver piece in a game that has several metals. */
  coins: number;
  belongings: Belonging[];
}

const HEALTH_PER_COIN = 4;
const HEALTH_PER_GEM = 60;

/** How much each kind keeps, beside a person. Those that are left out keep nothing. */
const GREED: Partial<Record<CreatureKind, number>> = {
  humanoid: 1,
  fey: 1,
  monster: 1,
  giant: 2,
  undead: 2,
  dragon: 10,
};

const BELONGINGS = {
  rations: { name: "Trail Rations", icon: "meal", description: "Hard bread and dried meat for one day." },
  notes: {
    name: "Notebook",
    icon: "notebook",
    description: "Cramped notes. A scholar might give 10 coins for them.",
  },
  ring: { name: "Grave Ring", icon: "ring", description: "Tarnished silver, worth about 15 coins." },
  sack: {
    name: "Sack of Plunder",
    icon: "swap-bag",
    description: "Pots, cloth and candlesticks, worth about 20 coins.",
  },
  gem: {
    name: "Hoard Gem",
    icon: "cut-diamond",
    description: "As large as a thumb, and worth about 100 coins.",
  },
};

function belongingsOf({ profile: { kind, role }, health }: Carrier): Belonging[] {
  const gems = Math.floor(health / HEALTH_PER_GEM);
  if (kind === "dragon" && gems > 0) return [{ ...BELONGINGS.gem, quantity: gems }];
  if (kind === "giant") return [{ ...BELONGINGS.sack, quantity: 1 }];
  if (kind === "undead") return [{ ...BELONGINGS.ring, quantity: 1 }];
  if (kind !== "humanoid" || role === "bystander") return [];
  return [{ ...(role === "support" ? BELONGINGS.notes : BELONGINGS.rations), quantity: 1 }];
}

export function wealthOf(carrier: Carrier): Wealth {
  const { profile, isThinking, health } = carrier;
  const greed = (isThinking && profile.size !== "tiny" && profile.kind && GREED[profile.kind]) || 0;
  if (greed === 0) return { coins: 0, belongings: [] };
  // A half dragon is a soldier, and has no hoard.
  const share = profile.role === "soldier" ? Math.min(greed, 2) : greed;
  return { coins: Math.round((share * health) / HEALTH_PER_COIN), belongings: belongingsOf(carrier) };
}
