/** Outlines the pieces that match these selectors, until what it returns is called. */
export function pointAt(selectors: string[]): () => void {
  const pieces = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  for (const piece of pieces) piece.setAttribute('data-pointed', '');
  return () => pieces.forEach((piece) => piece.removeAttribute('data-pointed'));
}
