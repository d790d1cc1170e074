// A prime so small that the sums below stay exact.
const MODULUS = 2 ** 44 - 17;
const encoder = new TextEncoder();

/** A short name for a text. Links and stored drafts hold these, so it must never change. */
export function fingerprint(text: string): string {
  let sum = 1;
  for (const byte of encoder.encode(text)) sum = (sum * 257 + byte) % MODULUS;
  return sum.toString(36);
}
