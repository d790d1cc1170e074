import { hasCode } from './api';
import { isOnDevice } from './base';
import { hasMessage, t } from './i18n.svelte';
import type { Refusal } from './types';

const SHOWN_MS = 5000;

export const toast = $state({ text: '', isBad: false });
let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string, isBad = false): void {
  Object.assign(toast, { text, isBad });
  clearTimeout(timer);
  timer = setTimeout(() => (toast.text = ''), SHOWN_MS);
}

export function explain(error: unknown): string {
  const { code, details, message } = error as Partial<Refusal>;
  // A page's file that fails to load has no code.
  if (typeof code !== 'string') return t('error-offline');
  const why = isOnDevice && code === 'server-error' ? 'device' : details?.why;
  const id = [`error-${code}-${why}`, `error-${code}`].find(hasMessage);
  if (!id) return message || t('error-server-error');
  const reason = t(id, details);
  return details?.line ? t('at-line', { line: details.line, reason }) : reason;
}

/** Runs something that the user asked for, and says why if it fails. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!hasCode(error, 'cancelled')) showToast(explain(error), true);
    return false;
  }
}
