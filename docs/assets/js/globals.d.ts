/** What Material and `early.js` put on the window. */

interface Stream<T> {
  subscribe(next: (value: T) => void): { unsubscribe(): void };
}

declare var document$: Stream<Document>;
declare var location$: Stream<URL>;
declare var earlyTaps: HTMLElement[] | undefined;

/** The service worker's world, which cannot be loaded beside the types of the DOM. */

declare const RELEASE: { id: string; pages: string[]; python: string[] };

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: (event: Extendable) => void;
  onactivate: (event: Extendable) => void;
  onmessage: (event: Extendable & MessageEvent) => void;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
}
