/** What Material and `early.js` put on the window. */

interface Stream<T> {
  subscribe(next: (value: T) => void): { unsubscribe(): void };
}

declare var document$: Stream<Document>;
declare var location$: Stream<URL>;
declare var earlyTaps: HTMLElement[] | undefined;
