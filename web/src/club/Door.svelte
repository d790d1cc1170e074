<!-- A private server asks for the club's code, and then opens the page that was wanted. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { server } from '../lib/api';
  import { loadMessages, t } from '../lib/i18n.svelte';
  import CodeForm from './CodeForm.svelte';

  let code = $state('');
  let form = $state<CodeForm>();
  const texts = loadMessages('club');

  async function enter() {
    await server.post('/api/club', { body: { code } });
    if (location.hash.startsWith('#club=')) history.replaceState(null, '', location.pathname);
    location.reload();
  }

  onMount(() => void (code = new URLSearchParams(location.hash.slice(1)).get('club') ?? ''));
  $effect(() => void (location.hash.startsWith('#club=') && form?.submit()));
</script>

<svelte:head><title>{t('brand')}</title></svelte:head>

{#await texts then}
  <div class="page stack">
    <h1>{t('door-title')}</h1>
    <section class="panel stack">
      <p>{t('door-about')}</p>
      <CodeForm
        bind:this={form}
        bind:code
        label={t('door-code')}
        action={t('door-enter')}
        use={enter}
      />
    </section>
  </div>
{/await}
