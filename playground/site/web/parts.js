// A part of a page comes alive through an element, since instant navigation loads no page.

/**
 * @param {string} name its element is `<klondike-NAME>`
 * @param {import("../../klondike_playground/web/board/types.js").Mount} mount
 */
export function definePart(name, mount) {
  class Part extends HTMLElement {
    #life = new AbortController();

    connectedCallback() {
      mount(this, (this.#life = new AbortController()).signal);
    }

    disconnectedCallback() {
      this.#life.abort();
    }
  }
  if (!customElements.get(`klondike-${name}`)) customElements.define(`klondike-${name}`, Part);
}
