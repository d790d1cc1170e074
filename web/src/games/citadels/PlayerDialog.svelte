<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import CardEntry from './CardEntry.svelte';
  import { piecesOf } from './pieces';
  import { identityOf } from './standing';
  import type { View } from './types';

  type Props = { view: View; seat: number; name: string; onclose: () => void };
  let { view, seat, name, onclose }: Props = $props();

  const player = $derived(view.players[seat]);
  const { edition } = $derived(view.options);
</script>

<Dialog title={name} {onclose}>
  <p>{identityOf(view, seat)}</p>
  <p>{t('ci-score-parts', { ...player.points, score: player.score })}</p>
  <h3>{t('ci-city', { count: player.size, size: view.size_to_complete })}</h3>
  {#each piecesOf(player) as { card, isBeautified, key } (key)}
    <CardEntry {edition} {card} {isBeautified} />
  {/each}
  <h3>{t('ci-in-hand', { count: player.hand_size })}</h3>
  {#if player.hand.length && seat !== view.seat}<p class="soft">{t('ci-known-cards')}</p>{/if}
  {#each player.hand as card, index (index)}<CardEntry {edition} {card} />{/each}
</Dialog>
