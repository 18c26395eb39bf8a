import type { Resolving } from "../../../../engine/resolving";
import { nameOf } from "../../../../engine/text";
import { rollAgainst } from "../checks";
import { giveListed, stopBleeding } from "../effects";
import { editFighter } from "../fighters";
import type { Fight, Fighter } from "../shapes";
import { tell } from "../terms";
import { rallyTn } from "./bands";
import { restore } from "./damage";

export function* rally(fight: Fight, fighter: Fighter): Resolving {
  editFighter(fight, fighter, { isRallied: true });
  fight.report.change(tell("Change.Rallies", { who: nameOf(fighter) }));
  restore(fight, fighter, fighter.system.level);
  stopBleeding(fight, fighter);
  yield* giveListed(fight, fighter, "staggered");
}

export function* rollToRally(fight: Fight, roller: Fighter): Resolving {
  const id = `rally:${roller.uuid}:${fight.snapshot.encounter?.round}`;
  const label = tell("Roll.Rally", { who: nameOf(roller) });
  const { isSuccess } = yield* rollAgainst(
    fight,
    { id, roller, label, stat: "focus" },
    rallyTn(roller.system.hp),
  );
  if (isSuccess) yield* rally(fight, roller);
  else if (!roller.system.isStabilized) yield* giveListed(fight, roller, "bleeding");
}
