// Core's own links in rich text: `@UUID[…]{label}` and `[[/r 1d6]]`.
import { fromUuid } from "../documents/uuid.js";
import { Roll } from "./dice.js";

function anchorOf(className, textContent, dataset) {
  const anchor = Object.assign(document.createElement("a"), { className, textContent });
  Object.assign(anchor.dataset, dataset);
  return anchor;
}

async function contentLink([, uuid, label]) {
  const linked = await fromUuid(uuid);
  if (!linked) return anchorOf("content-link broken", label ?? uuid, { uuid });
  const anchor = anchorOf("content-link", label ?? linked.name, {
    uuid,
    link: "",
    type: linked.documentName,
  });
  return Object.assign(anchor, { draggable: true });
}

export const CORE_ENRICHERS = [
  { pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g, enricher: contentLink },
  {
    pattern: /\[\[\/r ([^\]]+)\]\]/g,
    enricher: ([, formula]) => anchorOf("inline-roll", formula, { formula }),
  },
];

async function onClick({ target }) {
  const { uuid, formula } = target.closest("a[data-link], a.inline-roll")?.dataset ?? {};
  const linked = uuid && (await fromUuid(uuid));
  // A scene has no sheet here.
  if (linked) await (linked.documentName === "Scene" ? linked.view() : linked.sheet.render({ force: true }));
  if (formula)
    await ChatMessage.create({ rolls: [await new Roll(formula).evaluate({ allowInteractive: false })] });
}

export function listenToContentLinks() {
  document.addEventListener("click", onClick);
  document.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const { type, uuid } = target.closest?.("a[data-link]")?.dataset ?? {};
    if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
