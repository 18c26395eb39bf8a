import { SYSTEM_ID } from "../base/system";

/** Deletes the tokens that a card has placed, but for those with these ids. */
export async function recallArrivals(card: string, kept: readonly string[]): Promise<void> {
  const leaving = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(
      (token) => token.getFlag(SYSTEM_ID, "broughtBy") === card && !kept.includes(token.id ?? ""),
    ),
  );
  for (const token of leaving) {
    // Core removes a token's row only while its scene is being viewed.
    const rows = game.combats.contents.flatMap(({ combatants }) =>
      combatants.filter(({ tokenId }) => tokenId === token.id),
    );
    for (const row of rows) await row.delete();
    await token.delete();
  }
}
