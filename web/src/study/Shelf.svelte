<!-- Things that a player has kept. Each opens, and can be deleted after a question. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import Confirmation from '../ui/Confirmation.svelte';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    rows: { id: string; href: string; title: string; about: string }[];
    /** What deleting one is called, and what it does. */
    action: string;
    warning: string;
    remove: (id: string) => Promise<void>;
  }
  let { rows, action, warning, remove }: Props = $props();

  let doomed = $state<string>();

  function onconfirm() {
    const id = doomed!;
    void attempt(() => remove(id));
  }
</script>

<ul class="panel">
  {#each rows as { id, href, title, about } (id)}
    <li class="row">
      <a class="grow" {href}><bdi class="clip">{title}</bdi><span class="soft">{about}</span></a>
      <IconButton icon="close" label={action} onclick={() => (doomed = id)} />
    </li>
  {:else}<li class="soft">{t('none-yet')}</li>{/each}
</ul>
{#if doomed}
  <Confirmation {action} {warning} isGrave {onconfirm} onclose={() => (doomed = undefined)} />
{/if}

<style>
  li a {
    display: grid;
    padding-block: 0.4rem;
    text-decoration: none;
  }
  bdi {
    justify-self: start;
    max-width: 100%;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
