import { t } from './i18n.svelte';
import { showToast } from './toasts.svelte';

/** Copies the text, and says so. `select` marks it on the page, in case that must be done by hand. */
export async function copyText(text: string, select: () => void): Promise<void> {
  select();
  // Plain HTTP has no clipboard API, but the old command still works there.
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  // eslint-disable-next-line baseline/use-baseline -- every browser has the copy command
  const isCopied = (await written) || document.execCommand('copy');
  showToast(isCopied ? t('copied') : t('copy-by-hand'));
}
