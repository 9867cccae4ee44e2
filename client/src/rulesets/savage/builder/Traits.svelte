<script lang="ts">
  import { spelt } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import { startOf } from '@cantina/shared/rulesets/savage/building/build.ts';
  import type { Build } from '@cantina/shared/rulesets/savage/intents.ts';
  import type { Species } from '@cantina/shared/rulesets/savage/lists/species.ts';
  import {
    attributeIds,
    dieName,
    knowledgeOf,
    linkOf,
    skillIds,
    titled,
    traitName,
    type Die,
  } from '@cantina/shared/rulesets/savage/terms.ts';
  import TextForm from '../../../ui/TextForm.svelte';
  import DieRow from './DieRow.svelte';

  let {
    build = $bindable(),
    kin,
    skills,
  }: { build: Build; kin: Species | undefined; skills: boolean } = $props();
  const dice = [4, 6, 8, 10, 12] as const;

  function setSkill(skill: string, die: Die): void {
    const { [skill]: _old, ...rest } = build.skills;
    const found = dice.find((each) => each === die);
    build.skills = found ? { ...build.skills, [skill]: found } : rest;
  }

  /** A subject that they have already keeps its die. */
  function learn(subject: string): void {
    const skill = spelt(build.skills, knowledgeOf(subject));
    setSkill(skill, build.skills[skill] ?? 4);
  }
</script>

{#if skills}
  <p class="muted">A step costs 1 up to the linked attribute, and 2 above it.</p>
  {#each new Set([...skillIds, ...Object.keys(build.skills)]) as skill (skill)}
    <DieRow
      label={traitName(skill)}
      note="{titled(linkOf(skill))} {dieName(build.attributes[linkOf(skill)])}"
      die={build.skills[skill] ?? startOf(kin, skill)}
      least={startOf(kin, skill)}
      onchange={(die) => setSkill(skill, die)}
    />
  {/each}
  <TextForm
    label="A Knowledge, such as Computers"
    action="Add"
    most={40}
    onsubmit={async (subject) => (subject.trim() && learn(subject.trim()), true)}
  />
{:else}
  {#each attributeIds as attribute (attribute)}
    <DieRow
      label={titled(attribute)}
      note={attribute === 'strength' && kin?.has.includes('weak') ? 'Weak: 2 points a step' : undefined}
      die={build.attributes[attribute]}
      least={startOf(kin, attribute)}
      onchange={(die) => (build.attributes[attribute] = dice.find((each) => each === die) ?? 4)}
    />
  {/each}
{/if}
