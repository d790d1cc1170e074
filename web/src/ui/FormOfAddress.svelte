<script lang="ts">
  import { shareForm } from '../lib/form-of-address';
  import { chosenForm, t } from '../lib/i18n.svelte';
  import { FORMS, type Form } from '../lib/person';

  function choose(form: Form) {
    chosenForm.write(form);
    shareForm();
  }
</script>

<label class="field">
  {t('form-of-address')}
  <select bind:value={() => chosenForm.current ?? 'neutral', choose}>
    {#each FORMS as form (form)}<option value={form}>{t(`form-${form}`)}</option>{/each}
  </select>
</label>
