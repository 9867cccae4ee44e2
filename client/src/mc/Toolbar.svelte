<script lang="ts">
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Coach from './Coach.svelte';
  import Credits from './Credits.svelte';
  import { useDesk, type Tool } from './desk.ts';
  import Names from './Names.svelte';
  import NewClock from './NewClock.svelte';
  import NewScene from './NewScene.svelte';
  import Notes from './Notes.svelte';
  import PackShelf from './PackShelf.svelte';
  import Pictures from './Pictures.svelte';
  import Prepared from './Prepared.svelte';

  const { onundo }: { onundo: () => void } = $props();
  const desk = useDesk();
  const more = [
    { label: 'Set a scene', detail: 'Your own words and backdrop', icon: 'scene', Tool: NewScene },
    { label: 'Prepared', detail: 'Scenes and moves saved for later', icon: 'prepared', Tool: Prepared },
    { label: 'Countdown', detail: 'A clock that everyone can see', icon: 'clock', Tool: NewClock },
    {
      label: 'Show a picture',
      detail: 'Or draw one, sketch together, or put one in the story',
      icon: 'picture',
      Tool: Pictures,
    },
    { label: 'Private notes', detail: 'Only you see them', icon: 'notes', Tool: Notes },
    { label: 'Names', detail: 'For when they ask what it is called', icon: 'names', Tool: Names },
    {
      label: 'Content packs',
      detail: 'Add heroes and adventures, or make them',
      icon: 'pack',
      Tool: PackShelf,
    },
    { label: 'Coach', detail: 'Which move is that? When do we roll?', icon: 'coach', Tool: Coach },
  ];
  let open = $state.raw<Tool | 'more'>();
  const onclose = (): void => void (open = undefined);
</script>

<div class="tools" role="group" aria-label="Your tools">
  {#each desk.tools as tool (tool.label)}
    <button class={['tile', { dark: tool.icon === 'tempted' }]} onclick={() => (open = tool)}>
      <Icon name={tool.icon} size={24} />{tool.label}
    </button>
  {/each}
  <button class="tile" onclick={onundo}><Icon name="undo" size={24} />Undo</button>
  <button class="tile" onclick={() => (open = 'more')}><Icon name="more" size={24} />More</button>
</div>

{#if open === 'more'}
  <Dialog title="More tools" icon="more" {onclose}>
    <div class="grid" style:--cell="14rem">
      {#each more as tool (tool.label)}<Choice
          label={tool.label}
          detail={tool.detail}
          icon={tool.icon}
          onclick={() => (open = tool)}
        />{/each}
      <Credits onrolled={onclose} />
    </div>
  </Dialog>
{:else if open}
  <open.Tool {onclose} />
{/if}

<style>
  .tools {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 4px;
    padding: 8px 10px;
    border-bottom: 1px solid var(--line);
  }
  button {
    justify-content: start;
    padding: 6px 0;
    font-size: 0.8125rem;
    line-height: 1.05;
  }
</style>
