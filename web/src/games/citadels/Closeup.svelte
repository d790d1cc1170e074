<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import type { Scene } from '../../table/contract';
  import { fateOf } from './fate';
  import Picture from './Picture.svelte';
  import { districtOf, labelOf, ruleOf } from './pieces';
  import type { Aids, View } from './types';

  let { piece, scene, names }: { piece: string; scene: Scene<View, Aids>; names: Person[] } =
    $props();

  const [kind, name] = $derived(piece.split(':'));
  const { view } = $derived(scene);
  const { edition } = $derived(view.options);
</script>

<div class="row">
  <Picture {piece} {view} />
  <div class="grow stack">
    <strong>{labelOf(edition, piece)}</strong>
    <p>{ruleOf(edition, piece)}</p>
    <p class="soft">
      {#if kind === 'character'}{fateOf(view, name, names)}
      {:else}
        {t('ci-copies', { copies: districtOf(edition, name).copies })}
        {#if name === 'museum' && view.museum_size}{t('ci-tucked', {
            count: view.museum_size,
          })}{/if}
      {/if}
    </p>
  </div>
</div>

<style>
  .row {
    gap: 0.8em;
    --picture-width: 8.6em;
  }
  .stack {
    gap: 0.4em;
  }
</style>
