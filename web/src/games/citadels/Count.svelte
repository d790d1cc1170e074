<script lang="ts">
  import Token, { type TokenName } from './art/Token.svelte';

  type Props = { token: TokenName; text?: string; label: string; spot?: string };
  let { token, text = '', label, spot }: Props = $props();
</script>

<span class="count" role="img" aria-label={label} title={label}>
  <Token name={token} {spot} />{#if text}<span class="figure ratio">{text}</span>{/if}
</span>

<style>
  .count {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.08em;
    font-weight: 600;
  }
</style>
