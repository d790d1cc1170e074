<!-- Says why a study is not saved, and what happens next. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { explain } from '../../lib/toasts.svelte';
  import { isPassing } from '../asking';

  let { failure }: { failure: unknown } = $props();
</script>

<p class="bad" data-unsaved>
  {isPassing(failure) ? t('board-retrying') : t('board-refused', { reason: explain(failure) })}
</p>
