// A link with a button that copies it.

import { button, el } from "../dom.js";

export class Share {
  link = el("textarea", { readonly: "", rows: 3 });
  copied = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.copy = button("copy", () => {
      this.link.focus();
      this.link.setSelectionRange(0, this.link.value.length);
      // navigator.clipboard does not exist over plain http, which is what a class gets.
      if (document.execCommand("copy")) this.copy.textContent = this.copied;
    });
    this.copy.ariaLive = "polite";
    root.append(this.link, this.copy);
  }

  /** @param {import("../types.js").Link} payload */
  update({ link, text }) {
    this.link.textContent = link;
    this.link.ariaLabel = text.link;
    this.copy.textContent = text.copy;
    this.copied = text.copied;
  }
}
