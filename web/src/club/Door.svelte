<!-- A private server asks for the club's code, and then opens the page that was wanted. -->
<script lang="ts">
  import { server, serverInfo } from '../lib/api';
  import { clubCode, door } from '../lib/door.svelte';
  import { t } from '../lib/i18n.svelte';
  import { dropLinkPart, linkPart, redraw } from '../lib/router.svelte';
  import CodeForm from './CodeForm.svelte';

  const linked = linkPart('club');
  let code = $state(linked ?? '');
  let form = $state<CodeForm>();

  async function enter() {
    await server.post('/api/club', { body: { code } });
    clubCode.write(code);
    dropLinkPart('club');
    location.reload();
  }

  // A member needs no code, so an old link's wrong one does not stop them.
  if (!door.isShut) {
    serverInfo().then(
      () => (dropLinkPart('club'), redraw()),
      () => (door.isShut = true),
    );
  }
  $effect(() => void (linked && form?.submit()));
</script>

<svelte:head><title>{t('brand')}</title></svelte:head>

{#if door.isShut}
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
{/if}
