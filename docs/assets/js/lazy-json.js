/**
 * A function that fetches a file when first called, and again only if that failed.
 * @template T
 * @param {URL} url
 * @returns {() => Promise<T>}
 */
export function lazyJson(url) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    loading ??= fetch(url).then((response) => {
      if (!response.ok) throw new Error(`${url} answered ${response.status}`);
      return response.json();
    }).catch((error) => {
      loading = undefined;
      throw error;
    });
}
