/** What the games' boards share in handling a move that is being put together. */

/**
 * A selection belongs to the position that it was made in, so it is cleared when the view changes.
 * Call this while the board is being set up.
 */
export function clearOnNewPosition(composer: { view: object; clear(): void }): void {
  const position = $derived(JSON.stringify(composer.view));
  $effect.pre(() => {
    if (position) composer.clear();
  });
}
