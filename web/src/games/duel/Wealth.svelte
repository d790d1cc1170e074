<!-- A player's bonuses and tokens, with their privileges above the pearls. -->
<script lang="ts">
  import Holdings from '../../jewels/Holdings.svelte';
  import type { Counts } from '../../jewels/types';
  import { n, t } from '../../lib/i18n.svelte';
  import Sign from './art/Sign.svelte';
  import { catalog } from './pieces';
  import type { Player } from './types';

  let { player, seat, leaving }: { player: Player; seat?: number; leaving?: Counts } = $props();
</script>

<Holdings {player} most={catalog.limits.tokens} {seat} {leaving}>
  <span class={['privileges', { none: !player.privileges }]}>
    <Sign name="scroll" spot="privileges-{seat}" />
    {#if player.privileges}<b data-fact>{n(player.privileges)}</b>{/if}
  </span>
</Holdings>
<span class="unseen">{t('du-privileges-held', { count: player.privileges })}</span>

<style>
  .privileges {
    position: relative;
    height: 1.32em;
  }
  .none {
    opacity: 0.2;
  }
  b {
    position: absolute;
    inset: auto -0.1em 0 auto;
    min-width: 1em;
    border-radius: 0.5em;
    background: #8d2440;
    color: #fff;
    font-size: max(12px, 0.55em);
    line-height: 1;
    text-align: center;
  }
</style>
