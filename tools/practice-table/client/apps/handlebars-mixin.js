import { renderElement } from "../core/templates.js";

/** As in Foundry, a replaced part gets back its scroll position and its focus, but not what was being typed. */
function replacePart(old, fresh, scrollable) {
  const within = (root, selector) => (selector ? root.querySelector(selector) : root);
  const scrolls = scrollable.map((selector) => [selector, within(old, selector)?.scrollTop]);
  const focusedName = old.querySelector(":focus")?.getAttribute("name");
  old.replaceWith(fresh);
  for (const [selector, top] of scrolls) within(fresh, selector)?.scrollTo({ top });
  if (focusedName) fresh.querySelector(`[name="${focusedName}"]`)?.focus();
}

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    _configureRenderParts() {
      return { ...this.constructor.PARTS };
    }

    async _renderHTML(context, options) {
      const parts = Object.entries(this._configureRenderParts(options));
      const rendering = parts
        .filter(([id]) => options.parts?.includes(id) ?? true)
        .map(async ([id, { template }]) => {
          const element = await renderElement(template, context);
          element.dataset.applicationPart = id;
          return [id, element];
        });
      return Object.fromEntries(await Promise.all(rendering));
    }

    _replaceHTML(parts, content) {
      for (const [id, fresh] of Object.entries(parts)) {
        const old = content.querySelector(`[data-application-part="${id}"]`);
        if (old) replacePart(old, fresh, this.constructor.PARTS[id]?.scrollable ?? []);
        else content.append(fresh);
      }
    }
  };
}
