// Which creatures go together, and in what numbers.
import type { Dice } from "../ai/simulation";
import { sum } from "../core/numbers";
import type { CombatRole, Profile } from "../rules/profile";
import { MOST_STEPS } from "../rules/steps";

/** A creature whose threat is known. */
export interface Candidate {
  uuid: string;
  profile: Profile & { threat: number };
}

export interface GroupLine {
  candidate: Candidate;
  count: number;
  steps: number;
}

export type Group = GroupLine[];

export interface Wanted {
  kind: string;
  habitat: string;
}

const BACK_ROLES: Profile["role"][] = ["artillery", "controller", "support"] satisfies CombatRole[];
/** More of these than this beside others is no longer a line with someone behind it. */
const MOST_AT_THE_BACK = 3;
const MOST_OF_A_SIZE: Record<string, number | undefined> = { large: 5, huge: 3, gargantuan: 2 };
/** Two species of these kinds do not hunt together. */
const LONE_KINDS: Profile["kind"][] = ["animal", "monster"];
/** The kinds that keep company with another kind than their own. */
const FOLLOWERS: Record<string, Profile["kind"][] | undefined> = {
  humanoid: ["animal", "construct"],
  giant: ["humanoid", "animal"],
  fey: ["animal", "plant"],
};
/** Too few that fit would give the same answer at every press, so this many of the nearest are drawn from. */
const FEWEST_LEADERS = 2;
const SECOND_BEST_MISFIT = 1.5;
/** A leader is strong enough that a miss of this much can still be mended by count. */
const ROOM_TO_GROW = 1.5;
/** The lines of a group stay within this many steps of each other. */
const MOST_STEPS_APART = 2;

export function isRated<Rated extends { profile: Profile }>(creature: Rated): creature is Rated & Candidate {
  return (creature.profile.threat ?? 0) > 0;
}

/** A whale lives in the arctic, but is no foe for a party that crosses the ice. */
function isSeaAnimal({ kind, habitats }: Profile): boolean {
  return kind === "animal" && habitats.includes("water") && !habitats.includes("swamp");
}

export function isWanted({ profile }: Candidate, { kind, habitat }: Wanted): boolean {
  if (isSeaAnimal(profile) && habitat !== "water") return false;
  const livesThere = !habitat || profile.habitats.some((own) => own === habitat);
  return profile.role !== "bystander" && livesThere && (!kind || profile.kind === kind);
}

function isAtTheBack({ profile }: Candidate): boolean {
  return BACK_ROLES.includes(profile.role);
}

function mostOf({ profile }: Candidate, most: number): number {
  return Math.min(most, MOST_OF_A_SIZE[profile.size] ?? most);
}

function canFollow(leader: Candidate, follower: Candidate): boolean {
  const [own, other] = [leader.profile, follower.profile];
  const isKin = own.kind === other.kind || FOLLOWERS[own.kind]?.includes(other.kind) === true;
  const areNeighbours = own.habitats.some((habitat) => other.habitats.includes(habitat));
  if (LONE_KINDS.includes(own.kind) || !isKin || !areNeighbours) return false;
  return own.role !== other.role && !(isAtTheBack(leader) && isAtTheBack(follower));
}

/** How many times too strong or too weak a creature is for a range of threat. 1 inside it. */
function misfit({ profile: { threat } }: Candidate, least: number, most: number): number {
  return Math.max(1, least / threat, threat / most);
}

function drawFrom<Drawn>(list: readonly Drawn[], dice: Dice): Drawn | undefined {
  const [face = 1] = list.length > 1 ? dice({ count: 1, faces: list.length }) : [];
  return list[face - 1];
}

/** A leader, and a follower if one suits it, who in some numbers come near a total threat. */
export function drawCast(pool: readonly Candidate[], threat: number, most: number, dice: Dice): Candidate[] {
  const misfitOf = (candidate: Candidate): number =>
    misfit(candidate, (ROOM_TO_GROW * threat) / mostOf(candidate, most), threat);
  const byFit = pool.toSorted((one, other) => misfitOf(one) - misfitOf(other));
  const best = byFit[0] ? misfitOf(byFit[0]) : 1;
  const leaders = byFit.filter(
    (candidate, place) => misfitOf(candidate) <= best * (place < FEWEST_LEADERS ? SECOND_BEST_MISFIT : 1),
  );
  const leader = drawFrom(leaders, dice);
  if (!leader) return [];

  const left = threat - leader.profile.threat;
  const followers = pool.filter(
    (other) =>
      left > 0 &&
      canFollow(leader, other) &&
      misfit(other, left / mostOf(other, most), Math.min(left, leader.profile.threat)) === 1,
  );
  const follower = drawFrom(followers, dice);
  return follower ? [leader, follower] : [leader];
}

export function sizeOf(group: Group): number {
  return sum(group.map(({ count }) => count));
}

function linesOf(candidate: Candidate, most: number): GroupLine[] {
  const lines: GroupLine[] = [];
  for (let count = 1; count <= mostOf(candidate, most); count++)
    for (let steps = -MOST_STEPS; steps <= MOST_STEPS; steps++) lines.push({ candidate, count, steps });
  return lines;
}

/** Every sensible group of a cast, with at most so many creatures. */
export function groupsOf([leader, follower]: readonly Candidate[], most: number): Group[] {
  if (!leader) return [];
  if (!follower) return linesOf(leader, most).map((line) => [line]);
  const besideOthers = (candidate: Candidate): GroupLine[] =>
    linesOf(candidate, isAtTheBack(candidate) ? MOST_AT_THE_BACK : most);
  const followers = besideOthers(follower);
  return besideOthers(leader)
    .flatMap((first) =>
      followers
        .filter(({ steps }) => Math.abs(steps - first.steps) <= MOST_STEPS_APART)
        .map((second) => [first, second]),
    )
    .filter((group) => sizeOf(group) <= most);
}
