<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    icon: ComponentProps<typeof Icon>['name'];
    label: string;
    onclick: () => void;
    disabled?: boolean;
    hasNews?: boolean;
  }
  let { icon, label, onclick, disabled = false, hasNews = false }: Props = $props();
</script>

<button
  type="button"
  class={['button plain', { hasNews }]}
  aria-label={label}
  title={label}
  {disabled}
  {onclick}
>
  <Icon name={icon} />
</button>

<style>
  button {
    position: relative;
    min-width: 40px;
  }
  .hasNews::after {
    content: '';
    position: absolute;
    inset: 7px 5px auto auto;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--bad);
  }
</style>
