<!-- Takes typed or pasted entries, and offers those that a few letters may stand for. -->
<script lang="ts">
  import { hasMessage, t } from '../../lib/i18n.svelte';
  import { seatLetter } from '../../lib/names';
  import type { EntryFault } from '../../lib/openapi';
  import { attempt, explain } from '../../lib/toasts.svelte';
  import type { GameUi, StudyUi } from '../../table/contract';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Choice } from './completion';
  import type { Followed } from './followed.svelte';
  import type { Typing } from './typing.svelte';

  interface Props {
    typing: Typing;
    followed: Followed;
    ui: GameUi;
    study: StudyUi;
    /** What is due next. */
    prompt: string;
  }
  let { typing, followed, ui, study, prompt }: Props = $props();

  const MOST_SHOWN = 5;
  const MOST_QUOTED = 60;
  const id = $props.id();
  let box: HTMLTextAreaElement;

  const { names } = $derived(followed);
  const { text, fault, failure } = $derived(typing);
  const { choices, isSure } = $derived(typing.completions);
  const shown = $derived(text.line ? choices.slice(0, MOST_SHOWN) : []);
  /** The choice that the arrow keys are on. Each new list starts without one. */
  let pointed: number | undefined = $derived(shown && undefined);
  const active = $derived(pointed ?? (isSure && shown.length ? 0 : undefined));

  export const focus = () => box.focus();

  function submit(choice?: Choice) {
    typing.submit(choice);
    box.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // eslint-disable-next-line baseline/use-baseline -- Where it is missing, Enter just enters the line.
    if (event.isComposing) return;
    if (event.key === 'Enter') submit(shown[pointed ?? -1]);
    else if (step && shown.length)
      pointed = ((active ?? (step > 0 ? -1 : 0)) + step + shown.length) % shown.length;
    else return;
    event.preventDefault();
  }

  function faultText({ seat, entry, ...refusal }: EntryFault): string {
    const quoted = entry.length > MOST_QUOTED ? `${entry.slice(0, MOST_QUOTED)}…` : entry;
    const name = seat === null ? undefined : names[seat];
    const { code, details } = refusal;
    if (name && code === 'wrong-player')
      return t('typing-wrong-player', { name, entry: quoted, label: details.label });
    // The table's own reasons speak to the mover, so a rival's have other wordings.
    const key = details.why ? `theirs-${code}-${details.why}` : `theirs-${code}`;
    let reason = name?.isYou === false && hasMessage(key) ? t(key, details) : explain(refusal);
    if (code === 'unknown-move' && !details.why)
      reason = t(typing.fitsAny(entry) ? 'typing-several' : 'typing-none');
    return name
      ? t('typing-wrong-move', { name, entry: quoted, reason })
      : t('typing-wrong-entry', { entry: quoted, reason });
  }
</script>

<div class="typing" data-typing={typing.isRunning ? 'busy' : 'ready'}>
  <label for={id} aria-live="polite">{prompt}</label>
  <div class="row">
    <!-- An input would drop the line breaks of a pasted text. -->
    <textarea
      {id}
      class="grow"
      rows="1"
      wrap="off"
      dir="auto"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="send"
      placeholder={t('typing-place')}
      aria-autocomplete="list"
      aria-controls="{id}-choices"
      aria-activedescendant={active === undefined ? undefined : `${id}-${active}`}
      bind:this={box}
      bind:value={text.line}
      {onkeydown}
      oninput={({ currentTarget: { value } }) => {
        text.line = value;
        if (/[\r\n]/.test(value)) submit();
      }}></textarea>
    <IconButton
      icon="check"
      label={t('typing-enter')}
      onclick={() => submit(shown[pointed ?? -1])}
    />
  </div>
  {#if fault || failure}
    <p class="bad" role="alert">{fault ? faultText(fault) : explain(failure)}</p>
  {/if}
  <div id="{id}-choices" role="listbox" aria-label={t('typing-choices')} hidden={!shown.length}>
    {#each shown as choice, at (choice.entry)}
      <button
        id="{id}-{at}"
        class="row"
        role="option"
        tabindex="-1"
        aria-selected={at === active}
        data-choice={choice.entry}
        onpointerdown={(event) => event.preventDefault()}
        onclick={() => submit(choice)}
      >
        <span class="grow">
          {study.describeMove(choice.entry, names)}
          {#if at === active}<code class="soft" dir="ltr">{choice.spelled}</code>{/if}
        </span>
        <span class="row pieces" aria-hidden="true">
          {#each study.sketchMove(choice.entry, names).pieces as piece, place (place)}
            <ui.Picture {piece} view={followed.scene!.view} isSmall />
          {/each}
        </span>
      </button>
    {/each}
  </div>
  {#if shown.length && choices.length > shown.length}
    <p class="soft">{t('typing-more', { count: choices.length - shown.length })}</p>
  {/if}
  <p class="soft" role="status" hidden={typing.count < 2}>
    {t('typing-count', { count: typing.count })}
  </p>
  {#if text.waiting}
    <label class="soft" for="{id}-waiting">{t('typing-waiting')}</label>
    <textarea
      id="{id}-waiting"
      rows="4"
      wrap="off"
      dir="ltr"
      spellcheck="false"
      bind:value={text.waiting}></textarea>
    <div class="row wrap">
      <button class="button primary" onclick={() => typing.resume()}>{t('typing-resume')}</button>
      <button class="button" onclick={() => typing.resume(true)}>{t('typing-skip')}</button>
    </div>
  {/if}
  <details>
    <summary>{t('typing-help')}</summary>
    <p>{t('typing-about')}</p>
    <p>{t(`typing-about-${followed.how.game}`)}</p>
    <pre dir="ltr">{followed.how.examples.join('\n')}</pre>
    {#each { length: names.length }, seat (seat)}
      <label class="field">
        {t('seat-player', { letter: seatLetter(seat) })}
        <input
          dir="auto"
          maxlength="40"
          placeholder={t('typing-name')}
          value={followed.entries!.names?.[seat] ?? ''}
          onchange={({ currentTarget }) =>
            attempt(() => followed.rename(seat, currentTarget.value))}
        />
      </label>
    {/each}
  </details>
</div>

<style>
  .typing {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
  .typing > label:first-child {
    font-weight: 600;
  }
  textarea {
    min-width: 0;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--sunken);
    color: inherit;
    font: inherit;
    /* A phone zooms in on a field with smaller letters. */
    font-size: max(16px, 1em);
    line-height: 22px;
  }
  textarea.grow {
    overflow: hidden;
    /* stylelint-disable-next-line plugin/browser-compat -- A browser without it shows no grip. */
    resize: none;
  }
  [role='option'] {
    width: 100%;
    min-height: 44px;
    padding: 0.2em 0.4em;
    border-radius: 6px;
    font-size: max(12px, 0.92em);
    text-align: start;
  }
  [aria-selected='true'] {
    background: var(--lit);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  code {
    display: block;
    width: fit-content;
  }
  .pieces {
    gap: 0;
  }
  summary {
    padding-block: 12px;
    cursor: pointer;
  }
  details > :not(summary) {
    margin-block: 0.4em;
  }
  pre {
    font-size: max(12px, 0.85em);
    white-space: pre-wrap;
  }
  input {
    width: 60%;
  }
</style>
