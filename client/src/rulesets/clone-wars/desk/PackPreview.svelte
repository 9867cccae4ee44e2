<script lang="ts">
  import { signed } from '@cantina/shared/engine/words.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import type {
    Inducement,
    PackMcMove,
    PackThreat,
  } from '@cantina/shared/rulesets/clone-wars/packs/schemas.ts';
  import { abilities, abilityIds, ranks } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { itemsOf, type Pack } from '@cantina/shared/table/packs.ts';
  import Badge from '../../../ui/Badge.svelte';
  import Fact from '../../../ui/Fact.svelte';
  import { heroLook, threatLook } from '@cantina/shared/rulesets/clone-wars/look.ts';
  import Portrait from '../../../art/Portrait.svelte';
  import Ranks from '../Ranks.svelte';

  const { pack, kind, index }: { pack: Pack; kind: string; index: number } = $props();
  const { playbooks, moves } = $derived(contentOf({ packs: { [pack.id]: pack }, secretPacks: {} }));
  const id = $derived(pack.content[kind]?.[index]?.id ?? '');
  const playbook = $derived(kind === 'playbooks' ? playbooks[id] : undefined);
  const shownMoves = $derived(
    (playbook ? [...playbook.fixedMoves, ...playbook.moves] : kind === 'moves' ? [id] : []).flatMap(
      (move) => moves[move] ?? [],
    ),
  );
  const only = <T extends { id: string }>(wanted: string): T[] =>
    itemsOf<T>([pack], wanted).filter((item) => kind === wanted && item.id === id);
</script>

{#if playbook}
  <div class="row">
    <Portrait
      look={heroLook({ playbook: id, look: playbook.looks.map(({ options }) => options[0] ?? '') })}
      size={84}
    />
    <div>
      <h2>{playbook.name}</h2>
      <p>{playbook.blurb}</p>
    </div>
  </div>
  <p class="wrap tight">
    {#each abilityIds.filter((ability) => ability in playbook.scores) as ability (ability)}
      <Badge icon={ability}>{abilities[ability].name} {signed(playbook.scores[ability] ?? 0)}</Badge>
    {/each}
  </p>
{/if}
{#each shownMoves as { icon, name, text }, index (index)}<Fact {icon} title={name} {text} />{/each}
{#each only<PackThreat>('threats') as { id, name, rank, nature, count, flying } (id)}
  <Ranks
    look={threatLook({ name, nature, flying })}
    count={typeof count === 'number' ? Math.min(count, 24) : 6}
    size={48}
  />
  <p><b>{count === 1 ? '' : count} {name}</b> <small class="muted">{ranks[rank]}</small></p>
{/each}
{#each only<PackMcMove>('mcMoves') as { id, soft, hard } (id)}
  <Fact icon="coming" title="Soft" text={soft} />
  <Fact icon="zap" title="Hard" text={hard} />
{/each}
{#each only<Inducement>('inducements') as { id, name, text } (id)}<Fact
    icon="tempted"
    tone="dark"
    title={name}
    {text}
  />{/each}
