<!-- A game's strategy guide, or the position of one of its chapters. -->
<script lang="ts">
  import { loadStudy } from '../../games';
  import { ApiError, server } from '../../lib/api';
  import { asVisitor } from '../../lib/guest';
  import { loadMessages } from '../../lib/i18n.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Header from '../../ui/Header.svelte';
  import { patience } from '../asking';
  import Chapters from './Chapters.svelte';
  import Position from './Position.svelte';

  let { game, item }: { game: string; item?: string } = $props();

  async function load() {
    const [loaded, guide] = await Promise.all([
      loadStudy(game),
      server.get('/api/strategy/{game}', { path: { game } }),
      loadMessages('strategy'),
    ]);
    if (!item) return { ...loaded, guide, tried: undefined };
    const chapter = guide.chapters.find(({ name }) => name === item);
    if (!chapter) throw new ApiError('not-found');
    const body = { record: chapter.position.record, shows_all: false };
    const frame = await asVisitor.post('/api/boards/scene', { body, patience });
    return { ...loaded, guide, tried: { chapter, frame } };
  }
</script>

{#await load()}
  <Header />
{:then { ui, study, guide, tried }}
  {#if tried}
    <Position {game} {guide} {...tried} {ui} {study} />
  {:else}
    <Header />
    <Chapters {game} {guide} />
  {/if}
{:catch error}
  <Header />
  <main><Failure {error} /></main>
{/await}
