<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import { natureOf, party } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { inducements } from '@cantina/shared/rulesets/clone-wars/mc-moves.ts';
  import { describeReward, rewardsFor } from '@cantina/shared/rulesets/clone-wars/rewards.ts';
  import FireOrSave from '../../../mc/FireOrSave.svelte';
  import type { SentIntent } from '@cantina/shared/rulesets/clone-wars/intents.ts';
  import { useGame } from '../context.ts';
  import { useDraft } from '../../../table/drafts.svelte.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const heroes = $derived(party(context.view));
  let who = $state<Id>();
  let wanted = $state<string>();
  const draft = useDraft('temptation', { text: '', whispered: false });
  const { text, whispered } = $derived(draft.value);

  const hero = $derived(
    heroes.find(({ id }) => id === who) ?? heroes.find((each) => natureOf(each) === 'jedi') ?? heroes[0],
  );
  const rewards = $derived([...(hero ? rewardsFor(game, hero) : []), null]);
  const reward = $derived(
    rewards[
      Math.max(
        0,
        rewards.findIndex((each) => JSON.stringify(each) === wanted),
      )
    ] ?? null,
  );
  const written = $derived(contentOf(context.view.table).inducements);
  const usual = $derived(inducements[reward?.kind ?? 'none']);
</script>

<Dialog title="Tempt to the Dark Side" icon="tempted" {onclose}>
  {#if hero}
    <Chips
      legend="Who?"
      options={heroes.map(({ id, name }) => ({ value: id, label: name }))}
      picked={[hero.id]}
      onpick={(id) => (who = id)}
    />
    <Chips
      legend="If they give in"
      options={rewards.map((value) => ({
        value,
        label: describeReward(game, value) || 'Only the story changes.',
      }))}
      picked={[reward]}
      onpick={(value) => (wanted = JSON.stringify(value))}
    />
    {#if written.length > 0}
      <Chips
        legend="From your packs"
        options={written.map((each) => ({ value: each.text, label: each.name }))}
        picked={[text]}
        onpick={(value, on) => (draft.value.text = on ? value : '')}
      />
    {/if}
    <label class="label">
      What the Dark Side says. Leave it, or write your own
      <textarea bind:value={draft.value.text} rows="3" maxlength={limits.line} placeholder={usual}></textarea>
    </label>
    <Toggle
      label="Whisper it"
      detail="Only that player sees it"
      on={whispered}
      onchange={(on) => (draft.value.whispered = on)}
    />
  {:else}
    <p>There is nobody to tempt until a hero joins.</p>
  {/if}
  {#snippet actions()}
    {#if hero}
      <FireOrSave
        label="Tempt {hero.name}"
        name="Tempt {hero.name}"
        intent={{
          type: 'tempt',
          hero: hero.id,
          text: text.trim() || usual,
          reward,
          whispered,
        } satisfies SentIntent}
        {draft}
        {onclose}
      />
    {/if}
  {/snippet}
</Dialog>
