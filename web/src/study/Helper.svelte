<!-- What helps a player against bots: the hint that they asked for, or the guided game's tips. -->
<script lang="ts">
  import type { StudyUi } from '../games/contract';
  import { t } from '../lib/i18n.svelte';
  import { keysOf, updateKeys } from '../lib/storage';
  import type { TableState } from '../lib/types';
  import type { Session } from '../table/session.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import AdviceText from './AdviceText.svelte';
  import { pointAt } from './pointer';
  import type { Advice } from './types';

  type Props = { session: Session; table: TableState; study: StudyUi; advice: Advice | undefined };
  let { session, table, study, advice = $bindable() }: Props = $props();

  let given = $derived(keysOf(session.id).tipsGiven);
  const tip = $derived(
    given && session.legalMoves.length
      ? study.lesson.tips.find(
          (own) => !given!.includes(own.id) && own.applies(table.view, session.legalMoves),
        )
      : undefined,
  );
  $effect(() => pointAt(tip?.about ? [tip.about] : []));

  function dismiss() {
    if (tip) updateKeys(session.id, { tipsGiven: (given = [...given!, tip.id]) });
  }
  const focus = (element: HTMLElement) => void queueMicrotask(() => element.focus());
</script>

{#if tip}
  {#key tip.id}
    <Dialog title={t('lesson')} onclose={dismiss} isLight>
      <p data-tip={tip.id}>{t(`tip-${tip.id}`)}</p>
      <button class="button primary" onclick={dismiss} {@attach focus}>{t('lesson-got-it')}</button>
    </Dialog>
  {/key}
{/if}
<div role="status">
  {#if advice}
    <div class="hint row">
      <div class="grow">
        <AdviceText {advice} view={table.view} names={session.names} {study} />
      </div>
      <IconButton icon="close" label={t('close')} onclick={() => (advice = undefined)} />
    </div>
  {/if}
</div>

<style>
  .hint {
    position: absolute;
    inset: 0 0 auto;
    z-index: 5;
    max-width: 34rem;
    margin: 0 auto;
    padding: 0.2rem 0.6rem;
    border: 2px solid var(--focus);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    font-size: 0.88rem;
  }
</style>
