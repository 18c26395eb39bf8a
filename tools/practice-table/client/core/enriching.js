import { CORE_ENRICHERS } from "./content-links.js";
import { cleanHTML } from "./templates.js";

/** What an enricher made is wrapped in this, which tells the enricher when it is on the page. */
class EnrichedContent extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher")).onRender(this);
  }
}
customElements.define("enriched-content", EnrichedContent);

function textNodesIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

function wrapped(element, id) {
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

async function enrichNode(node, { id, pattern, enricher }) {
  for (const match of [...node.data.matchAll(pattern)].reverse()) {
    const element = await enricher(match, {});
    if (!element) continue;
    const matched = node.splitText(match.index);
    matched.splitText(match[0].length);
    matched.replaceWith(id ? wrapped(element, id) : element);
  }
}

function treatSecrets(root, areShown) {
  for (const secret of root.querySelectorAll("section.secret")) {
    if (!areShown && !secret.classList.contains("revealed")) secret.remove();
    if (!areShown) continue;
    const block = document.createElement("secret-block");
    secret.replaceWith(block);
    block.append(secret);
  }
}

/** It hides secrets and makes core's links and the system's. */
export async function enrichHTML(html, { secrets = false } = {}) {
  const root = document.createElement("div");
  root.innerHTML = cleanHTML(html);
  treatSecrets(root, secrets);
  for (const config of [...CORE_ENRICHERS, ...CONFIG.TextEditor.enrichers])
    for (const node of textNodesIn(root)) await enrichNode(node, config);
  return root.innerHTML;
}
