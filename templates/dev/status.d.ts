/** What compiler/gspc/dev/status.py tells a page. */

interface DevRemark {
  readonly message: string;
  readonly place?: string;
  /** The source line: before the fault, the fault, and after it. */
  readonly excerpt?: readonly [string, string, string];
}

interface DevFinding extends DevRemark {
  readonly code: string;
  readonly notes: readonly DevRemark[];
  readonly help?: string;
}

/** The revision of each part of a game that can change while it runs. */
type DevParts = Readonly<Record<'data' | 'media' | 'packs', string>>;

/** What a page was built with. */
interface DevSettings {
  readonly target: string;
  readonly revision: string | null;
  readonly reopenable: readonly string[];
  readonly parts: DevParts;
}

interface DevStatus {
  /** Of all the rest. */
  readonly revision: string;
  /** The latest game that could be played. `code` is the revision of a phone page that can take its parts. */
  readonly live: { readonly code: string; readonly parts: DevParts } | null;
  readonly revisions: Readonly<Record<string, string | undefined>>;
  readonly building: boolean;
  readonly failed: boolean;
  readonly findings: readonly DevFinding[];
  readonly words: Readonly<Record<'title' | 'detail' | 'hide' | 'thrown' | 'offline', string>>;
}

/** What the overlay shows. Errors open it; anything else waits behind a small button. */
interface DevReport {
  readonly tone: 'error' | 'warning' | 'quiet';
  readonly title: string;
  readonly detail: string;
  readonly hide: string;
  readonly findings: readonly DevFinding[];
}
