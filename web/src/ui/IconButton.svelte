<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { n } from '../lib/i18n.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    icon: ComponentProps<typeof Icon>['name'];
    label: string;
    onclick: () => void;
    disabled?: boolean;
    /** How many new things lie behind it. */
    count?: number;
    key?: string;
  }
  let { icon, label, onclick, disabled = false, count = 0, key }: Props = $props();
</script>

<button
  type="button"
  class="button plain"
  aria-keyshortcuts={key}
  title={label}
  {disabled}
  {onclick}
>
  <Icon name={icon} /><span class="unseen">{label}</span>
  {#if count}<span class="count" aria-hidden="true">{n(Math.min(count, 99))}</span>{/if}
</button>

<style>
  button {
    min-width: 40px;
  }
  .count {
    position: absolute;
    inset-block-start: 2px;
    inset-inline-end: 0;
    min-width: 16px;
    border-radius: 8px;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 12px;
    font-weight: 700;
    line-height: 16px;
  }
</style>
