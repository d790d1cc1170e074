<!-- A royal, filling its parent. -->
<script lang="ts" module>
  import { sprite } from '../../../ui/sprites';

  // The robe, the skin, the hair or beard and its colour, and the crown.
  const LOOKS = [
    [
      '#37313f',
      '#e2b184',
      'M13 17h14v4q-4 2-7-1-3 3-7 1z',
      '#241c36',
      'M12 13 10 5l7 3 3-4 3 4 7-3-2 8z',
    ],
    [
      '#1f6b4e',
      '#8d5a3a',
      'M9 31C7 8 33 8 31 31l-4-2c1-19-15-19-14 0z',
      '#2a1a14',
      'M13 13q1-6 4-3l3-7 3 7q3-3 4 3z',
    ],
    [
      '#24508f',
      '#f0c9a0',
      'M12 23a4 4 0 1 1 1-8q7-7 14 0a4 4 0 1 1 1 8c-2-10-14-10-16 0z',
      '#a5482a',
      'M13 12V4l3.5 4L20 3l3.5 5L27 4v8z',
    ],
    [
      '#8d2440',
      '#c98f62',
      'M13 21q7 5 14 0c0 7-4 12-7 13-3-1-7-6-7-13z',
      '#f4efe6',
      'M13 14C7 5 16 3 19 6V1h2v5c3-3 12-1 6 8z',
    ],
  ];

  const portrait = (id: number) =>
    sprite(`royal-${id}`, '0 0 40 42', () => {
      const [robe, skin, hair, shade, crown] = LOOKS[id - 1];
      return `<path d="M1 42c0-10 8-14 19-14s19 4 19 14z" fill="${robe}"/>
        <path d="m8 31 12 9 12-9-7-3H15z" fill="#fff6e2"/><ellipse cx="20" cy="20" rx="7" ry="9" fill="${skin}"/>
        <path d="${hair}" fill="${shade}"/><path d="${crown}" fill="#f0bd3c" stroke="#6b4500" stroke-width=".8"/>
        <path d="M16.3 19h1.6m4.2 0h1.6" stroke="${id === 1 ? '#fff' : '#2a1a14'}" stroke-width="1.2" stroke-linecap="round"/>`;
    });
</script>

<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import type { Royal } from '../types';
  import Sign from './Sign.svelte';

  let { royal }: { royal: Royal } = $props();
</script>

<span class="royal-card" data-spot="royal-{royal.id}" aria-hidden="true">
  <span class="worth">
    <b data-fact>{n(royal.points)}</b>
    {#if royal.ability !== 'none'}<Sign name={royal.ability} />{/if}
  </span>
  <span class="portrait" style:background-image={portrait(royal.id)}></span>
</span>

<style>
  .royal-card {
    container-type: size;
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 6px;
    background: radial-gradient(at 50% 60%, #fbeec8, #d5b06a);
    box-shadow:
      0 0 0 1px #8f6408,
      0 2px 5px #0005;
  }
  .worth {
    position: relative;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: max(1px, 4cqmin) max(1px, 10cqw - 2px);
    color: #2e1f00;
    font-size: max(13px, 27cqmin);
    line-height: 1.1;
  }
  .portrait {
    position: absolute;
    inset: max(15px, 100cqh - 120cqw) 0 0;
    background: bottom / contain no-repeat;
  }
</style>
