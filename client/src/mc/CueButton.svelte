<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { placingOf } from '@cantina/shared/story/scenes/opening.ts';
  import { together } from '@cantina/shared/story/scenes/scene-rules.ts';
  import { aimAt, needsAim, type Cue } from '@cantina/shared/table/adventure.ts';
  import StillChoosing from '../table/actions/StillChoosing.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import CarrierChoices from '../things/CarrierChoices.svelte';
  import { useHoldings } from '../things/holdings.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { fire, wasFired } from './cues.svelte.ts';
  import { useDesk } from './desk.ts';

  /** With `character`, it is aimed already, shows its words, and fires in one tap. */
  const { cue, character }: { cue: Cue; character?: Id } = $props();
  const [context, desk] = [useTable(), useDesk()];
  const holdings = useHoldings();
  const { Portrait } = context.screens;
  const looks: Record<Cue['kind'], { icon: string; detail?: string; tone?: string }> = {
    place: { icon: 'add' },
    later: { icon: 'next' },
    clock: { icon: 'clock', detail: 'A countdown' },
    soft: { icon: 'coming', detail: 'Soft: a warning' },
    hard: { icon: 'zap', detail: 'Hard: it happens', tone: 'bad' },
    temptation: { icon: 'tempted', detail: 'A temptation', tone: 'dark' },
    treasure: { icon: 'treasure', detail: 'A treasure', tone: 'good' },
    rest: { icon: 'rest' },
    ending: { icon: 'finish', tone: 'good' },
  };
  const { icon, detail: usual, tone } = $derived(looks[cue.kind]);
  const { text, whispered } = $derived(cue.intent);
  const placing = $derived(placingOf(desk.scenes, context.view, cue.intent));
  const here = $derived(placing?.intents.length === 0);
  const done = $derived(here || wasFired(context, desk, cue));
  const effectOn = (target?: Id): string | undefined =>
    desk.effectOf?.(context.view, target ? aimAt(cue.intent, target) : cue.intent);
  const detail = $derived.by(() => {
    if (whispered) return 'A whisper: do not read it out';
    return cue.kind === 'soft' && done ? `Say: “${text}”` : (effectOn(character) ?? usual);
  });
  // The question goes away if another tab fires it meanwhile.
  let checking = $derived.by(() => (void done, false));
  const missOf = (target: Id): Id | undefined =>
    context.waiting.find((each) => each.character === target && each.on === 'mc')?.prompt;

  function send(target?: Id): void {
    checking = false;
    // A ship that came along is boarded, and not built again.
    const intent = placing && !here ? together(placing.intents) : cue.intent;
    void fire(context, [cue], target ? aimAt(intent, target) : intent);
  }

  function tap(): void {
    const weighty = needsAim(cue.intent) || cue.kind === 'hard' || cue.kind === 'ending';
    if (done || (weighty && !character)) checking = true;
    else send(character);
  }
</script>

<Choice
  label={character && text ? String(text) : cue.label}
  {icon}
  {detail}
  {tone}
  badge={done ? 'Done' : undefined}
  onclick={tap}
/>

{#if checking}
  <Dialog title={cue.label} {icon} onclose={() => (checking = false)}>
    {#if done}<p class="panel mixed">
        <b>{here ? 'That is on the table already.' : 'You have done this already.'}</b> Do it a second time?
      </p>{/if}
    {#if cue.kind === 'ending'}<StillChoosing />{/if}
    {#if text}<p>“{text}”</p>{/if}
    {#if whispered}<p><b>This is a whisper. Only that player sees it, so do not read it out.</b></p>{/if}
    {#if needsAim(cue.intent) && context.arena?.noHeroes && cue.kind === 'treasure'}
      <h3>To whom?</h3>
      <CarrierChoices carriers={holdings.carriers} onpick={({ id }) => send(id)} />
    {:else if needsAim(cue.intent)}
      <h3>To whom?</h3>
      {#each context.cast.filter(({ id }) => !context.view.table.sittingOut.includes(id)) as { id, name, kind } (id)}
        <div class="row" data-prompt={missOf(id)}>
          <Choice label={name} detail={effectOn(id) ?? kind} onclick={() => send(id)}>
            <Portrait character={id} size={40} />
          </Choice>
        </div>
      {:else}
        <p>There are no heroes yet.</p>
      {/each}
    {:else}
      {#if detail}<p class="muted">{detail}</p>{/if}
      <button class="primary big" onclick={() => send()}>
        {done ? 'Yes, do it again' : cue.kind === 'ending' ? 'Yes, that is the end' : 'Make it happen'}
      </button>
    {/if}
  </Dialog>
{/if}
