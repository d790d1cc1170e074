<!-- A small number, changed by tapping. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { n, t } from '../../lib/i18n.svelte';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    value: number;
    label: string;
    least?: number;
    most: number;
    onchange: (value: number) => void;
    /** Stands for the label. */
    children?: Snippet;
  }
  let { value, label, least = 0, most, onchange, children }: Props = $props();
</script>

<div class="stepper" role="group" aria-label={label} data-repeats>
  <IconButton
    icon="minus"
    label={t('editor-less', { what: label })}
    disabled={value <= least}
    onclick={() => onchange(value - 1)}
  />
  {@render children?.()}
  <output>{n(value)}</output>
  <IconButton
    icon="plus"
    label={t('editor-more', { what: label })}
    disabled={value >= most}
    onclick={() => onchange(value + 1)}
  />
</div>

<style>
  .stepper {
    display: inline-flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.2rem;
    border-radius: 10px;
    background: var(--sunken);
  }
  output {
    font-weight: 600;
  }
</style>
