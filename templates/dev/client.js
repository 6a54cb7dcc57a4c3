/** Added to each page by `gspc dev`. It reloads the page when its build changes, and keeps the player's place. */

(() => {
  // A frame is reloaded with the page that holds it.
  if (window !== window.top) return;

  /** Polled, since a held connection per tab would soon use up a browser's six, and die whenever a phone sleeps. */
  const POLL_MS = 200;
  const RETRY_MS = 1500;
  const MOST_THROWN = 5;
  const PAGE_KEY = 'gspc-dev:page';

  /** @type {{ target: string, revision: string | null, reopenable: string[] }} */
  const settings = JSON.parse(document.getElementById('gspc-dev-settings')?.textContent ?? '');
  const overlay = new GspcDevOverlay();
  /** @type {import('../runtime/shell/shell').Shell | undefined} */
  let shell;
  /** @type {DevStatus | undefined} */
  let status;
  /** A phone has no console to read these in. @type {Set<string>} */
  const thrown = new Set();

  /** @param {unknown} error */
  const hear = (error) => thrown.size < MOST_THROWN && thrown.add(String(error));
  addEventListener('error', (event) => hear(event.message));
  addEventListener('unhandledrejection', (event) => hear(event.reason));

  addEventListener('gspc:start', (event) => {
    shell = /** @type {CustomEvent} */ (event).detail;
    // Set here and not by the build, so that the page on the disk is still fit to publish.
    Object.assign(window, { gspc: shell });
    const page = sessionStorage.getItem(PAGE_KEY);
    sessionStorage.removeItem(PAGE_KEY);
    if (page && settings.reopenable.includes(page)) shell?.open(page);
  });

  function reload() {
    const url = new URL(location.href);
    try {
      if (shell) {
        new URLSearchParams(shell.link()).forEach((value, name) => {
          url.searchParams.set(name, value);
        });
        history.replaceState(history.state, '', url);
        sessionStorage.setItem(PAGE_KEY, shell.scene().layers.slice(-1)[0].page);
      }
    } finally {
      // A game that is too broken to say where it is needs the new build most.
      location.reload();
    }
  }

  /** @param {DevStatus} latest @returns {DevReport | null} */
  function reportOf({ failed, findings, words }) {
    if (thrown.size > 0 && !failed) {
      const errors = Array.from(thrown, (message) => ({ code: 'script', message, notes: [] }));
      return { ...words, tone: 'error', title: words.thrown, detail: '', findings: errors };
    }
    return findings.length > 0 ? { ...words, tone: failed ? 'error' : 'warning', findings } : null;
  }

  async function poll() {
    if (document.hidden) return void setTimeout(poll, POLL_MS);
    try {
      status = /** @type {DevStatus} */ (await (await fetch('/__gspc/status.json')).json());
    } catch {
      const words = status?.words;
      overlay.show(words ? { ...words, tone: 'quiet', title: words.offline, findings: [] } : null, false);
      return void setTimeout(poll, RETRY_MS);
    }
    const revision = status.revisions[settings.target];
    if (revision && revision !== settings.revision) return reload();
    overlay.show(reportOf(status), status.building);
    setTimeout(poll, POLL_MS);
  }

  addEventListener('DOMContentLoaded', poll);
})();
