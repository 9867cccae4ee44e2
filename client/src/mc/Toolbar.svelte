<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Move } from '@cantina/shared/story/scenes/moving-on.ts';
  import { useTable } from '../table/context.svelte.ts';
  import GiveThing from '../things/GiveThing.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Coach from './Coach.svelte';
  import Credits from './Credits.svelte';
  import { useDesk, type Tool } from './desk.ts';
  import MoveOn from './MoveOn.svelte';
  import NewClock from './NewClock.svelte';
  import NewScene from './NewScene.svelte';
  import { turnTo } from './turning.ts';

  const { onundo }: { onundo: () => void } = $props();
  const [context, desk] = [useTable(), useDesk()];
  const more = [
    { label: 'Set a scene', detail: 'Your own words and backdrop', icon: 'scene', Tool: NewScene },
    { label: 'Treasure', detail: 'Give one, or see who has what', icon: 'treasure', Tool: GiveThing },
    { label: 'Countdown', detail: 'A clock that everyone can see', icon: 'clock', Tool: NewClock },
    { label: 'Coach', detail: 'Which move is that? When do we roll?', icon: 'coach', Tool: Coach },
  ];
  let open = $state.raw<Tool | 'more' | 'campaign' | 'surprise'>();
  const onclose = (): void => void (open = undefined);
  let moving = $state.raw<Move>();

  function play(adventure: Id, scene?: Id): void {
    open = undefined;
    moving = turnTo(desk, context.view, adventure, scene);
  }
</script>

<div class="tools" role="group" aria-label="Your tools">
  {#each desk.tools as tool (tool.label)}
    <button class={['tile', { dark: tool.icon === 'tempted' }]} onclick={() => (open = tool)}>
      <Icon name={tool.icon} size={24} />{tool.label}
    </button>
  {/each}
  <button class="tile" onclick={onundo}><Icon name="undo" size={24} />Undo</button>
  <button class="tile campaign" onclick={() => (open = 'campaign')}>
    <Icon name="prepared" size={24} />Campaign
  </button>
  <button class="tile" onclick={() => (open = 'more')}><Icon name="more" size={24} />More</button>
</div>

{#if open === 'more'}
  <Dialog title="More tools" icon="more" {onclose}>
    <div class="grid" style:--cell="14rem">
      <Choice
        label="Surprise me"
        detail="A place, a person, a twist or a name"
        icon="just-works"
        onclick={() => (open = 'surprise')}
      />
      {#each more as tool (tool.label)}<Choice
          label={tool.label}
          detail={tool.detail}
          icon={tool.icon}
          onclick={() => (open = tool)}
        />{/each}
      <Credits onrolled={onclose} />
    </div>
  </Dialog>
{:else if open === 'campaign'}
  <Lazy load={() => import('../campaign/Campaign.svelte')}>
    {#snippet children({ default: Campaign })}<Campaign onplay={play} {onclose} />{/snippet}
  </Lazy>
{:else if open === 'surprise'}
  <Lazy load={() => import('./Surprise.svelte')}>
    {#snippet children({ default: Surprise })}<Surprise {onclose} />{/snippet}
  </Lazy>
{:else if open}
  <open.Tool {onclose} />
{/if}
{#if moving}<MoveOn {...moving} onclose={() => (moving = undefined)} />{/if}

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    padding: 8px 6px;
    border-bottom: 1px solid var(--line);
  }
  button {
    flex: 1 1 var(--target);
    justify-content: start;
    padding: 6px 0;
    font-size: 0.8125rem;
    line-height: 1.05;
  }
  .campaign {
    flex-basis: 4.1rem;
  }
</style>
