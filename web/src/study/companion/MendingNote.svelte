<!-- Which entry is being mended and why, with what can be done to it. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import { explain } from '../../lib/toasts.svelte';
  import type { GameUi, StudyUi } from '../../table/contract';
  import MoveLine from '../MoveLine.svelte';
  import type { Followed } from './followed.svelte';

  interface Props {
    followed: Followed;
    ui: GameUi;
    study: StudyUi;
    names: Person[];
    remove: () => void;
    /** Asks whether to drop the entry with all that came after it. */
    cut: () => void;
  }
  let { followed, ui, study, names, remove, cut }: Props = $props();

  const { at, fault } = $derived(followed.mending!);
  const { inserts } = $derived(followed);
</script>

<div class="mending" data-mending={at}>
  <p class={{ bad: fault }}>
    {t(inserts ? 'mend-insert-about' : fault ? 'mend-stuck' : 'mend-about', { number: at + 1 })}
    <MoveLine
      moves={followed.groups[at]?.slice(0, 1) ?? []}
      {ui}
      {study}
      {names}
      view={followed.scene!.view}
    />
    {fault && !inserts ? explain(fault) : ''}
  </p>
  <div class="row">
    {#if !inserts}
      <button class="button" onclick={remove}>
        {t('editor-remove')}
      </button>
      <button class="button" onclick={() => Object.assign(followed, { inserts: true })}>
        {t('mend-insert')}
      </button>
    {/if}
    {#if fault && !inserts}
      <button class="button" onclick={cut}>{t('mend-cut')}</button>
    {:else}
      <button class="button" onclick={() => followed.reload()}>
        {t('cancel')}
      </button>
    {/if}
  </div>
</div>

<style>
  .mending {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.5em;
  }
  .mending p {
    flex: 1 1 14em;
  }
  .mending .row {
    gap: 0.3em;
  }
  .mending .button {
    min-height: 40px;
    padding-inline: 0.5em;
  }
</style>
