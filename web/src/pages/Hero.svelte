<!-- The one thing that a page suggests, with the face of the rival who waits there. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { rivalOf } from '../lib/rivals';
  import Icon from '../ui/Icon.svelte';
  import RivalFace from '../ui/RivalFace.svelte';

  interface Props {
    game: string;
    title: string;
    about: string;
    caption?: string;
    /** Without a bot, the icon is shown. */
    bot?: string | null;
    icon?: ComponentProps<typeof Icon>['name'];
    children: Snippet;
  }
  let { game, title, about, caption, bot, icon = 'people', children }: Props = $props();
</script>

<section class={['hero', game]}>
  <span class="face">
    {#if bot}<RivalFace rival={rivalOf(bot)} />
    {:else}<span class="icon"><Icon name={icon} /></span>{/if}
  </span>
  <div class="title">
    {#if caption}<p class="caption">{caption}</p>{/if}
    <h1>{title}</h1>
  </div>
  <p class="about">{about}</p>
  <div class="row wrap buttons">{@render children()}</div>
</section>

<style>
  .hero {
    display: grid;
    grid-template: 'face title' 'about about' 'buttons buttons' / auto minmax(0, 1fr);
    gap: 0.65rem 0.9rem;
    align-items: center;
    padding: 1rem;
    border-radius: 16px;
    background:
      radial-gradient(28rem 16rem at var(--glow) 0, #efc35c38, #0000),
      repeating-linear-gradient(45deg, #ffffff08 0 1px, #0000 1px 22px),
      repeating-linear-gradient(-45deg, #ffffff08 0 1px, #0000 1px 22px), var(--cloth);
    box-shadow:
      inset 0 0 0 1px #efc35c66,
      var(--shadow);
    color: #fff;
    --glow: 10%;
    --focus: #9cc8ff;
  }
  :global([dir='rtl']) .hero {
    --glow: 90%;
  }
  .face {
    display: grid;
    grid-area: face;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background: var(--night);
    box-shadow:
      0 0 0 2px var(--gold),
      0 4px 16px #0008;
    font-size: 4.2rem;
  }
  .icon {
    color: var(--gold);
    font-size: 0.42em;
  }
  .title {
    grid-area: title;
  }
  .caption {
    color: var(--gold);
    font-size: 0.9em;
    font-weight: 600;
  }
  h1 {
    font-size: 1.35rem;
    line-height: 1.2;
  }
  .about {
    grid-area: about;
    max-width: 36rem;
    color: #ece6f5;
  }
  .buttons {
    grid-area: buttons;
  }
  .buttons > :global(.button) {
    flex: 1 1 auto;
    min-height: 48px;
  }
  .buttons > :global(.button:not(.primary)) {
    border-color: #ffffff55;
    background: #0003;
    color: #fff;
  }
  @media (width >= 700px) {
    .hero {
      grid-template: 'face title' 'face about' 'face buttons' / auto minmax(0, 1fr);
      gap: 0.6rem 2.2rem;
      padding: 1.8rem 2.4rem;
      font-size: 1.08rem;
    }
    .face {
      font-size: 9.5rem;
    }
    h1 {
      font-size: 2rem;
    }
    .buttons {
      gap: 0.8rem;
      margin-top: 0.4rem;
    }
    .buttons > :global(.button) {
      flex: none;
      padding-inline: 1.8rem;
    }
  }
</style>
