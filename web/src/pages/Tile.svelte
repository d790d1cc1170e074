<!-- One place to go, with what is found there. It is a link if it has an address. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    icon: ComponentProps<typeof Icon>['name'];
    title: string;
    about: string;
    href?: string;
    onclick?: () => void;
  }
  let { icon, title, about, href, onclick }: Props = $props();
</script>

{#snippet content()}
  <span class="icon"><Icon name={icon} /></span>
  <span class="grow"><strong>{title}</strong> <span class="soft">{about}</span></span>
{/snippet}

{#if href}<a class="tile panel row" {href}>{@render content()}</a>
{:else}<button class="tile panel row" {onclick}>{@render content()}</button>{/if}

<style>
  .tile {
    gap: 0.75rem;
    padding: 0.6rem 0.75rem;
    box-shadow: none;
    color: inherit;
    line-height: 1.25;
    text-align: start;
    text-decoration: none;
  }
  .tile:hover {
    border-color: var(--accent);
    background: var(--lit);
  }
  .icon {
    padding: 0.6rem;
    border-radius: 50%;
    background: var(--cloth, var(--night));
    color: var(--gold);
  }
  strong {
    display: block;
    font-weight: 600;
  }
  .soft {
    display: block;
    font-size: 0.85rem;
  }
</style>
