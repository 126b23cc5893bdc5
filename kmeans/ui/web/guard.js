// Runs before Streamlit, which never asks again for a script of its own that failed to arrive.
// A reload does, and loses nothing.

const [COUNT, MOST_RELOADS, HEALTHY_MS] = ["kmeans-lab-reloads", 2, 30_000];
const root = document.documentElement;
let hasFailed = false;

async function recover() {
  if (hasFailed) return;
  hasFailed = true;
  const reloads = Number(sessionStorage.getItem(COUNT));
  // Without the server, a reload would also take away the run that still plays.
  const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (!reply?.ok || reloads >= MOST_RELOADS) return root.classList.add("lab-broken");
  sessionStorage.setItem(COUNT, `${reloads + 1}`);
  location.reload();
}

addEventListener("vite:preloadError", recover);
addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && target.type === "module" && recover(),
  true,
);
setTimeout(() => hasFailed || sessionStorage.removeItem(COUNT), HEALTHY_MS);
