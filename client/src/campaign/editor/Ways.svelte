<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { flagsSetIn } from '@cantina/shared/story/storyteller/faults.ts';
  import { ownFlags, waysOn, type Way } from '@cantina/shared/table/adventure.ts';
  import type { OwnScene } from '@cantina/shared/table/adventures/state.ts';
  import Chips from '../../ui/Chips.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import { titleOf } from './scenes.ts';

  interface Props {
    scene: OwnScene;
    scenes: readonly OwnScene[];
    onchange: (change: Partial<OwnScene>) => void;
  }

  const { scene, scenes, onchange }: Props = $props();
  const ways = $derived(scene.ways ?? []);
  const sort = $derived(
    (scene.last ?? scene.ending) ? 'end' : ways.length > 1 ? 'choice' : ways.length > 0 ? 'jump' : 'next',
  );
  const others = $derived(
    scenes.flatMap((each, at) => (each === scene ? [] : [[each.id, `${at + 1}. ${titleOf(each)}`] as const])),
  );
  const [next] = $derived(waysOn({ scenes }, { ...scene, ways: [], last: false, ending: undefined }));
  const sorts = $derived([
    { value: 'next', label: 'The next scene', icon: 'next' },
    { value: 'choice', label: 'A choice', icon: 'branch' },
    ...(others.length > 0 ? [{ value: 'jump', label: 'Another scene', icon: 'shuffle' }] : []),
    { value: 'end', label: 'The end', icon: 'finish' },
  ]);
  const flags = $derived([
    ...flagsSetIn({ scenes }),
    ...(scene.steps?.length && scene.cues.some(({ kind }) => kind === 'clock') ? [ownFlags.late] : []),
  ]);
  const open: Way = { label: '', to: '' };
  // A tap on the wrong chip, and a tap back, lose no words.
  let lastChoice: readonly Way[] = [open, open];

  function resort(picked: string): void {
    if (sort === 'choice') lastChoice = ways;
    if (picked === sort) return;
    const jump = [{ to: next?.scene.id ?? others[0]?.[0] ?? '' }];
    onchange({
      last: picked === 'end' || undefined,
      ...(picked !== 'end' && { ending: undefined }),
      ways: { choice: lastChoice, jump }[picked],
    });
  }

  function amend(at: number, change: Partial<Way>): void {
    onchange({ ways: ways.map((way, index) => (index === at ? { ...way, ...change } : way)) });
  }

  function targets({ to }: Way): (readonly [string, string])[] {
    const gone = to && !scenes.some(({ id }) => id === to);
    return [...(gone ? [[to, 'A deleted scene'] as const] : []), ...others];
  }
</script>

<Chips legend="What comes after it?" options={sorts} picked={[sort]} onpick={resort} />
{#if sort === 'next'}
  <p class="muted">
    {next ? `On to “${titleOf(next.scene)}”.` : 'No scene follows it yet, so the adventure ends here.'}
  </p>
{:else if sort === 'jump' && ways[0]}
  <Select
    label="It leads to"
    options={targets(ways[0])}
    value={ways[0].to}
    onpick={(to) => amend(0, { to })}
  />
{:else if sort === 'choice'}
  <div class="panel stack">
    <label class="label">
      The question
      <input
        bind:value={() => scene.question ?? '', (question) => onchange({ question })}
        maxlength={2 * limits.name}
        placeholder="Which way?"
        autocomplete="off"
      />
    </label>
    {#each ways as way, at (at)}
      {const target = $derived(scenes.find(({ id }) => id === way.to))}
      <div class="row way">
        <div class="grid grow" style:--cell="12rem">
          <label class="label">
            Way {at + 1}
            <input
              bind:value={() => way.label ?? '', (label) => amend(at, { label })}
              maxlength={2 * limits.name}
              placeholder={target ? titleOf(target) : ['The lake', 'The mountain'][at]}
              autocomplete="off"
            />
          </label>
          <Select
            label="Way {at + 1} leads to"
            options={[['', 'A new scene'], ...targets(way)]}
            value={way.to}
            onpick={(to) => amend(at, { to })}
          />
          {#if flags.length > 0 || way.if}
            <Select
              label="Way {at + 1} is open"
              options={[
                ['', 'Always'],
                ...[...new Set([...flags, way.if || []].flat())].map(
                  (flag) =>
                    [flag, flag === ownFlags.late ? 'If the countdown ran out' : `If: ${flag}`] as const,
                ),
              ]}
              value={way.if ?? ''}
              onpick={(flag) => amend(at, { if: flag || undefined })}
            />
          {/if}
        </div>
        {#if ways.length > 2}
          <IconButton
            icon="delete"
            label="Remove way {at + 1}"
            onclick={() => onchange({ ways: ways.toSpliced(at, 1) })}
          />
        {/if}
      </div>
    {/each}
    {#if ways.length < limits.ways}
      <button onclick={() => onchange({ ways: [...ways, open] })}><Icon name="add" />Another way</button>
    {/if}
    <small class="muted">
      You pick, or the table votes. A vote shows these words, and the backdrop of each scene. New scenes are
      added when you save.
      {#if flags.length > 0}The storyteller takes a way with a condition and no words unasked.{/if}
    </small>
  </div>
{/if}

<style>
  .way {
    align-items: end;
  }
</style>
