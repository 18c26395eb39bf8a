import { ask, type Resolving } from "../core/resolving";
import type { Creature } from "../core/snapshot";
import { nameOf, phrase } from "../core/text";
import type { ActionContext } from "./action-context";

/** The names in a list such as `Wolf or Bear, Black`. A comma belongs to a name. */
export function creaturesListedIn(list: string): string[] {
  const names = list.split(/;| or /i).map((name) => name.trim());
  return [...new Set(names.filter(Boolean))];
}

function askWhichComes(caller: Creature, names: readonly string[], id: string): Resolving<string> {
  return ask({
    id,
    seat: caller.seat,
    prompt: phrase("Arrival.Which", { who: nameOf(caller) }),
    options: names.map((name) => ({ id: name, label: name })),
    fallback: names[0] ?? "",
  });
}

/** Brings one of these creatures. Where there are several, whoever plays the caller picks. */
export function* summonOneOf(
  context: ActionContext,
  caller: Creature,
  names: readonly string[],
  id: string,
): Resolving {
  const name = names.length > 1 ? yield* askWhichComes(caller, names, `${id}:summons`) : names[0];
  if (!name) return;
  context.report.arrivals.push({ who: caller.uuid, name });
  context.report.change(phrase("Arrival.Summons", { who: nameOf(caller), name: nameOf(caller, { name }) }));
}
