import { Refusal } from "../../../engine/core/refusal";
import { phrase } from "../../../engine/core/text";
import type { GameModule } from "../../base/games";
import { SYSTEM_ID } from "../../base/system";

export async function adventureOf({ id }: GameModule): Promise<Adventure.Implementation> {
  const [adventure] = (await game.packs.get(`${SYSTEM_ID}.${id}-adventure`)?.getDocuments()) ?? [];
  if (!adventure) throw new Refusal(phrase("Adventures.Missing"));
  return adventure as Adventure.Implementation;
}

export async function importAdventure(gameDef: GameModule): Promise<void> {
  await (await adventureOf(gameDef)).import({ dialog: true });
}
