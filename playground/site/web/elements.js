// A script starts and stops with its custom element, since instant navigation loads no page.

/**
 * @param {string} name its element is `<klondike-NAME>`
 * @param {import("../../klondike_playground/web/shared/types.js").Mount} mount
 */
export function defineElement(name, mount) {
  class SiteElement extends HTMLElement {
    #connection = new AbortController();

    connectedCallback() {
      mount(this, (this.#connection = new AbortController()).signal);
    }

    disconnectedCallback() {
      this.#connection.abort();
    }
  }
  if (!customElements.get(`klondike-${name}`)) customElements.define(`klondike-${name}`, SiteElement);
}
