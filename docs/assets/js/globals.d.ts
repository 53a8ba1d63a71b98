/** What Material and `early.js` put on the window. */

interface Stream<T> {
  subscribe(next: (value: T) => void): { unsubscribe(): void };
}

declare var document$: Stream<Document>;
declare var location$: Stream<URL>;
declare var earlyPython: { worker: Worker; events: Event[] } | undefined;
declare var earlyDatabases: Promise<IDBDatabaseInfo[] | undefined> | undefined;
declare var earlyTaps: HTMLElement[] | undefined;

/** The build puts this before `python/worker.js`: where each of Python's files is, and its size. */
declare const FILES: Record<string, { url: string; bytes: number }>;
/** And the archive of each way in, which needs those before it too. */
declare const WAYS_IN: Record<string, string>;
/** And the files of the ways in that few need, which no other does. */
declare const SELDOM: Record<string, string[]>;

/** Only Apple's browsers have it. It is true in an app on the Home Screen or in the Dock. */
interface Navigator {
  standalone?: boolean;
}

/** What the service worker tells a page: the build that it keeps, and which parts are whole. */
type OfflineCopy = { build: string } & Record<OfflinePart, boolean>;
type OfflinePart = "rules" | "calculators" | "edition";

/** The service worker's world, which cannot be loaded beside the types of the DOM. */

declare const RELEASE: {
  id: string;
  build: string;
  pages: string[];
  python: string[];
  /** Of those, all but what makes a table's edition. */
  calculators: string[];
  hashes: Record<string, string>;
};

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<T extends keyof ServiceWorkerEvents>(
    type: T,
    listener: (event: ServiceWorkerEvents[T]) => void,
  ): void;
}

interface ServiceWorkerEvents {
  install: Extendable;
  activate: Extendable;
  message: Extendable & MessageEvent;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
