<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { bonusName, describeFeature } from '@cantina/shared/rulesets/savage/lists/features.ts';
  import type { Pick } from '@cantina/shared/rulesets/savage/intents.ts';
  import type { Bonus, Feature } from '@cantina/shared/rulesets/savage/schemas.ts';
  import { attributeIds, skillIds, statIds } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useDraft } from '../../../table/drafts.svelte.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import Select from '../../../ui/Select.svelte';

  const { kinds, onadd }: { kinds: readonly Feature['kind'][]; onadd: (own: Pick) => void } = $props();
  const kindNames = {
    edge: 'An edge',
    minor: 'A minor hindrance',
    major: 'A major hindrance',
    gift: 'A gift',
  };
  const draft = useDraft<{ name: string; bonuses: Bonus[] }>('own-feature', { name: '', bonuses: [] });
  const { name, bonuses } = $derived(draft.value);
  let [to, value] = $state(['notice', 2]);
  let kind = $state<Feature['kind']>();

  function add(): void {
    onadd({
      name: name.trim(),
      kind: kind ?? kinds[0] ?? 'edge',
      text: '',
      bonuses: $state.snapshot(bonuses),
    });
    draft.discard();
  }
</script>

<details {@attach (details) => void (details.open = untrack(() => name !== ''))}>
  <summary>Write in one of your own</summary>
  <div class="stack tight">
    <label class="label">
      What it is called<input bind:value={draft.value.name} maxlength={limits.name} />
    </label>
    {#if kinds.length > 1}
      <Select
        label="It is"
        options={kinds.map((each) => [each, kindNames[each]] as const)}
        value={kind ?? kinds[0]}
        onpick={(each) => (kind = each)}
      />
    {/if}
    <Select
      label="It changes"
      options={[...attributeIds, ...skillIds, ...statIds].map((each) => [each, bonusName(each)] as const)}
      value={to}
      onpick={(each) => (to = each)}
    />
    <Stepper label="By" {value} min={-10} max={10} onchange={(each) => (value = each)} />
    <p class="muted">
      {describeFeature({ text: '', bonuses }) || 'With no modifier, it is for the story only.'}
    </p>
    <div class="wrap tight">
      <button disabled={bonuses.length >= 6 || value === 0} onclick={() => bonuses.push({ to, value })}>
        Add this modifier
      </button>
      <button class="primary" disabled={!name.trim()} onclick={add}>Take it</button>
    </div>
  </div>
</details>
