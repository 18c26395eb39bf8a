import { secondsCoveredBy } from "../../../engine/core/changes/time-changes";
import { GM_SEAT } from "../../../engine/core/snapshot";
import { nameOf, phrase } from "../../../engine/core/text";
import type { Line, RollLine } from "../../../engine/rules/report";
import { lengthInWords } from "../../../engine/rules/time/wording";
import type { Card } from "../../cards/cards";
import { standingAnswer } from "../../gm/standing-answers";
import { canSee } from "../../world/identity";
import { seatOfUser } from "../../world/seats";
import { gainedStates, headlinesOf } from "./headlines";
import { VisibleCard } from "./visible-card";

interface Section {
  heading?: { name: string; img: string | undefined };
  lines: object[];
}

function newSection(visible: VisibleCard, who: string): Section {
  const identity = visible.identity(who);
  const img = identity && canSee(identity) ? identity.img : undefined;
  return { heading: { name: visible.localize(nameOf({ uuid: who })), img }, lines: [] };
}

function isInitiative({ record }: VisibleCard, line: Line): line is RollLine & { isInitiative: true } {
  return record.intent.kind === "turn" && line.kind === "roll" && line.isInitiative === true;
}

function initiativeOf(visible: VisibleCard): object[] {
  const rolls = visible.lines().filter((line) => isInitiative(visible, line));
  return rolls.sort((one, other) => other.total - one.total).map((roll) => visible.roll(roll));
}

function sectionsOf(visible: VisibleCard): Section[] {
  const sections: Section[] = [{ lines: [] }];
  for (const line of visible.lines()) {
    if (line.kind === "heading") sections.push(newSection(visible, line.who));
    else if (isInitiative(visible, line)) continue;
    else if (line.kind === "roll") sections.at(-1)?.lines.push(visible.roll(line));
    else if (visible.mayKnow(line))
      sections
        .at(-1)
        ?.lines.push({ kind: line.isRoutine ? "routine" : line.kind, text: visible.localize(line.text) });
  }
  return sections.filter(({ lines }) => lines.length > 0);
}

function automaticAnswerViews(visible: VisibleCard): object[] {
  const shown = visible.record.automaticAnswers.filter(
    ({ seat }) => seat !== GM_SEAT || visible.unseen.length === 0,
  );
  return shown.map(({ seat, label, topic }) => ({
    text: visible.localize(
      phrase(topic ? "Card.StandingAnswer" : "Card.AbsentAnswer", {
        seat: visible.seatName(seat),
        answer: label,
      }),
    ),
    topic: topic && seat === seatOfUser(game.user) && standingAnswer(game.user, topic) ? topic : undefined,
  }));
}

/** What this user is shown of a card in the chat log. */
export function cardContext(card: Card): Record<string, unknown> {
  const { ruleset, status, intent, changes, arrivals = [] } = card.record;
  const { isTrusted, unfinished } = card;
  const visible = new VisibleCard(card);
  const headlines = headlinesOf(visible);
  const mayEdit = game.user.isGM && !unfinished;
  return {
    ...visible.heading(),
    ruleset,
    status,
    isBrief: ["turn", "move", "walk", "leave"].includes(intent.kind),
    badge:
      unfinished || status !== "applied"
        ? visible.localize(phrase(`Card.Status.${unfinished ? "writing" : status}`))
        : "",
    headlines,
    gained: headlines.length > 0 ? gainedStates(visible) : [],
    // A card with headlines folds its lines away, the one about time among them.
    passed: headlines.length > 0 ? visible.localize(lengthInWords(secondsCoveredBy(changes))) : "",
    initiative: initiativeOf(visible),
    sections: sectionsOf(visible),
    canUnfold: headlines.length > 0 || visible.lines().some(({ kind }) => kind === "roll"),
    question: visible.question(),
    automaticAnswers: automaticAnswerViews(visible),
    offers: unfinished ? [] : visible.offers(),
    canUndo: mayEdit && isTrusted && changes.length + arrivals.length > 0,
    canCorrect:
      mayEdit &&
      (intent.kind === "use" ||
        intent.kind === "check" ||
        (intent.kind === "maneuver" && card.record.script.dice.length > 0)),
  };
}
