<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Person } from '../lib/person';
  import type { TableEvent } from '../lib/types';
  import type { GameUi } from './contract';
  import { lineOf } from './story';

  type Props = { event: TableEvent; ui: GameUi; view: unknown; names: Person[]; isHit: boolean };
  let { event, ui, view, names, isHit }: Props = $props();

  const line = $derived(lineOf(event, ui, names));
</script>

{#if line && !line.isInHeading}
  <li class={{ isHit, isHeadline: line.isHeadline }}>
    {#if isHit && !line.saysYou}<strong>{t('log-hit')}</strong>{/if}
    <span class={{ unseen: line.caption }}>{line.text}</span>
    {#if line.caption}<span aria-hidden="true">{line.caption}</span>{/if}
    {#each line.pieces ?? [] as piece, index (index)}<ui.Picture {piece} {view} isSmall />{/each}
  </li>
{/if}

<style>
  li {
    position: relative;
    padding: 0.08em 0.3em;
    border-radius: 0.3em;
  }
  .isHeadline {
    color: var(--accent);
    font-weight: 600;
  }
  .isHit {
    background: var(--hit);
  }
  strong {
    color: var(--bad);
    font-weight: 600;
  }
</style>
