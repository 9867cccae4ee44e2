<script lang="ts">
  import IconButton from './IconButton.svelte';
  import { preferences } from './preferences.svelte.ts';

  const { text }: { text: string } = $props();

  function speak(): void {
    speechSynthesis.cancel();
    const words = new SpeechSynthesisUtterance(text.replace(/−/g, ' minus '));
    words.lang = 'en';
    words.rate = 0.95;
    // Some voices send their text to a server, and this may be a whisper.
    const local = speechSynthesis
      .getVoices()
      .filter((voice) => voice.localService && voice.lang.startsWith('en'));
    words.voice = local.find((voice) => voice.default) ?? local[0] ?? null;
    speechSynthesis.speak(words);
  }
</script>

{#if preferences.hear && 'speechSynthesis' in window}
  <IconButton icon="hear" label="Hear this" class="quiet on-screen" onclick={speak} />
{/if}
