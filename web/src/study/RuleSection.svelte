<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FluentVariable } from '@fluent/bundle';
  import { t } from '../lib/i18n.svelte';

  type Props = { id: string; facts?: Record<string, FluentVariable>; children?: Snippet };
  let { id, facts, children }: Props = $props();
</script>

<section class="panel stack">
  <h2>{t(`rule-${id}-title`)}</h2>
  {#if children}<div class="row wrap" aria-hidden="true">{@render children()}</div>{/if}
  <p>{t(`rule-${id}`, facts)}</p>
</section>
