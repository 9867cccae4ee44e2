<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../../art/Logo.svelte';
  import BookButton from '../../book/BookButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import CheerButton from '../cheers/CheerButton.svelte';
  import { useTable } from '../context.svelte.ts';
  import StatusBar from './StatusBar.svelte';

  const {
    children,
    menu,
  }: { children?: Snippet | undefined; menu?: Snippet<[close: () => void]> | undefined } = $props();
  const context = useTable();
  let open = $state<'rules' | 'menu'>();
  let cheering = $state(false);
  const onclose = (): void => void (open = undefined);
</script>

<header>
  <div class="row bar">
    <span class="logo row"><Logo size={30} /></span>
    <h1 class="grow clip">{context.view.table.name}</h1>
    {@render children?.()}
    <CheerButton bind:open={cheering} />
    {#if !context.view.table.paused}
      <button class="quiet tile" onclick={() => context.send({ type: 'pause' })}>
        <Icon name="pause" />Pause
      </button>
    {/if}
    {#if !context.isMc}<BookButton class="quiet tile" label="Book" />{/if}
    <button class="quiet tile" onclick={() => (open = 'rules')}><Icon name="rules" />Rules</button>
    <button class="quiet tile" onclick={() => (open = 'menu')}><Icon name="menu" />Menu</button>
  </div>
  <StatusBar />
  {#if cheering}<div class="cheering">
      <Lazy load={() => import('../cheers/CheerRow.svelte')}>
        {#snippet children({ default: CheerRow })}<CheerRow size={38} />{/snippet}
      </Lazy>
    </div>{/if}
</header>

{#if open === 'rules'}
  <Lazy load={() => Promise.all([import('./Handbook.svelte'), context.screens.handbook()])}>
    {#snippet children([{ default: Handbook }, pages])}<Handbook {pages} {onclose} />{/snippet}
  </Lazy>
{:else if open === 'menu'}
  <Lazy load={() => import('./Menu.svelte')}>
    {#snippet children({ default: Menu })}<Menu {onclose}>{@render menu?.(onclose)}</Menu>{/snippet}
  </Lazy>
{/if}

<style>
  .bar {
    gap: 2px;
    padding: 2px 4px 2px 10px;
  }
  .logo {
    flex: none;
    margin-right: 6px;
  }
  h1 {
    font-size: 1.05rem;
  }
  .bar > :global(.tile) {
    --tone: var(--muted);
    gap: 0;
    padding: 2px 4px;
    font-size: 0.75rem;
  }
  @media (max-width: 25rem) {
    .logo {
      display: none;
    }
  }
  /* A phone on its side has height for one row. The status takes the name's place. */
  @media (max-height: 32rem) and (min-width: 34rem) {
    header {
      display: grid;
      grid-template-columns: 1fr auto;
      border-bottom: 1px solid var(--line);
    }
    .bar {
      order: 1;
    }
    .cheering {
      grid-column: 1 / -1;
      order: 2;
    }
    .logo {
      display: none;
    }
    h1 {
      flex: none;
      width: 1px;
      opacity: 0;
    }
  }
</style>
