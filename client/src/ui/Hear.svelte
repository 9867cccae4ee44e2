<script lang="ts" module>
  // Chrome only starts to list its voices when it is first asked.
  globalThis.speechSynthesis?.getVoices();
</script>

<script lang="ts">
  import IconButton from './IconButton.svelte';
  import { notices } from './notices.svelte.ts';
  import { preferences } from './preferences.svelte.ts';
  import { bestVoice } from './voice.ts';

  const { text }: { text: string } = $props();

  function speak(): void {
    const voices = speechSynthesis.getVoices();
    const voice = bestVoice(voices, navigator.languages);
    if (!voice && voices.length > 0)
      return notices.show('This device has no English voice of its own. Add one in its speech settings.');
    speechSynthesis.cancel();
    const words = new SpeechSynthesisUtterance(text.replace(/−/g, ' minus '));
    words.lang = voice?.lang.replace('_', '-') ?? 'en';
    words.voice = voice ?? null;
    words.rate = 0.95;
    speechSynthesis.speak(words);
  }
</script>

{#if preferences.hear && 'speechSynthesis' in window}
  <IconButton icon="hear" label="Hear this" class="quiet on-screen" onclick={speak} />
{/if}
