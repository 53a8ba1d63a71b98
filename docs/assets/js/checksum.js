/** Tells a text from one that was damaged or edited. @param {string} text */
export function checksum(text) {
  let sum = 0;
  for (let n = 0; n < text.length; n++) sum = Math.imul(sum, 31) + text.charCodeAt(n) | 0;
  return sum;
}
