<!-- All that was entered, the latest first. Any entry can be chosen, to be mended. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { Person } from '../../lib/person';
  import type { GameUi, StudyUi } from '../../table/contract';
  import Medal from '../../table/Medal.svelte';
  import { UNSEEN } from './entries';
  import type { Followed } from './followed.svelte';

  interface Props {
    followed: Followed;
    ui: GameUi;
    study: StudyUi;
    names: Person[];
    mend: (at: number) => void;
  }
  let { followed, ui, study, names, mend }: Props = $props();

  const rows = $derived.by(() => {
    let start = 0;
    const listed = followed.groups.map((group, at) => {
      const seat = followed.answer!.movers[(start += group.length) - group.length] ?? -1;
      return { at, seat, moves: group.filter((move) => move !== UNSEEN) };
    });
    return listed.reverse();
  });
</script>

<h3>{t('mend-entries')}</h3>
<p class="soft">{t('mend-entries-about')}</p>
<ol>
  {#each rows as { at, seat, moves } (at)}
    <li>
      <button
        class="row"
        data-entry={at}
        aria-current={at === followed.mending?.at}
        onclick={() => mend(at)}
      >
        <span class="soft">{n(at + 1)}</span>
        {#if seat >= 0}<Medal {seat} /><span class="unseen">{names[seat]}</span>{/if}
        <span class="grow">{moves.map((move) => study.describeMove(move, names)).join('. ')}</span>
        <span class="row pieces" aria-hidden="true">
          {#each study.sketchMove(moves[0] ?? UNSEEN, names).pieces as piece, place (place)}
            <ui.Picture {piece} view={followed.scene!.view} isSmall />
          {/each}
        </span>
      </button>
    </li>
  {:else}<li class="soft">{t('none-yet')}</li>{/each}
</ol>

<style>
  h3 {
    font: inherit;
    font-weight: 600;
  }
  button {
    position: relative;
    width: 100%;
    min-height: 44px;
    padding: 0.2em;
    border-top: 1px solid var(--line);
    font-size: max(12px, 0.92em);
    text-align: start;
  }
  button[aria-current='true'] {
    background: var(--lit);
  }
  .pieces {
    gap: 0;
  }
</style>
