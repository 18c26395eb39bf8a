import { banesPhrase } from "../../../../banes-and-boons/rules/shapes";
import { heroPhrase } from "../../../../engine/rules/party/heroes";
import { actionViews } from "../../../../foundry/ui/creature-view";
import type { ActorView, Pool } from "../../../../foundry/ui/sheets/actor-layout";
import { purseBlock } from "../../../../foundry/ui/sheets/inventory";
import type { Pieces } from "../../../../foundry/ui/sheets/pieces";
import { localize, signed } from "../../../../foundry/world/wording";
import { turnOf } from "../../rules/fighters";
import { moraleModifier, speedOf } from "../../rules/figures";
import { needsRally } from "../../rules/health/after-the-fight";
import { bandOf, deathThreshold, finalChanceTn, rallyTn } from "../../rules/health/bands";
import { mitigationOf, MITIGATIONS } from "../../rules/health/damage";
import { HERO, NPC, type Fighter, type Snapshot } from "../../rules/shapes";
import { gamePhrase } from "../../rules/terms";
import { actionsLeft } from "../../rules/turns/tracker";
import { AdventurerFigures } from "./adventurer-figures";
import { actionLists, foldedActions, inventoryLists, itemLists } from "./adventurer-lists";
import { detailGroups, sensesAndSpeeds } from "./details-view";

/** The Health threshold or the roll that matters just now. */
function thresholdsOf({ system: { hp } }: Fighter): string {
  if (hp.value > 0) return localize(gamePhrase("Sheet.Thresholds", { fatigued: Math.floor(hp.max / 4) }));
  if (bandOf(hp) === "finalChance")
    return localize(gamePhrase("Sheet.FinalChance", { tn: finalChanceTn(hp) }));
  return localize(gamePhrase("Sheet.Rally", { tn: rallyTn(hp), death: deathThreshold(hp) }));
}

/** The lesser figures that a fight calls on, where they are not 0. */
function factsOf(fighter: Fighter): string {
  const { retaliation } = fighter.system;
  const figures = [
    ...MITIGATIONS.map((form) => [banesPhrase(`Stat.${form}`), mitigationOf(fighter, form)] as const),
    [gamePhrase("Field.retaliation"), Math.floor(retaliation / 2)] as const,
  ].filter(([, value]) => value !== 0);
  return localize(
    [[gamePhrase("Field.speed"), speedOf(fighter)] as const, ...figures].map(
      ([label, value]) => `${localize(label)} ${value}`,
    ),
  );
}

function poolsOf({ system: { hp, morale } }: Fighter): Pool[] {
  return [
    {
      label: localize(gamePhrase("Sheet.Health")),
      name: "system.hp.value",
      value: hp.value,
      canBeNegative: true,
      max: { label: localize(gamePhrase("Sheet.MaxHealth")), name: "system.hp.max", value: hp.max },
    },
    {
      label: localize(gamePhrase("Field.morale")),
      note: morale === null ? "" : signed(moraleModifier(morale)),
      name: "system.morale",
      value: morale,
      canBeNegative: true,
    },
  ];
}

function pagesOf(snapshot: Snapshot, fighter: Fighter, pieces: Pieces): ActorView["pages"] {
  const word = (key: string): string => localize(gamePhrase(key));
  const figures = new AdventurerFigures(snapshot, fighter);
  const items = itemLists(snapshot, fighter).map((list) => pieces.list(list));
  const inventory = [
    purseBlock(pieces, fighter),
    ...inventoryLists(snapshot, fighter, pieces).map((list) => pieces.list(list)),
  ];
  const advancement =
    fighter.type === NPC
      ? ""
      : pieces.template("adventura/sheet/advancement", { isHero: fighter.type === HERO });
  const senses = pieces.figures({
    title: word("Sheet.Senses"),
    layout: "run-in",
    figures: sensesAndSpeeds(fighter),
  });
  if (pieces.isStatBlock) {
    const { attributes, notableSkills, skills } = figures;
    const rolls = skills.map(({ label, value, stat = "" }) => ({
      name: label,
      figures: [{ value }],
      action: { kind: "check", id: stat } as const,
    }));
    return {
      statBlock: [
        ...items,
        ...inventory,
        pieces.figures({ title: word("Sheet.Attributes"), layout: "run-in", figures: attributes }),
        pieces.figures({ title: word("Tab.skills"), layout: "run-in", figures: notableSkills }),
        senses,
        pieces.list(foldedActions()),
        pieces.list({ title: word("Sheet.AllSkills"), rows: rolls, isTiled: true, isFolded: true }),
      ],
    };
  }
  return {
    powers: [...items, pieces.hint(word("Sheet.UseHint"))],
    actions: [...actionLists().map((list) => pieces.list(list)), pieces.hint(word("Sheet.ActionHint"))],
    skills: [
      pieces.figures({ layout: "attributes", figures: figures.attributes }),
      pieces.isEditing ? pieces.hint(word("Sheet.SkillHint")) : senses,
      pieces.figures({ layout: "tallies", figures: figures.skills }),
    ],
    inventory: [advancement, ...inventory, pieces.hint(localize(heroPhrase("Level.Ours")))],
    ...(pieces.isEditing && {
      details: [pieces.template("adventura/sheet/details", { details: detailGroups(fighter) })],
    }),
  };
}

export function adventurerView(snapshot: Snapshot, fighter: Fighter, pieces: Pieces): ActorView {
  const isFighting = Boolean(turnOf(snapshot, fighter));
  const account = {
    canRally: needsRally(fighter) && !isFighting,
    facts: factsOf(fighter),
    actionsLeft: isFighting ? actionViews(actionsLeft(snapshot, fighter)) : [],
  };
  return {
    pools: poolsOf(fighter),
    thresholds: thresholdsOf(fighter),
    stats: [
      pieces.template("adventura/sheet/account", account),
      pieces.figures({ layout: "attributes", figures: new AdventurerFigures(snapshot, fighter).fighting }),
    ],
    pages: pagesOf(snapshot, fighter, pieces),
  };
}
