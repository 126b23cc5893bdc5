// The controls that every page has: language, presenting, the list of keys, and a clicker's
// presses that the player has no use for.

import { button, el, label } from "../dom.js";
import { follow, resume } from "../hosts/address.js";

/** @import {Arrival, Bar} from "../types.js" */

const CONNECTION = "data-test-connection-state";
const page = document.documentElement;

export class Header {
  /** @type {Bar | undefined} */
  payload;
  presenting = false;
  language = el("select");
  keys = el("dialog");
  offline = el("p", { class: "km-offline", role: "alert", hidden: "" });

  /**
   * @param {HTMLElement} root
   * @param {import("../mount.js").Host} host
   */
  constructor(root, { send, listen }) {
    this.send = send;
    this.language.onchange = () => {
      send("language", this.language.value);
      this.language.blur();
    };
    this.present = button("present", () => this.setPresenting(!this.presenting));
    this.help = button("help", () => this.keys.showModal(), "?");
    root.append(this.language, this.present, this.help, this.keys, this.offline);
    // Streamlit has no event for this, and does not rerun when the connection returns.
    const app = root.closest(`[${CONNECTION}]`);
    this.connection = new MutationObserver(() => {
      this.offline.hidden = app?.getAttribute(CONNECTION) === "CONNECTED";
      if (this.offline.hidden) resume(send);
    });
    if (app) this.connection.observe(app, { attributeFilter: [CONNECTION] });
    this.stopListening = listen("last", (action, event) => this.act(action, event));
    this.listening = new AbortController();
    const { signal } = this.listening;
    // A link can ask for presenting, but a browser grants full screen only to a key or a click.
    addEventListener("keyup", ({ key }) => key !== "Escape" && this.fillScreen(), { signal });
    const leave = () => !document.fullscreenElement && this.presenting && this.setPresenting(false);
    addEventListener("fullscreenchange", leave, { signal });
  }

  /**
   * @param {Bar} payload
   * @param {Arrival} [arrival]
   */
  update(payload, arrival) {
    const { text, language, languages, keys, place } = payload;
    this.payload = payload;
    if (place && arrival) follow(place, arrival, this.send);
    page.lang = language;
    // For the few words that Streamlit itself shows; the shell's stylesheet swaps them in.
    page.style.setProperty("--km-browse", JSON.stringify(text.browse));
    page.style.setProperty("--km-menu", JSON.stringify(text.menu));
    this.offline.textContent = text.offline;
    const options = Object.entries(languages).map(([code, name]) => new Option(name, code));
    this.language.replaceChildren(...options);
    this.language.value = language;
    this.language.hidden = options.length < 2;
    label(this.language, text.language);
    label(this.help, text.keys);
    this.keys.ariaLabel = text.keys;
    const list = keys.flatMap(([key, effect]) => [el("dt", {}, key), el("dd", {}, effect)]);
    const close = button("close", () => this.keys.close(), text.close);
    this.keys.replaceChildren(el("h2", {}, text.keys), el("dl", {}, ...list), close);
    this.showPresenting(payload.presenting);
  }

  /**
   * @param {string} action
   * @param {KeyboardEvent} event
   */
  act(action, event) {
    if (action === "help") this.keys.showModal();
    else if (action === "present") this.setPresenting(!this.presenting);
    else if (action === "leave" && this.presenting) this.setPresenting(false);
    else if ((action === "next" || action === "back") && this.payload?.paged) {
      // A held key stops at the end of the run instead of giving the answer away.
      if (!event.repeat) this.send("turn", action);
    } else return false;
    return true;
  }

  /** @param {boolean} presenting */
  setPresenting(presenting) {
    this.showPresenting(presenting);
    this.send("present", presenting);
    if (presenting) this.fillScreen();
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  /** @param {boolean} presenting */
  showPresenting(presenting) {
    this.presenting = presenting;
    page.classList.toggle("km-presenting", presenting);
    this.present.textContent = this.payload?.text[presenting ? "leave" : "present"] ?? "";
  }

  fillScreen() {
    if (!this.presenting || document.fullscreenElement) return;
    // Refused in a frame or on a phone, where the large type works all the same.
    page.requestFullscreen?.().catch(() => {});
  }

  destroy() {
    this.stopListening();
    this.listening.abort();
    this.connection.disconnect();
  }
}
