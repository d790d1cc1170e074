<!-- What the editor asks of a player's card: whether it is hidden, or which colour it copies. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { GEMS, type Gem } from '../types';
  import { gemName } from '../words';

  interface Props {
    card: number | string;
    player: { reserved: (number | string)[]; blind: (number | string)[] };
    /** The colour, if the card is one that copies. */
    colour?: Gem;
    onblind: (blind: (number | string)[]) => void;
    oncolour: (colour: Gem) => void;
  }
  let { card, player, colour, onblind, oncolour }: Props = $props();

  const isBlind = $derived(player.blind.includes(card));
</script>

{#if player.reserved.includes(card)}
  <label class="field">
    {t('sp-editor-blind')}
    <input
      type="checkbox"
      checked={isBlind}
      onchange={() =>
        onblind(isBlind ? player.blind.filter((other) => other !== card) : [...player.blind, card])}
    />
  </label>
{:else if colour}
  <label class="field">
    {t('companion-bonus')}
    <select value={colour} onchange={(event) => oncolour(event.currentTarget.value as Gem)}>
      {#each GEMS as gem (gem)}<option value={gem}>{gemName(gem)}</option>{/each}
    </select>
  </label>
{/if}
