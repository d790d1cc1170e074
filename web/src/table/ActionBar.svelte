<!-- Where a move is composed and confirmed. It keeps the keyboard's place when its buttons change. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';

  let { prompt, isActive, children }: { prompt: string; isActive: boolean; children?: Snippet } =
    $props();
  let bar: HTMLElement;

  $effect(() => {
    if (prompt && isActive && document.activeElement === document.body)
      bar.focus({ preventScroll: true });
  });
</script>

<section bind:this={bar} class={{ isActive }} tabindex="-1" aria-label={t('your-move')}>
  <p aria-live={isActive ? 'polite' : 'off'}>{prompt}</p>
  <div class="choices">{@render children?.()}</div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: center;
    justify-content: end;
    gap: 0.2rem 0.4rem;
    min-height: 60px;
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--soft);
    font-size: clamp(0.82rem, 1.2vw, 1rem);
    line-height: 1.2;
  }
  .isActive {
    border-color: var(--accent);
    color: var(--ink);
    box-shadow: 0 0 0 1px var(--accent);
  }
  p {
    flex: 1 1 6.5rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.3rem;
  }
  .choices :global(.button) {
    padding-inline: 0.6rem;
  }
</style>
