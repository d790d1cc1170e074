import { LANGUAGES, language } from '../lib/i18n.svelte';
import { isForTheTable } from '../table/keyboard.svelte';

/** 1 for the arrow key that points the way the text runs, -1 for the other, and else 0. */
export function stepOf(event: KeyboardEvent): number {
  const forward = LANGUAGES[language()].direction === 'rtl' ? 'ArrowLeft' : 'ArrowRight';
  const isOnAPiece = (event.target as Element).closest('.piece, .open');
  if (!isForTheTable(event) || isOnAPiece || !['ArrowLeft', 'ArrowRight'].includes(event.key))
    return 0;
  event.preventDefault();
  return event.key === forward ? 1 : -1;
}
