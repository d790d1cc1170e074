<!-- A choice of one among a few, all in sight. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    choices: [value: Value, text: string][];
    chosen: Value;
    choose: (value: Value) => void;
  }
  let { label, choices, chosen, choose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each choices as [value, text] (value)}
    <button type="button" aria-pressed={value === chosen} onclick={() => choose(value)}>
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--sunken);
  }
  button {
    flex: 1;
    min-width: 0;
    min-height: 42px;
    padding: 0.15rem 0.3rem;
    border-radius: 9px;
    font-weight: 500;
    line-height: 1.15;
  }
  button[aria-pressed='true'] {
    background: var(--ink);
    color: var(--panel);
    font-weight: 600;
  }
</style>
