/** Added to each page by `gspc dev`. It restyles the running game, and reloads a page for any other change. */

(() => {
  // A frame is reloaded with the page that holds it.
  if (window !== window.top) return;

  /** A hidden tab asks nothing: the server holds each request, and a browser has only six connections for it. */
  const HIDDEN_MS = 200;
  const RETRY_MS = 1500;
  const MOST_THROWN = 5;
  const PAGE_KEY = 'gspc-dev:page';

  /** @type {DevSettings} */
  const settings = JSON.parse(document.getElementById('gspc-dev-settings')?.textContent ?? '');
  const overlay = new GspcDevOverlay();
  /** @type {import('../runtime/shell/shell').Shell | undefined} */
  let shell;
  /** @type {import('../hosts/browser/mount').Redress | undefined} */
  let redress;
  /** The revision of each part that the game now runs with. */
  let applied = settings.parts;
  /** @type {DevStatus | undefined} */
  let status;
  /** A phone has no console to read these in. @type {Set<string>} */
  const thrown = new Set();

  /** @param {unknown} error */
  const hear = (error) => {
    if (thrown.size < MOST_THROWN) thrown.add(String(error));
    if (status) overlay.show(reportOf(status), status.building);
  };
  addEventListener('error', (event) => hear(event.message));
  addEventListener('unhandledrejection', (event) => hear(event.reason));

  addEventListener('gspc:start', (event) => {
    ({ detail: shell, redress } = /** @type {CustomEvent & { redress: typeof redress }} */ (event));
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

  /** @param {string} name */
  const fetched = async (name) => (await fetch(`/__gspc/${name}`)).json();

  /** @param {DevParts} parts */
  async function restyle(parts) {
    /** @param {keyof DevParts} name */
    const ifChanged = (name) => (parts[name] === applied[name] ? undefined : fetched(`live/${name}.json`));
    const [data, media, packs] = await Promise.all([fetched('live/data.json'), ifChanged('media'), ifChanged('packs')]);
    if (media) await redress?.({ ...media, data });
    shell?.restyle(data, packs ?? {});
    applied = parts;
    thrown.clear();
    const background = shell?.scene().background ?? '';
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', background);
    document.title = String(shell?.field('game.title'));
  }

  /** @param {DevStatus} latest @returns {boolean} */
  function isBehind({ live }) {
    return live?.code === settings.revision && JSON.stringify(live.parts) !== JSON.stringify(applied);
  }

  async function poll() {
    if (document.hidden) return void setTimeout(poll, HIDDEN_MS);
    try {
      // The answer waits until there is something new, unless a restyling waits for the game to start.
      const seen = status && !isBehind(status) ? status.revision : '';
      status = /** @type {DevStatus} */ (await fetched(`status.json?after=${seen}`));
    } catch {
      const words = status?.words;
      overlay.show(words ? { ...words, tone: 'quiet', title: words.offline, findings: [] } : null, false);
      if (status) status = { ...status, revision: '' };
      return void setTimeout(poll, RETRY_MS);
    }
    const revision = status.revisions[settings.target];
    if (revision && revision !== settings.revision) return reload();
    if (shell && status.live && isBehind(status)) await restyle(status.live.parts).catch(hear);
    overlay.show(reportOf(status), status.building);
    setTimeout(poll, isBehind(status) ? HIDDEN_MS : 0);
  }

  addEventListener('DOMContentLoaded', poll);
})();
