import DOMPurify from "../lib/dompurify/purify.es.mjs";

const compiled = new Map();

/** Only helpers that core has in both v13 and v14. Any other fails when its template is compiled. */
const HELPERS = {
  localize: (key, { hash }) =>
    Object.keys(hash).length > 0 ? game.i18n.format(key, hash) : game.i18n.localize(key),
  concat: (...parts) => parts.slice(0, -1).join(""),
  checked: (isOn) => (isOn ? "checked" : ""),
  disabled: (isOff) => (isOff ? "disabled" : ""),
  ifThen: (condition, yes, no) => (condition ? yes : no),
  eq: (one, other) => one === other,
  selectOptions(choices, { hash }) {
    const select = document.createElement("select");
    const groups = new Map();
    for (const { value, label, group } of choices) {
      if (group && !groups.has(group))
        groups.set(
          group,
          select.appendChild(Object.assign(document.createElement("optgroup"), { label: group })),
        );
      (groups.get(group) ?? select).append(new Option(label, value, String(value) === String(hash.selected)));
    }
    return new Handlebars.SafeString(select.innerHTML);
  },
};
Handlebars.registerHelper(HELPERS);

const OPTIONS = {
  knownHelpers: Object.fromEntries(Object.keys(HELPERS).map((name) => [name, true])),
  knownHelpersOnly: true,
  preventIndent: true,
};

/** Compiling is slow, so the tab keeps the code over a reload. The key is the text, so the code is never stale. */
function codeOf(text) {
  const key = JSON.stringify([OPTIONS, text]);
  const code = sessionStorage.getItem(key) ?? Handlebars.precompile(text, OPTIONS);
  sessionStorage.setItem(key, code);
  return code;
}

async function compile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return Handlebars.template(new Function(`return ${codeOf(await response.text())}`)());
}

export async function renderTemplate(path, context) {
  if (!compiled.has(path)) compiled.set(path, compile(path));
  return (await compiled.get(path))(context, { allowProtoPropertiesByDefault: true });
}

export async function renderElement(path, context = {}) {
  const template = document.createElement("template");
  template.innerHTML = await renderTemplate(path, context);
  if (template.content.children.length !== 1)
    throw new Error(`${path} must render exactly one root element.`);
  return document.adoptNode(template.content.firstElementChild);
}

/** One of the table's own templates. */
export function renderView(name, context) {
  return renderElement(`views/${name}.hbs`, context);
}

const cleaned = new Map();

/** Remembered, because every write cleans each description in the document again. */
export function cleanHTML(html) {
  if (!cleaned.has(html)) cleaned.set(html, DOMPurify.sanitize(html, { SANITIZE_DOM: false }));
  return cleaned.get(html);
}
