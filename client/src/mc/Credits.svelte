<script lang="ts">
  import { together } from '@cantina/shared/story/scenes/scene-rules.ts';
  import StillChoosing from '../table/actions/StillChoosing.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { bookmark } from './cues.svelte.ts';
  import { useDesk } from './desk.ts';

  /** With `onrolled` it is a menu's item. Without, it closes an adventure that has no ending of its own. */
  const { onrolled }: { onrolled?: () => void } = $props();
  const [context, desk, show] = [useTable(), useDesk(), useShow()];
  const ending = $derived(context.cast.length > 0 ? desk.scenes.ending(context.view) : undefined);
  const written = $derived(bookmark(context, desk).notes?.cues.some(({ kind }) => kind === 'ending'));
  let checking = $state(false);
  const end = (): void => void context.send(together(ending?.intents ?? []));
</script>

{#if ending && onrolled}
  {#if desk.credits}
    <Choice
      label="Roll the credits"
      detail={ending.detail}
      icon="finish"
      onclick={() => [end(), onrolled()]}
    />
  {/if}
{:else if ending && !written && !show.finale}
  <Choice
    label="The End"
    detail={ending.detail}
    icon="finish"
    tone="good"
    onclick={() => (checking = true)}
  />
  {#if checking}
    <Dialog title="The End" icon="finish" onclose={() => (checking = false)}>
      <StillChoosing />
      <p>{ending.detail}.</p>
      <button class="primary big" onclick={() => [end(), (checking = false)]}>Yes, that is the end</button>
    </Dialog>
  {/if}
{/if}
