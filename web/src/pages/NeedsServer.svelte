<!-- Stands in the club's place where there is no server. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
</script>

<p class="soft">{t('needs-server', { command: 'regalia serve' })}</p>

<style>
  p {
    margin-top: 0.5rem;
    text-align: center;
  }
</style>
