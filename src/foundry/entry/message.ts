import { sum } from "../../engine/core/numbers";
import { phrase } from "../../engine/core/text";
import { isSecret } from "../cards/audience";
import { CARD_TYPE, cardOf } from "../cards/cards";
import { isSilent } from "../cards/unseen";
import { drawCard } from "../ui/chat/card-rendering";
import { addHarmButtons } from "../ui/chat/harm";
import { localize } from "../world/wording";

export class TriviumMessage<
  Subtype extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<Subtype> {
  /** Core would show a placeholder for a secret card that has dice from before it was corrected. */
  override get visible(): boolean {
    const card = cardOf(this);
    if (!card?.isTrusted) return super.visible;
    return super.visible && !isSilent(card.record) && (this.isContentVisible || !isSecret(card.record));
  }

  /** A card is drawn afresh for each user, from its record. Nothing of it is stored as HTML. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    // Core draws a message that has been updated even if it is not visible.
    if (this.type === CARD_TYPE) element.hidden = !this.visible;
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!content || !this.isContentVisible) return element;

    if (this.type === CARD_TYPE) {
      const card = cardOf(this);
      // Anyone can post a card, and a garbled one must not stop the log from drawing.
      const unreadable = (): void => content.replaceChildren(localize(phrase("Card.Unreadable")));
      if (card) await drawCard(card, content).catch(card.isTrusted ? undefined : unreadable);
      else unreadable();
    } else if (this.isRoll) {
      await addHarmButtons(content, sum(this.rolls.map(({ total }) => total ?? 0)));
    }
    return element;
  }
}
