import { totalOf } from "../../../../engine/core/modifiers";
import { baseOf, type Figure } from "../../../../foundry/ui/sheets/figures";
import { breakdown, localize, signed } from "../../../../foundry/world/wording";
import type { Fighter, Snapshot } from "../../rules/shapes";
import { ATTRIBUTES, gamePhrase, SKILLS, statName, type CheckStat } from "../../rules/terms";
import { tileModifiers } from "../../rules/tiles";

const TYPED_STATS = ["accuracy", "power", "dodge", "toughness", "resolve"] as const;
const DERIVED_STATS = ["initiative", "focus"] as const;

/** The figures of an adventurer's sheet, as they stand now and as they are typed. */
export class AdventurerFigures {
  constructor(
    private readonly snapshot: Snapshot,
    private readonly fighter: Fighter,
  ) {}

  get fighting(): Figure[] {
    return [
      ...TYPED_STATS.map((id) => this.#typed(id, id, this.fighter.system[id])),
      ...DERIVED_STATS.map((id) => this.#derived(id)),
    ];
  }

  get attributes(): Figure[] {
    const { attributes } = this.fighter.system;
    const [label, value] = [localize(gamePhrase("Field.primary")), attributes.primary];
    return [
      ...ATTRIBUTES.map((id) => this.#typed(id, `attributes.${id}`, attributes[id])),
      { label, value: signed(value), inputs: [{ name: "system.attributes.primary", value, label }] },
      this.#derived("toughnessProtection"),
    ];
  }

  get skills(): Figure[] {
    return SKILLS.map((id) => this.#skill(id));
  }

  /** A stat block lists the skills that have a total or a Rank. */
  get notableSkills(): Figure[] {
    const { skills } = this.fighter.system;
    return SKILLS.filter((id) => skills[id].total !== 0 || skills[id].rank > 0).map((id) => this.#skill(id));
  }

  #derived(stat: CheckStat): Figure {
    const modifiers = tileModifiers(this.snapshot, this.fighter, stat);
    return {
      stat,
      label: localize(statName(stat)),
      value: signed(totalOf(modifiers)),
      hint: breakdown(modifiers),
    };
  }

  #typed(stat: CheckStat, path: string, typed: number): Figure {
    const figure = this.#derived(stat);
    const now = totalOf(tileModifiers(this.snapshot, this.fighter, stat));
    const inputs = [{ name: `system.${path}`, value: typed, label: figure.label }];
    return { ...figure, base: baseOf(typed, now, signed), inputs };
  }

  #skill(id: (typeof SKILLS)[number]): Figure {
    const { total, rank } = this.fighter.system.skills[id];
    const skill = statName(id);
    return {
      ...this.#typed(id, `skills.${id}.total`, total),
      note: rank > 0 ? localize(gamePhrase("Sheet.Rank", { rank })) : "",
      inputs: [
        {
          name: `system.skills.${id}.total`,
          value: total,
          label: localize(gamePhrase("Sheet.TotalOf", { skill })),
        },
        {
          name: `system.skills.${id}.rank`,
          value: rank,
          label: localize(gamePhrase("Sheet.RankOf", { skill })),
        },
      ],
    };
  }
}
