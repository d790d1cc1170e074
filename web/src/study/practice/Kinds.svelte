<!-- The kinds of mistake, the commonest first, each with a bar for each of the last games. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { ReviewedGame } from '../../lib/openapi';
  import { decimal } from '../words';

  let { games }: { games: ReviewedGame[] } = $props();

  const DRAWN = 20;
  const RECENT = 5;
  const count = (game: ReviewedGame, kind: string) => game.kinds[kind] ?? 0;
  const aGame = (some: ReviewedGame[], kind: string) =>
    some.reduce((sum, game) => sum + count(game, kind), 0) / some.length;

  const [earlier, recent] = $derived([games.slice(0, -RECENT), games.slice(-RECENT)]);
  const kinds = $derived(
    Object.keys(Object.assign({}, ...games.map((game) => game.kinds))).sort(
      (a, b) => aGame(recent, b) - aGame(recent, a),
    ),
  );
  const most = $derived(Math.max(...games.flatMap((game) => Object.values(game.kinds))));
</script>

<section class="panel stack">
  <h2>{t('progress-kinds')}</h2>
  {#if kinds.length}
    <table>
      <thead>
        <tr>
          <th>{t('progress-kind')}</th>
          {#if earlier.length}<th>{t('progress-earlier')}</th>{/if}
          <th>{t('progress-recent', { count: recent.length })}</th>
        </tr>
      </thead>
      <tbody>
        {#each kinds as kind (kind)}
          <tr data-kind={kind}>
            <th scope="row">
              {t(`kind-${kind}`)}
              <span class="bars" aria-hidden="true">
                {#each games.slice(-DRAWN) as game (game.study)}
                  <span style:height="{(100 * count(game, kind)) / most}%"></span>
                {/each}
              </span>
            </th>
            {#if earlier.length}<td>{decimal(aGame(earlier, kind))}</td>{/if}
            <td>{decimal(aGame(recent, kind))}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}<p class="soft">{t('none-yet')}</p>{/if}
</section>

<style>
  .bars {
    display: flex;
    align-items: flex-end;
    gap: 2px;
    height: 20px;
  }
  .bars span {
    flex: 0 1 12px;
    min-height: 1px;
    background: var(--accent);
  }
</style>
