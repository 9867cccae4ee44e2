<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { bigChoices, type BigChoice, type Little } from '@cantina/shared/play/big-choices.ts';
  import { actorIn } from '@cantina/shared/story/stage/still.ts';
  import { mayCheer } from '@cantina/shared/table/cheers.ts';
  import type { Waiting } from '@cantina/shared/table/ruleset.ts';
  import { wordsInView } from '@cantina/shared/table/storyteller/words.ts';
  import Portrait from '../../art/Portrait.svelte';
  import { settle } from '../../ui/arrival.ts';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { layers } from '../../ui/layers.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { canSpeak, hush, noVoice, speak } from '../../ui/speech.ts';
  import CheerRow from '../cheers/CheerRow.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useShow } from '../scene/show.svelte.ts';
  import { statusOf } from '../status.ts';

  interface Props {
    little: Little;
    character: Id;
    prompt?: Waiting | undefined;
    figure?: Id | undefined;
    usual: Snippet;
  }

  /** For someone who cannot read: a first tap says what a picture is, and a second does it. */
  const { little, character, prompt, figure, usual }: Props = $props();
  const [context, show] = [useTable(), useShow()];
  const colours = ['#ffc94d', '#6fd6ff', '#ff9fd0'];

  const choices = $derived(
    bigChoices(little, context.view, { viewer: context.viewer, character, prompt: prompt?.prompt, figure }),
  );
  const keyOf = ({ offer }: BigChoice): string => JSON.stringify(offer.intent);
  const whomOf = ({ whom }: BigChoice): ReturnType<typeof actorIn> => actorIn(show.still, whom);
  const wordsOf = (choice: BigChoice): string => {
    const name = whomOf(choice)?.name ?? '';
    return choice.word.includes(name) || choice.offer.group === 'story'
      ? choice.word
      : `${choice.word} ${name}`;
  };
  const offered = $derived(choices.map(keyOf).join());
  const status = $derived(statusOf(context));
  const whispered = $derived(prompt?.temptation?.whispered === true);

  let tapped = $state<string>();
  const picked = $derived(choices.find((choice) => keyOf(choice) === tapped || choices.length === 1));
  /** The picture that the voice is naming. */
  let named = $state<number>();
  let more = $state(false);
  const showsUsual = $derived(more || (prompt !== undefined && choices.length === 0));

  function storyWords(): string {
    const { scene } = context.view.story;
    return scene?.reading ? scene.text : wordsInView(context.source.feed).join(' ');
  }

  function ask(): boolean {
    const question = prompt
      ? `${prompt.question} ${prompt.temptation?.text ?? ''}`
      : context.told
        ? `${storyWords()} ${context.view.story.ask?.kind === 'go' ? status.text : ''}`
        : status.yours
          ? status.text
          : 'What do you do?';
    const options = choices.map((choice, index) => `${index > 0 ? 'Or: ' : ''}${wordsOf(choice)}`);
    return speak(
      [prompt || choices.length > 0 ? question : status.text, ...options],
      (part) => (named = part && part > 0 ? part - 1 : undefined),
    );
  }

  async function go(): Promise<void> {
    if (!picked) return void (whispered || speak(['Tap a picture first.']));
    const { intent } = picked.offer;
    tapped = undefined;
    hush();
    await context.sendOffered(intent);
  }

  function tap(choice: BigChoice): void {
    if (choice === picked) return void go();
    tapped = keyOf(choice);
    if (!whispered) speak([wordsOf(choice), 'Tap the green button.']);
  }

  // The room would hear a whisper, and a dialog on top is not to be talked over.
  const covered = $derived(layers.open.length > 0 && !prompt?.temptation);
  const asked = $derived(prompt?.prompt ?? (status.yours && offered));
  $effect(() => {
    if (!asked || whispered || covered) return undefined;
    untrack(ask);
    return hush;
  });

  // The pictures come back by themselves when play moves on.
  const moment = $derived(`${prompt?.prompt} ${status.yours} ${context.lastGo(character)?.item.id}`);
  $effect(() => {
    if (moment && untrack(() => layers.open.length === 0)) [more, tapped] = [false, undefined];
  });
</script>

{#if showsUsual}
  {#if more}
    <button class="primary" onclick={() => (more = false)}>
      <Icon name="back" /><Icon name="picture" />Big pictures
    </button>
  {/if}
  {@render usual()}
{:else}
  {#if picked}<small class="about">
      {[picked.offer.label, picked.offer.detail].filter((words) => words && words !== picked.word).join('. ')}
    </small>{/if}
  {#if choices.length > 0}
    {#key offered}
      <div class="pictures" role="group" aria-label="Big pictures" {@attach settle}>
        {#each choices as choice, index (index)}
          {const whom = $derived(whomOf(choice))}
          <button
            class={{ named: named === index, passed: picked && picked !== choice }}
            style:--paint={choice.icon === 'tempted' ? '#ff6b78' : colours[index]}
            aria-label={wordsOf(choice)}
            aria-pressed={picked === choice}
            onclick={() => tap(choice)}
          >
            <span class="art">
              <Icon name={choice.icon} size={whom ? 52 : 64} />
              {#if whom}<Portrait look={whom.look} size={44} />{/if}
            </span>
            <span class={{ long: choice.word.length > 14 }}>{choice.word}</span>
          </button>
        {/each}
      </div>
    {/key}
  {:else if mayCheer(context.view.table, context.seat)}
    <CheerRow size={60} />
  {/if}
  <div class="row tight">
    <button class="quiet tile" onclick={() => (more = true)}><Icon name="more" size={22} />More</button>
    {#if canSpeak}<IconButton
        icon="hear"
        label="Say it again"
        onclick={() => ask() || notices.show(noVoice)}
      />{/if}
    {#if choices.length > 0}
      <button class={['go grow', { ready: picked }]} aria-disabled={picked ? undefined : true} onclick={go}>
        {#if picked}<Icon
            name={(picked.offer.odds ?? picked.offer.modifiers) ? 'dice' : 'allow'}
            size={36}
          />Go!{:else}Tap a picture{/if}
      </button>
    {/if}
  </div>
{/if}

<style>
  .pictures {
    display: grid;
    flex: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
    padding: 4px 2px;
  }
  .pictures button {
    flex-direction: column;
    gap: 2px;
    min-height: 108px;
    padding: 6px 2px;
    border: 0;
    border-radius: 18px;
    background: var(--paint);
    color: #14121f;
    font: 1.15rem / 1.05 var(--display);
    overflow-wrap: anywhere;
    transition: translate 0.15s;
  }
  .long {
    font: 700 0.875rem / 1.05 var(--body);
  }
  .art {
    display: flex;
    align-items: end;
    min-height: 64px;
  }
  .pictures .passed {
    background: color-mix(in srgb, var(--paint) 65%, #555);
    scale: 0.9;
  }
  .pictures .named,
  .pictures [aria-pressed='true'] {
    box-shadow: 0 0 0 4px var(--text);
  }
  .named {
    translate: 0 -4px;
  }
  .about {
    color: var(--muted);
    line-height: 1.15;
    text-align: center;
  }
  .about:empty {
    display: none;
  }
  .go {
    min-height: 52px;
  }
  .go.ready {
    border-color: #0b4d22;
    background: #4be07f;
    color: #07240f;
    font: 1.6rem var(--display);
  }
  @media (max-height: 32rem) {
    .pictures button {
      min-height: 92px;
    }
  }
</style>
