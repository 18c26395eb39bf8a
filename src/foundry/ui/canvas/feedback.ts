// What an action did, shown on the map: words that float over tokens, and a line from who struck to who was struck.
import { centerOf } from "../../../engine/map/battlefield";
import { actorOf, tokensNamedBy } from "../../../engine/core/intents";
import { splitUuid, type Effect } from "../../../engine/core/snapshot";
import { phrase, type Text } from "../../../engine/core/text";
import type { CardRecord } from "../../../engine/referee/record";
import type { Result } from "../../../engine/rules/results";
import { cardOf, type Card } from "../../cards/cards";
import { resultsShown, unseenIn } from "../../cards/unseen";
import { actorAt, tokensAt } from "../../world/lookup";
import { effectDisplayData } from "../../world/statuses";
import { tokenOf } from "../../world/tokens";
import { localize, signed } from "../../world/wording";
import { boxOnScreen, Overlay } from "./screen";

const COLORS = { damage: 0xff6a4d, healing: 0x7fe39a, plain: 0xf4f0e4, fall: 0xffcf5c };
const STRIKE_MS = 1200;
/** Words over one token come this far apart, so that each can be read. */
const PAUSE_MS = 450;

interface Words {
  text: Text;
  color: keyof typeof COLORS;
  isLarge?: boolean;
}

const nextFloat = new WeakMap<Token.Implementation, number>();
/** What each card last showed, so that a rewrite with the same result shows nothing. */
const shown = new WeakMap<ChatMessage.Implementation, string>();

function visibleToken(
  uuid: string | undefined,
  named: readonly string[] = [],
): Token.Implementation | undefined {
  const actor = actorAt(uuid ?? "");
  const token = canvas.ready && actor ? tokenOf(actor, tokensAt(named), canvas.scene) : undefined;
  return token?.object?.visible && !token.isSecret ? token.object : undefined;
}

function float(token: Token.Implementation, { text, color, isLarge }: Words): void {
  const time = Math.max(Date.now(), nextFloat.get(token) ?? 0);
  nextFloat.set(token, time + PAUSE_MS);
  const { center } = token;
  const style = {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: isLarge ? 40 : 24,
    fill: COLORS[color],
    stroke: 0x000000,
    strokeThickness: 4,
    ...(matchMedia("(prefers-reduced-motion: reduce)").matches && { distance: 1 }),
  };
  const { scene } = canvas;
  setTimeout(() => {
    // The user may have gone to another scene while it waited.
    if (canvas.ready && canvas.scene === scene)
      void canvas.interface?.createScrollingText(center, localize(text), style);
  }, time - Date.now());
}

function wordsFor({ isHit, isCritical, isStopped, damage, healing }: Result): Words[] {
  const words: Words[] = [];
  if (isHit === false)
    words.push({ text: phrase(isStopped ? "Float.Stopped" : "Float.Miss"), color: "plain" });
  else if (isCritical) words.push({ text: phrase("Float.Critical"), color: "fall", isLarge: true });
  else if (isHit && damage === 0) words.push({ text: phrase("Float.Hit"), color: "plain" });
  if (damage > 0) words.push({ text: signed(-damage), color: "damage", isLarge: true });
  if (healing > 0) words.push({ text: signed(healing), color: "healing", isLarge: true });
  return words;
}

/** The states that were gained and lost, by the UUID of each bearer. */
function stateWords({ changes }: CardRecord): [string, Words][] {
  return changes.flatMap((change): [string, Words][] => {
    const { parent, kind } = splitUuid(change.uuid);
    if (change.kind === "set" || kind !== "ActiveEffect") return [];
    const { name } = { ...change.entry, ...effectDisplayData(change.entry as Effect) };
    const isGained = change.kind === "create";
    const text = phrase(isGained ? "Float.Gains" : "Float.Loses", { state: name });
    return name ? [[parent, { text, color: isGained ? "fall" : "plain" }]] : [];
  });
}

function drawStrikes(record: CardRecord, results: readonly Result[]): void {
  const named = tokensNamedBy(record.intent);
  const attacker = visibleToken(actorOf(record.intent), named);
  const strikes = results.flatMap(({ who, isHit }) => {
    const target = isHit === undefined ? undefined : visibleToken(who, named);
    if (!target) return [];
    const box = boxOnScreen(target);
    return {
      isHit,
      from: attacker && centerOf(boxOnScreen(attacker)),
      to: centerOf(box),
      radius: box.width / 2,
    };
  });
  if (strikes.length === 0) return;
  const overlay = new Overlay("strikes");
  void overlay.draw({ strikes });
  setTimeout(() => overlay.clear(), STRIKE_MS);
}

function show({ message, record }: Card): void {
  const unseen = unseenIn(record);
  const results = resultsShown(record, unseen);
  const words = [
    ...results.flatMap((result) => wordsFor(result).map((own): [string, Words] => [result.who, own])),
    ...stateWords(record).filter(([who]) => !unseen.includes(who)),
  ];
  if (shown.get(message) === JSON.stringify(words)) return;
  shown.set(message, JSON.stringify(words));

  drawStrikes(record, results);
  for (const [who, own] of words) {
    const token = visibleToken(who, tokensNamedBy(record.intent));
    if (token) float(token, own);
  }
}

export function showOutcomesOnMap(): void {
  Hooks.on("trivium.outcome", ({ id, status }) => {
    const card = cardOf(game.messages.get(id));
    if (card?.isTrusted && status === "applied") show(card);
  });
}
