// The Streamlit component: fetches the widgets' files, and tries again until it has them all.
// browser.py fills in the folder.

const ASSETS = "$ASSETS";
const QUIET_TRIES = 3;
const LONGEST_PAUSE_MS = 4000;

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 */
function added(tag, properties) {
  return new Promise((onload, onerror) => {
    const element = Object.assign(document.createElement(tag), properties, { onload, onerror });
    document.head.append(element);
  });
}

/**
 * @template Result
 * @param {(folder: URL) => Promise<Result>} load
 * @returns {Promise<Result>}
 */
async function persist(load) {
  for (let tries = 0; ; tries++) {
    try {
      // A browser remembers that a module failed, so each try asks for another folder. The address
      // is relative, so it also works under a sub-path.
      return await load(new URL(`${ASSETS}-${tries}/`, location.href));
    } catch {
      if (tries + 1 >= QUIET_TRIES) document.documentElement.classList.add("lab-unloaded");
      await new Promise((wake) => setTimeout(wake, Math.min(200 * 2 ** tries, LONGEST_PAUSE_MS)));
    }
  }
}

// Not awaited here: WebKit fails on a top-level await when several widgets import this at once.
const loaded = Promise.all([
  persist((folder) => import(`${folder}page.bundle.js`)),
  persist((folder) => added("link", { rel: "stylesheet", href: `${folder}style.css` })),
  persist((folder) => added("script", { src: `${folder}plotly.min.js` })),
]).finally(() => document.documentElement.classList.remove("lab-unloaded"));

/** @param {{parentElement: HTMLElement, data: Uint8Array, setTriggerValue: Function}} host */
export default async function (host) {
  const [{ show }] = await loaded;
  return show(host.parentElement, host.data, host.setTriggerValue);
}
