<script lang="ts">
  import Token, { type TokenName } from './Token.svelte';

  interface Props {
    token: TokenName;
    text: string;
    label: string;
    spot?: string;
  }
  let { token, text, label, spot }: Props = $props();
</script>

<span class="count" title={label}>
  <Token name={token} {spot} />
  <span class="figure" aria-hidden="true">{text}</span><span class="unseen">{label}</span>
</span>

<style>
  .count {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.12em;
    font-weight: 600;
  }
</style>
