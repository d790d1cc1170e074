<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    /** The dialog's title. By default it is the action's text. */
    title?: string;
    action: string;
    warning: string;
    isGrave?: boolean;
    onconfirm: () => void;
    onclose: () => void;
  }
  let { title, action, warning, isGrave = false, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={title ?? action} {onclose}>
  <p>{warning}</p>
  <div class="row">
    <button class={['button', isGrave ? 'danger' : 'primary']} onclick={confirm}>{action}</button>
    <button class="button" onclick={onclose}>{t('cancel')}</button>
  </div>
</Dialog>
