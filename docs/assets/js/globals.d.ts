/** What Material and `early.js` put on the window. */

interface Stream<T> {
  subscribe(next: (value: T) => void): { unsubscribe(): void };
}

declare var document$: Stream<Document>;
declare var location$: Stream<URL>;
declare var earlyTaps: HTMLElement[] | undefined;

/** The service worker's world, which cannot be loaded beside the types of the DOM. */

declare const RELEASE: { id: string; pages: string[]; python: Record<string, string> };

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
