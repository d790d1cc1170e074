<!-- A name with the tag that tells it from its namesakes. It leads to the profile. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { tagOf } from '../lib/names';
  import type { Player } from '../lib/openapi';

  type Props = { player: Player; isLink?: boolean; table?: string };
  let { player, isLink = true, table }: Props = $props();
</script>

<svelte:element
  this={isLink ? 'a' : 'span'}
  class="name"
  href={isLink ? `players/${player.id}${table ? `#table=${table}` : ''}` : undefined}
>
  <bdi class="clip">{player.name ?? t('nameless')}</bdi>
  <span class="figure">{tagOf(player.id)}</span>
</svelte:element>

<style>
  .name {
    display: inline-flex;
    align-items: baseline;
    gap: 0.3em;
    min-width: 0;
    max-width: 100%;
    color: inherit;
    text-decoration: none;
    vertical-align: bottom;
  }
  a.name {
    padding-block: 0.2rem;
  }
  a bdi {
    color: var(--accent);
  }
  a:hover bdi {
    text-decoration: underline;
  }
  .figure {
    color: var(--soft);
    font:
      400 max(12px, 0.7em) 'Rubik Variable',
      sans-serif;
  }
</style>
