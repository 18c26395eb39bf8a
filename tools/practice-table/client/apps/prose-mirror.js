/** Stands in for Foundry's rich text editor. It reports a change when it loses focus. */
class ProseMirror extends HTMLElement {
  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.innerHTML;
  }

  connectedCallback() {
    this.contentEditable = "true";
    this.role = "textbox";
    this.ariaLabel = this.name;
    const opened = this.value;
    this.onblur = () => this.value !== opened && this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("prose-mirror", ProseMirror);
