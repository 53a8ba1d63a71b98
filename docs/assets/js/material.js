/** Material's streams. Its script runs after these do, so that an answer need not wait for it. */

const started = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** @param {() => void} listener for the page as it loaded, and then for each one put in its place */
export const onPage = (listener) => started.then(() => document$.subscribe(listener));

/**
 * @param {() => void} listener for each address that Material goes to in place
 * @param {AbortSignal} [signal] ends it
 */
export async function onAddress(listener, signal) {
  await started;
  if (signal?.aborted) return;
  const subscription = location$.subscribe(listener);
  signal?.addEventListener("abort", () => subscription.unsubscribe());
}
