<script lang="ts">
  import Answers from '../table/actions/Answers.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useShow } from '../table/scene/show.svelte.ts';
  import Sum from '../art/Sum.svelte';
  import { catchFocus, settle } from '../ui/arrival.ts';
  import Badge from '../ui/Badge.svelte';
  import Hint from '../ui/Hint.svelte';
  import CueButton from './CueButton.svelte';
  import { bookmark, wasFired } from './cues.svelte.ts';
  import { useDesk } from './desk.ts';
  import Ticks from './Ticks.svelte';

  const [context, desk, show] = [useTable(), useDesk(), useShow()];
  const { Portrait } = context.screens;
  const isHere = (character: string): boolean =>
    context.cast.some(({ id, seat }) => id === character && context.live?.online.includes(seat));
  const cues = $derived(
    (bookmark(context, desk).notes?.cues ?? [])
      .filter((cue) => cue.kind === 'hard' && !wasFired(context, desk, cue))
      .slice(0, 2),
  );
  const prompts = $derived(
    context.waiting
      .filter(({ lapsed, character }) => !lapsed || isHere(character))
      .toSorted((a, b) => Number(b.on === 'mc') - Number(a.on === 'mc')),
  );
</script>

<Ticks />
{#each prompts as waiting (waiting.prompt)}
  {const { prompt, character, on, question, status, temptation } = $derived(waiting)}
  {const answers = $derived(context.screens.answers(context.view, context.viewer, prompt))}
  {const suggestions = $derived(desk.suggestions(context.view, prompt))}
  {const go = $derived(context.rollBehind(waiting))}
  <div
    class={['panel stack tight', { urgent: on === 'mc' }]}
    role="group"
    data-prompt={prompt}
    aria-label={on === 'mc' ? question : status}
  >
    <div class="row">
      <Portrait {character} size={40} />
      <h2 class="grow" tabindex="-1" {@attach catchFocus}>{on === 'mc' ? question : status}</h2>
    </div>
    {#if on === 'mc'}
      {#if go?.line.dice && !show.diceInSight}<Sum dice={go.line.dice} tone={go.line.tone} size={26} />{/if}
      {#if suggestions.length > 0}<Hint id="miss">
          Tap one and read it out, or make up your own. A miss holds nobody up.
        </Hint>{/if}
      {#if suggestions.length > 0}
        <div class="stack tight" {@attach settle}>
          {#each cues as cue, index (index)}<CueButton {cue} {character} />{/each}
        </div>
      {/if}
      <Answers offers={[...suggestions, ...answers]} spoken={false} />
    {:else if temptation}
      {#if temptation.whispered}
        <p>
          <Badge icon="hidden" tone="mixed">Whispered</Badge> Do not read it out.
        </p>
      {/if}
      <p class="muted">Only they can answer. Give them time.</p>
      <Answers offers={answers} spoken={false} />
    {:else}
      <div>
        {#if desk.Advice}<desk.Advice {prompt} />{/if}
        <details>
          <summary>Answer for them</summary>
          <div class="stack tight"><Answers offers={answers} spoken={false} /></div>
        </details>
      </div>
    {/if}
  </div>
{/each}

<style>
  h2 {
    font-size: 1.05rem;
  }
</style>
