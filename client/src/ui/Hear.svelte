<script lang="ts">
  import IconButton from './IconButton.svelte';
  import { notices } from './notices.svelte.ts';
  import { preferences } from './preferences.svelte.ts';
  import { canSpeak, noVoice, speak } from './speech.ts';

  const { text }: { text: string } = $props();
</script>

{#if preferences.hear && canSpeak}
  <IconButton
    icon="hear"
    label="Hear this"
    class="quiet on-screen"
    onclick={() => speak([text]) || notices.show(noVoice)}
  />
{/if}
